"""The lesson of Harvest Hoppers: a day and a morning for three couriers, and the last evening."""

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.couriers import character_art
from game.games.hoppers.table.viewing import HexTarget
from game.games.hoppers.tutorial import words
from game.match.record import Record
from game.rules.hoppers.layout import WEDGE, lay_out
from game.rules.hoppers.setup import SHOPS, HoppersSetup, Kind
from game.scenes.tutorial.lesson import LEARNER, Chapter, Cue, Lesson
from game.studio.new_game import seat_characters
from game.ui.canvas import Canvas
from game.ui.widgets import Target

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
CARD = "courier", LEARNER

UNTIL_THE_LAST_EVENING = """
    rush -2,3; deliver; coast 2,1; deliver; coast 0,3; deliver; coast -2,4; deliver; rush 0,1; deliver;
    coast 1,2; deliver; coast -1,3; deliver; coast -1,2; deliver; coast 1,1; deliver; rush 1,0; deliver;
    coast -2,2; deliver; coast 2,0; deliver; rest 3,0; coast -3,3; deliver; rest -3,1; rest -1,4;
    coast -4,2; deliver; coast 2,1; deliver; coast -2,4; deliver; coast -3,2; deliver; coast 2,2;
    deliver; coast -2,3; deliver; coast -4,3; deliver; coast 3,1; deliver; coast -1,3; deliver;
    coast -3,3; deliver; rush 0,3; deliver; rush 1,0; deliver; coast -2,2; deliver; coast 0,2; deliver;
    coast 2,0; pass;
"""

CHAPTERS = (
    Chapter(
        words.FIRST_RIDE,
        "ui/icons/bicycle",
        (
            Cue(words.WELCOME),
            Cue(words.START, "start -1,4; start -3,1; start 3,0"),
            Cue(words.BASKET, look="basket"),
            Cue(words.COAST, "coast -1,3"),
            Cue(words.DELIVER, "deliver; coast -3,2; deliver; coast 2,0; deliver"),
        ),
    ),
    Chapter(
        words.RUSHING,
        "ui/icons/rush",
        (
            Cue(words.TRACK, look=("track", CAFE)),
            Cue(words.RUSH, "rush 2,1"),
            Cue(words.DELIVER_AGAIN, "deliver; coast -4,2; deliver; coast 1,1; deliver"),
        ),
    ),
    Chapter(
        words.PASSING,
        "hoppers/marks/flipped",
        (
            Cue(words.SERVED, look=(1, 1)),
            Cue(words.COAST_THROUGH, "coast 1,1"),
            Cue(words.PASS, "pass"),
            Cue(words.FLIPPED, "coast -4,3; deliver; coast 1,2; deliver", look="basket"),
        ),
    ),
    Chapter(
        words.STARS,
        building_art(THREE_STAR),
        (
            Cue(words.LOCKED, look=(0, 1)),
            Cue(words.THREE_STARS, "coast 1,0; deliver; coast -3,3; deliver; coast 2,2; deliver"),
            Cue(words.TWO_STARS, "rush 3,1; deliver; rush -2,1; deliver; rush 0,2; deliver"),
        ),
    ),
    Chapter(
        words.EVENING,
        "ui/icons/coin",
        (
            Cue(words.REST, "rest -1,4"),
            Cue(words.TIPS, "rest -3,1; rest 3,0", look=("sign", 1)),
            Cue(words.TIPS_PAID),
        ),
    ),
    Chapter(
        words.NEW_DAY,
        "ui/icons/sun",
        (Cue(words.NEVER_TWICE, look=(-1, 3)), Cue(words.RIVALS_TOKEN, "rush 0,2; deliver")),
    ),
    Chapter(
        words.LAST_DAY,
        "ceremony/trophy",
        (
            Cue(words.LAST_RIDE, "coast -1,1; deliver; rest; coast 2,1; pass"),
            Cue(words.LAST_REST, "rest; rest"),
            Cue(words.WON, look=CARD),
        ),
        unseen=UNTIL_THE_LAST_EVENING,
    ),
)


def _draw_ring(canvas: Canvas, target: Target) -> bool:
    """The town itself rings a space that is to be pressed, under its tag."""
    if isinstance(target, HexTarget) and not target.ready:
        canvas.picture("hoppers/marks/focus", target.cell.inset(-3), fit="stretch")
    return isinstance(target, HexTarget)


LESSON = Lesson(
    Record("hoppers", SETUP, [], SEATS, boards=list(BOARDS)),
    character_art("clover", "cheer"),
    CHAPTERS,
    _draw_ring,
)
