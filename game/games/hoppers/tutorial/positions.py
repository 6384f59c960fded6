"""Where the tasks begin. The town and the numbers are the lesson's own, so that no pack can spoil them."""

from msgspec.structs import replace

from game.match.record import Record
from game.rules.hoppers.layout import WEDGE, lay_out
from game.rules.hoppers.setup import SHOPS, HoppersSetup, Kind
from game.scenes.tutorial.lesson import after
from game.studio.new_game import seat_characters

BAKERY, CAFE, DINER, GROCER, TEAHOUSE, TWO_STAR, THREE_STAR, FARM = Kind

# The maps of these names lend only their looks.
BOARDS = {
    "fernside": (THREE_STAR, BAKERY, DINER, CAFE, FARM, GROCER, TWO_STAR, TEAHOUSE),
    "mill_row": (THREE_STAR, BAKERY, GROCER, CAFE, TWO_STAR, TEAHOUSE, FARM, DINER),
    "quayside": (THREE_STAR, GROCER, DINER, TEAHOUSE, BAKERY, FARM, TWO_STAR, CAFE),
}
SETUP = HoppersSetup(
    players=3,
    town=lay_out([dict(zip(WEDGE, kinds, strict=True)) for kinds in BOARDS.values()]),
    tracks={
        **dict.fromkeys(SHOPS, (0, 1, 3, 6, 10, 15, 21)),
        TWO_STAR: (0, 2, 5, 9, 14, 20, 27),
        THREE_STAR: (0, 3, 7, 12, 18, 25, 33),
    },
)
SEATS = seat_characters(("pip", "poppy", "barley"), (None, "easy", "easy"))
STARTS = "start -1,4; start -3,1; start 3,0;"

EMPTY_TOWN = Record("hoppers", SETUP, [], SEATS, boards=list(BOARDS))
ONE_CAFE = after(EMPTY_TOWN, STARTS + "coast -1,3; deliver; coast -3,2; deliver; coast 2,0; deliver")
ALL_SHUT = after(ONE_CAFE, "coast -2,4; deliver; rush -2,3; deliver; coast 1,1; deliver")
LAST_CARROT = after(
    EMPTY_TOWN,
    STARTS
    + """
    coast -2,4; deliver; rush -2,2; deliver; coast 2,1; deliver; coast -2,3; deliver; rush -3,3; deliver;
    rush 0,3; deliver; coast -1,2; deliver; coast -3,2; deliver; coast -1,3; deliver; coast 0,2; deliver;
    coast -4,3; deliver; coast -2,4; pass; coast 1,1; deliver; rest 3,0; coast -2,3; pass
    """,
)
EMPTY_BASKET = after(LAST_CARROT, "coast 1,2; deliver")
NEW_DAY = after(EMPTY_BASKET, "coast -1,3; pass; rest -1,4; rest -3,1")
FOR_TWO = after(
    replace(EMPTY_TOWN, setup=replace(SETUP, players=2), seats=SEATS[:2]),
    "start -1,4; start 3,0; coast -1,3; deliver; coast 2,0; deliver",
)
SECOND_DAY_FOR_TWO = after(
    FOR_TWO,
    """
    coast -2,4; deliver; rush -1,2; deliver; coast -2,3; deliver; coast -2,2; deliver; coast -3,3; deliver;
    coast -3,2; deliver; coast -4,3; deliver; coast -4,2; deliver; coast -3,2; pass; rest -1,4; coast -2,1;
    deliver; rest -3,1
    """,
)
LAST_EVENING = after(
    replace(EMPTY_TOWN, setup=replace(SETUP, days=1)),
    STARTS
    + """
    coast -1,3; deliver; coast -2,1; deliver; coast 2,0; deliver; coast -2,3; deliver; rush -3,3; deliver;
    rush 0,3; deliver; coast -2,4; deliver; rush -2,2; deliver; coast 1,2; deliver; rush 0,2; deliver;
    coast -1,1; deliver; rush 2,1; deliver
    """,
)
