"""The rules of Bunny Farm, for a reader of nine."""

from game.rules.bunny.cards import (
    FIELD_POINTS,
    FIELD_PRICE,
    GIANT_BUNNY,
    HAND_SIZE,
    RELIEF_CARROTS,
    STARTING_CARROTS,
    STARTING_FIELDS,
    WINNING_SCORE,
    CardNumbers,
)
from game.words.rule_book import Passage

GOAL_TOPIC = "How to win"
SOWING_TOPIC = "Sowing"
HARVEST_TOPIC = "Harvesting"
GIANT_TOPIC = "The Giant Bunny"
BUYING_TOPIC = "Buying"
BUILDINGS_TOPIC = "Buildings"
TOOLS_TOPIC = "Tools"
FAMILIES_TOPIC = "Families"
RARE_TOPIC = "What if…?"

GOAL = Passage(
    f"First to {WINNING_SCORE} points",
    "Sow seeds, harvest them for carrots, and spend the carrots on buildings, tools and fields. "
    f"Those are worth points, and the first farm with {WINNING_SCORE} wins at once.",
)
TURN = Passage(
    "Your turn has four parts", "Sow your seeds, roll for a harvest, buy something, and draw new seeds."
)
STARTING = Passage(
    "Starting",
    f"You begin with {STARTING_CARROTS} carrots, {STARTING_FIELDS} open fields with a seed on each, and "
    f"{HAND_SIZE} seeds in your hand. Put your family’s free building on one of the open fields.",
)

SOW = Passage(
    "Sow your whole hand",
    "Put each seed on an open field: one of yours, or a rival’s. A field takes one seed a turn. "
    "The new seed covers the pile, and only the top number counts.",
)
SEEDS = Passage(
    "Eight kinds of seeds", "The deck holds ten of each. The dots on a seed count its chances in 36 rolls."
)
ODDS = Passage(
    "Some numbers come up more often",
    "A die shows 0, 1, 2, 2, 3 or 4, and two dice are added. Here is how often each total comes in 36 rolls. "
    "Keep 3 and 5 for yourself, and give the rare numbers away!",
)

HARVEST = Passage(
    "The dice pick the fields",
    "Every field with the total on top is harvested, on every farm. Its owner gets one carrot for each seed "
    "in the pile, and the field is empty again.",
)
ALONE = Passage("Harvest alone", "Roll two dice yourself, and keep all your carrots.")
TOGETHER = Passage(
    "Harvest together",
    "Everyone rolls one die, and you pick whose die to add to yours. That partner gets half the carrots from "
    "your seeds. You keep an odd one, and all that your buildings add.",
)
RELIEF = Passage(
    "Empty pockets", f"If you harvested nothing on your turn and have no carrots, you get {RELIEF_CARROTS}."
)

GIANT = Passage(
    f"Beware of the {GIANT_BUNNY}!",
    f"When the total is {GIANT_BUNNY}, the Giant Bunny eats every pile with a {GIANT_BUNNY} on top, on every "
    "farm. Nobody is paid for those seeds, and no building works.",
)
GIANT_TRICK = Passage("A naughty trick", f"Sow your {GIANT_BUNNY} on a rival’s tallest pile, and hope.")
GIANT_CHURCH = Passage(
    "A safe place",
    "A field with a Church keeps its seeds. But the Giant Bunny’s number still pays it nothing.",
)

BUYING = Passage(
    "Choose one kind, or nothing", "After your harvest you may build, open a field or buy a tool."
)
BUILD = Passage(
    "Build",
    "Put a building on an open field of yours. You may buy a second one that turn, at double its price.",
)
EXPAND = Passage(
    "Open a field",
    f"Your fourth and fifth fields cost {FIELD_PRICE} carrots and give {FIELD_POINTS} point each. "
    f"Opening both in one turn costs {3 * FIELD_PRICE}.",
)
TOOL = Passage("Buy a tool", "A tool helps your whole farm. You may buy one a turn, and own one of each.")
ONE_TYPE = Passage(
    "One type on a field",
    "Buildings of one type, big or small, share a field and add up. Build another type there, and the old "
    "ones go back to the shop, with their points.",
)

BUILDING_NUMBERS = Passage(
    "A building helps its own field",
    "Its price is on the left, and its points are in the star. Prices and copies are our own choice.",
    house=True,
)
TOOL_NUMBERS = Passage(
    "A tool helps your whole farm", "Their prices, points and copies are our own choice.", house=True
)
FAMILIES = Passage("Four families", "Each family starts with a free building, and has a trick of its own.")

NO_ROOM = Passage("…no field has room?", "The seeds left in your hand are discarded.", house=True)
NO_SEEDS = Passage(
    "…the deck runs out?",
    "The discards become the new deck. With no discards, everyone first gives up their tallest pile.",
)
MANY_MARKETS = Passage(
    "…several Markets are harvested?",
    "Whoever rolled steals first, then the others in turn. Each field steals from one rival, and can take "
    "only what that rival has.",
)
FACTORY = Passage(
    "…I build a Canning Factory?",
    "It may stand on any open field, and stays when you rebuild there. It copies the strongest building "
    "beside it without asking.",
    house=True,
)
GIANT_RELIEF = Passage(
    "…the Giant Bunny comes and I have no carrots?",
    f"If you rolled, you still get your {RELIEF_CARROTS} carrots for empty pockets.",
    house=True,
)


def card_text(text: str, numbers: CardNumbers) -> str:
    return f"{text}\nCopies in the shop: {numbers.copies}."


def in_36(rolls: int) -> str:
    return f"{rolls} in 36"
