"""The lesson of Bunny Farm."""

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.pieces.families import character_art, portrait
from game.games.bunny.tutorial import judges, positions
from game.language import Message
from game.rules.bunny.cards import Card, Family
from game.scenes.tutorial.lesson import Chapter, Lesson, Task

PLACE = Task(
    Message(
        "Hello, I’m Macaron! A field gives you carrots when two dice make its number. "
        "Each die goes from 0 to 4, so 1, 7 and 8 are rare."
    ),
    Message("Your farm is at the bottom. Put your Market on the number that comes most."),
    judges.well_placed,
    positions.DEALT,
    teaches=("dice",),
)
COVER = Task(
    Message(
        "First you sow: you press a seed, then a field. A seed adds one plant to a field, "
        "and the whole field changes to that seed’s number."
    ),
    Message("Your first field shows 8. Give it a number that comes often."),
    judges.better_number,
    positions.FIRST_HAND,
    teaches=("sow",),
)
MATCH = Task(
    Message(
        "A field has room for one new seed each turn. "
        "Fields that show the same number are all harvested together."
    ),
    Message("Make all three of your fields show the same number."),
    judges.all_alike,
    positions.ONE_SOWN,
)
HARVEST = Task(
    Message(
        "I have sown your last seeds. Now you roll. "
        "Every field that shows the total is harvested, on every farm. Each plant becomes a carrot."
    ),
    Message("Harvest, and keep all the carrots for yourself."),
    judges.kept_it_all,
    positions.ALL_SOWN,
    "roll 2; roll 3",
    teaches=("harvest",),
)
BUY = Task(
    Message(
        "Last, you buy points. A card’s carrot is its price, and its star is the points you get. "
        "The first family to reach 16 points wins."
    ),
    Message("Buy one building that gives you 2 more points, and pick its field."),
    judges.two_point_card,
    positions.NINE_CARROTS,
    teaches=("shop",),
)
STACK = Task(
    Message(
        "Let’s shop again. A field holds only one kind of building. "
        "More of the same kind work together, but another kind knocks them down."
    ),
    Message("Your Market steals 1 carrot from Icecream. Make its field steal more."),
    judges.stronger_market,
    positions.NINE_CARROTS,
    teaches=("one_kind",),
)
SPOIL = Task(
    Message(
        "You must sow all your seeds. When your own fields are full, the rest go on another farm. "
        "That adds a plant, but it changes the number!"
    ),
    Message("Spoil one of Icecream’s big fields with a number that comes rarely."),
    judges.spoiled,
    positions.NO_ROOM_AT_HOME,
    teaches=("sow_away",),
)
FEED = Task(
    Message(
        "The dice make 4 most of all, but a 4 wakes the Giant Bunny! "
        "He eats every field that shows a 4, and nobody gets those carrots."
    ),
    Message("Sow your seeds so that he eats Icecream’s plants. Then roll!"),
    judges.giant_fed,
    positions.A_FOUR_IN_HAND,
    "roll 2; roll 2",
    teaches=("giant",),
)
TRICK = Task(
    Message(
        "Every family has a trick. This time you are Icecream! "
        "Before you roll, you may send the Giant Bunny to another number."
    ),
    Message("Send him where he can eat only Chocolate’s plants. Then roll!"),
    judges.giant_sent_away,
    positions.AS_ICECREAM,
    "roll 2; roll 4",
    teaches=(f"family:{Family.ICECREAM}",),
)
EXPAND = Task(
    Message(
        "Each turn you may buy buildings, or open locked fields, or buy one tool, like the Tractor. "
        "A second building or field in the same turn costs double."
    ),
    Message("Get 2 more points, and more room to sow. Buy no building. Then end your turn."),
    judges.two_fields,
    positions.NINE_CARROTS,
    teaches=("double", "field"),
)
PARTNER = Task(
    Message(
        "If you harvest together, everyone rolls one die. You pick a partner, and add their die to yours. "
        "They get half the carrots from your plants."
    ),
    Message("Harvest together, and pick the partner who brings you carrots."),
    judges.good_partner,
    positions.THREE_FAMILIES,
    "roll 2; roll 0; roll 3",
    teaches=("partner",),
)
WIN = Task(
    Message(
        "The race at the top shows everyone’s points. This short game ends at 7. "
        "You have 3 points, and 14 carrots to spend."
    ),
    Message("Win the game in this turn."),
    judges.won,
    positions.NEARLY_THERE,
    look="race",
)

CHAPTERS = (
    Chapter(0, Message("Lucky numbers"), "dice/face_3", (PLACE,)),
    Chapter(1, Message("Sowing"), "bunny/seeds/seed_5", (COVER,)),
    Chapter(2, Message("Harvesting"), "bunny/farm/carrots", (MATCH, HARVEST)),
    Chapter(8, Message("Buying"), "bunny/farm/stall", (BUY,)),
    Chapter(9, Message("One kind to a field"), card_art(Card.MARKET), (STACK,)),
    Chapter(3, Message("Your neighbor"), portrait(Family.ICECREAM), (SPOIL,)),
    Chapter(4, Message("The Giant Bunny"), "bunny/giant/portrait", (FEED,)),
    Chapter(10, Message("Family tricks"), character_art(Family.ICECREAM, "cheer"), (TRICK,)),
    Chapter(5, Message("More land"), "bunny/farm/field_locked", (EXPAND,)),
    Chapter(6, Message("Harvest together"), "dice/face_4", (PARTNER,)),
    Chapter(7, Message("The finish"), "ceremony/trophy", (WIN,)),
)

LESSON = Lesson("bunny", character_art(Family.MACARON, "cheer"), CHAPTERS)
