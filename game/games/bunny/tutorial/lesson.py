"""The lesson of Bunny Farm: three turns beside one neighbor, and the winning purchase."""

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.pieces.families import character_art, portrait
from game.games.bunny.tutorial import words
from game.match.record import Record
from game.rules.bunny.cards import Card, CardNumbers, Family
from game.rules.bunny.setup import BunnySetup
from game.scenes.tutorial.lesson import LEARNER, Chapter, Cue, Lesson
from game.studio.new_game import seat_characters

FAMILIES = Family.CHOCOLATE, Family.ICECREAM
SHOP = {
    (Card.WAREHOUSE, Card.GREENHOUSE): CardNumbers(price=3, points=1, copies=4),
    (Card.BIG_WAREHOUSE, Card.BIG_GREENHOUSE): CardNumbers(price=6, points=2, copies=3),
    (Card.MARKET, Card.FARMHOUSE): CardNumbers(price=4, points=1, copies=4),
    (Card.SUPERMARKET, Card.BIG_FARMHOUSE): CardNumbers(price=8, points=2, copies=3),
    (Card.CANNING_FACTORY,): CardNumbers(price=10, points=3, copies=4),
    (Card.CHURCH,): CardNumbers(price=12, points=4, copies=3),
    (Card.TRACTOR, Card.SEED_BAG, Card.SCARECROW): CardNumbers(price=4, points=1, copies=1),
    (Card.FERTILIZER, Card.TROLLEY): CardNumbers(price=3, points=1, copies=1),
}
SETUP = BunnySetup(2, FAMILIES, {card: numbers for cards, numbers in SHOP.items() for card in cards})
NAME_PLATE = "family", LEARNER


def draws(seeds: str) -> str:
    return "".join(f"draw {seed};" for seed in seeds.split())


UNTIL_THE_LAST_PURCHASE = """
    draw 8; draw 1; draw 7; draw 4; draw 8; sow 1 0.1; sow 2 1.2; sow 6 1.0; sow 7 1.1; sow 4 0.0; bunny 1;
    harvest alone; roll 1; roll 1; build canning_factory 1; done; draw 8; draw 4; draw 1; draw 4; draw 4;
    sow 1 0.0; sow 7 0.2; sow 8 0.1; sow 8 0.3; sow 4 1.1; harvest alone; roll 4; roll 4; roll 1; keep 8;
    build canning_factory 0; done; draw 7; draw 4; draw 7; draw 8; draw 7; sow 1 1.1; sow 8 1.2; sow 4 1.0;
    sow 4 0.3; sow 4 0.1; bunny 2; harvest alone; roll 0; roll 1; build farmhouse 1; done; draw 1; draw 4;
    draw 4; draw 2; draw 1; sow 7 0.0; sow 4 1.0; sow 7 0.2; sow 7 0.3; sow 8 0.1; harvest alone; roll 3;
    roll 4; roll 4; keep 7; steal 1; build church 1; build greenhouse 3; draw 1; draw 1; draw 6; draw 5;
    draw 4; sow 2 1.1; sow 1 1.2; sow 1 1.0; sow 4 0.0; sow 4 0.1; bunny 8; harvest alone; roll 2; roll 2;
    done; draw 5; draw 3; draw 6; draw 3; draw 6; sow 5 0.1; sow 6 0.3; sow 1 0.2; sow 1 0.0; sow 4 1.2;
    harvest alone; roll 0; roll 1; roll 4; keep 1; steal 1;
"""

CHAPTERS = (
    Chapter(
        words.YOUR_FARM,
        portrait(Family.CHOCOLATE),
        (
            Cue(words.WELCOME, look=NAME_PLATE),
            Cue(words.PLACE, "place 2; place 0;" + draws("5 3 8 5 1  6 3 5 2 7")),
        ),
        unseen=draws("2 6 7 5 3  3 6 5 1 8"),
    ),
    Chapter(
        words.SOWING,
        "bunny/seeds/seed_5",
        (
            Cue(words.ODDS, look=("hand", 2)),
            Cue(words.SOW_ONE, "sow 5 0.0"),
            Cue(words.SOW_MORE, "sow 5 0.1; sow 3 0.2", any_order=True),
            Cue(words.SOW_AWAY, "sow 8 1.0; sow 1 1.2", any_order=True),
        ),
    ),
    Chapter(
        words.HARVESTING,
        card_art(Card.FARMHOUSE),
        (
            Cue(words.ALONE, "harvest alone; roll 2; roll 3"),
            Cue(words.HARVESTED, look=NAME_PLATE),
            Cue(words.BUILD, "build farmhouse 0"),
            Cue(words.END_TURN, "done;" + draws("6 4 3 6 8")),
        ),
    ),
    Chapter(
        words.NEIGHBORS,
        portrait(Family.ICECREAM),
        (
            Cue(
                words.WATCH,
                "sow 6 1.0; sow 3 1.1; sow 5 1.2; sow 2 0.0; sow 7 0.1;"
                "bunny 4; harvest alone; roll 1; roll 2",
            ),
            Cue(words.STEAL, "steal 1; done;" + draws("3 5 2 1 7")),
            Cue(words.FAMILIES, look="chart"),
        ),
    ),
    Chapter(
        words.GIANT,
        "bunny/giant/portrait",
        (
            Cue(words.SOW_FOUR, "sow 4 1.0"),
            Cue(words.ROLL_FOUR, "harvest alone; roll 2; roll 2"),
            Cue(words.EATEN, look=("field", 1, 0)),
        ),
        unseen="sow 6 0.0; sow 6 0.1; sow 3 0.2; sow 8 1.1",
    ),
    Chapter(
        words.EXPANDING,
        "bunny/farm/field_locked",
        (Cue(words.EXPAND, "expand"), Cue(words.END_AGAIN, "done;" + draws("6 3 5 2 8"))),
    ),
    Chapter(
        words.TOGETHER,
        "dice/face_4",
        (
            Cue(words.HARVEST_TOGETHER, "harvest together; roll 2; roll 4"),
            Cue(words.PARTNER, "partner 1"),
            Cue(words.SHARED, look=NAME_PLATE),
            Cue(words.TOOL, "buy tractor"),
        ),
        unseen="sow 3 1.0; sow 5 1.1; sow 2 1.2; sow 1 0.0; sow 7 0.1;"
        + "bunny 4; harvest alone; roll 0; roll 0; done;"
        + draws("4 1 7 2 6")
        + "sow 6 0.0; sow 3 0.1; sow 5 0.2; sow 2 0.3; sow 8 1.0",
    ),
    Chapter(
        words.WINNING,
        "ceremony/trophy",
        (Cue(words.WINNING_BUY, "build church 1"), Cue(words.WON, look="race")),
        unseen=UNTIL_THE_LAST_PURCHASE,
    ),
)

LESSON = Lesson(
    Record("bunny", SETUP, [], seat_characters([family.value for family in FAMILIES], (None, "easy"))),
    character_art(Family.MACARON, "cheer"),
    CHAPTERS,
)
