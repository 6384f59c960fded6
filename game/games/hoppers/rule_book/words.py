"""The rules of Harvest Hoppers, for a reader of nine."""

from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.tips import FIRST_TIP, SECOND_TIP, TWO_PLAYER_TIPS
from game.words.rule_book import Passage

GOAL_TOPIC = "How to win"
TOWN_TOPIC = "The town"
RIDING_TOPIC = "Coast or Rush"
DELIVERING_TOPIC = "Deliver or Pass"
OPEN_TOPIC = "Who is open?"
RESTING_TOPIC = "Resting"
TIPS_TOPIC = "Tips"
SCORING_TOPIC = "Scoring"
TWO_PLAYERS_TOPIC = "Two players"
ABILITIES_TOPIC = "Abilities"

GOAL = Passage(
    "Be the Star Courier",
    "You bring vegetables to the shops of a little town, by bicycle. Each delivery earns Reputation, and the "
    "busiest couriers get tips. After three days, whoever has the most of both together wins.",
)
TURN = Passage("Your turn has two parts", "First ride: Coast or Rush. Then Deliver a vegetable, or Pass.")
HOUSE_RULES = Passage(
    "Look out for the little house",
    "The printed rules leave some things open, such as the points. We filled those gaps, and marked them.",
    house=True,
)

PLACES = Passage(
    "Eight kinds of places",
    "Five kinds of shops and two kinds of starred restaurants want your vegetables. Farms take none.",
)
NEIGHBORHOODS = Passage(
    "Neighborhoods",
    "The town is made of neighborhoods around a pond. Each has one place of every kind, a border and a name. "
    "You may ride across borders, but not over the pond.",
    house=True,
)
STARTING = Passage(
    "Starting",
    f"In turn, everyone picks a Farm that is still free. Every morning your basket holds {FULL_BASKET} "
    "vegetables.",
)

COAST = Passage("Coast", "Roll gently to a space next to you. It costs nothing.")
RUSH = Passage(
    "Rush", "Race 2 or 3 spaces. The ride is so bumpy that one vegetable falls out of your basket, for good."
)
SHARING = Passage("Room for everyone", "You may ride past other couriers, and stop on the same space.")
RUSH_PATH = Passage(
    "A Rush may bend",
    "It may even end next to where it began, but it never visits a space twice.",
    house=True,
)

DELIVER = Passage(
    "Deliver", "Leave one vegetable where you stopped. You earn Reputation for that kind of place at once."
)
PASS = Passage(
    "Pass",
    "If you cannot deliver, or would rather not, you Pass. One of your vegetables flips over and starts to "
    "wobble. Pass again while it wobbles, and it falls out.",
)
FLIPPED_FIRST = Passage(
    "The flipped one goes first",
    "When you Deliver or Rush, the flipped vegetable is the one that leaves. The rest are safe again.",
    house=True,
)

ONCE_A_DAY = Passage(
    "One delivery a day",
    "A place takes one vegetable a day, from whoever comes first. A bright token shows that it has had "
    "today’s. Tomorrow it opens again.",
)
NEVER_TWICE = Passage(
    "Never the same place twice",
    "Your tokens stay for the whole game, and turn pale overnight. You cannot deliver where one of yours "
    "lies. A rival’s pale token does not stop you.",
)
STARS = Passage(
    "Starred restaurants wait",
    "Count the stars: that many other places in its neighborhood must have had a delivery today. "
    "Anyone’s deliveries count.",
)

REST = Passage(
    "Time to Rest",
    "If your basket is empty when your turn comes, you Rest: jump to any free Farm, and start there "
    "tomorrow. You may also Rest early instead of riding, but you lose what is left in your basket.",
)
LAST_OUT = Passage(
    "Last one out", "When all the others are resting, you get one more turn. Then you Rest too."
)
NEW_DAY = Passage(
    "A new day", "Once everyone rests, tips are paid. Then baskets fill up and all places reopen."
)
WHO_STARTS = Passage(
    "Who starts the morning?",
    "With three or more players, it is the one after whoever rested last.",
    house=True,
)

TIPS = Passage(
    "Every evening, every neighborhood pays",
    f"Count each courier’s tokens there, from all days so far. The most earns {FIRST_TIP} coins and the "
    f"second most {SECOND_TIP}. You need at least one token to get a tip.",
)
TIED_LEADERS = Passage("Two tie for the most", f"They get {SECOND_TIP} coins each, and nobody else is paid.")
OTHER_TIES = Passage("Any other tie", "Those who tie get nothing.")

SCORE = Passage(
    "Reputation plus coins",
    "After the third day’s tips, add your Reputation and your coins. The highest score wins. In a tie, the "
    "winner is whoever rested first on that day.",
)
TRACK = Passage(
    "The Reputation Track",
    "Each kind of place has its own row. It shows all the Reputation you hold after 1, 2, 3 or more "
    "deliveries to that kind.",
    house=True,
)

TWO_PLAYER_TIP = Passage(
    "Tips grow each day",
    "Only the leader of a neighborhood is paid: {} coins on day 1, {} on day 2 and {} on day 3. "
    "A tie pays nothing.".format(*TWO_PLAYER_TIPS.values()),
)
DOUBLE_UP = Passage(
    "Double Up",
    "From day 2 you may deliver a second time to a place, if it is open today. That costs two vegetables: "
    "one to deliver and one to lose. There is no third time.",
)
COMPOST = Passage(
    "The Compost Club",
    "Vegetables lost by a Rush, a Pass or a Double Up go to the Compost Club. It pays tips like one more "
    "neighborhood. Those left in your basket when you Rest do not count.",
)
LAST_STARTS = Passage("Last to bed, first to rise", "Whoever rests last starts the next day.")

ABILITIES = Passage(
    "Three more ways to play",
    "Pick a mode when you set up a game, and each courier gets one ability. All 18 are our own.",
    house=True,
)


def ability_of(courier: str, ability: str) -> str:
    return f"{courier}: {ability}"


def or_more(deliveries: int) -> str:
    return f"{deliveries}+"
