"""Where the tasks begin. The shop is a copy of the house's, so that no pack can spoil them."""

from msgspec.structs import replace

from game.match.record import Record
from game.rules.bunny.cards import Card, CardNumbers, Family
from game.rules.bunny.setup import BunnySetup
from game.scenes.tutorial.lesson import after
from game.studio.new_game import seat_characters

SHOP = {
    Card.WAREHOUSE: CardNumbers(price=3, points=1, copies=4),
    Card.BIG_WAREHOUSE: CardNumbers(price=6, points=2, copies=3),
    Card.GREENHOUSE: CardNumbers(price=3, points=1, copies=4),
    Card.BIG_GREENHOUSE: CardNumbers(price=6, points=2, copies=3),
    Card.MARKET: CardNumbers(price=4, points=1, copies=4),
    Card.SUPERMARKET: CardNumbers(price=7, points=2, copies=3),
    Card.FARMHOUSE: CardNumbers(price=4, points=1, copies=4),
    Card.BIG_FARMHOUSE: CardNumbers(price=8, points=2, copies=3),
    Card.CANNING_FACTORY: CardNumbers(price=10, points=3, copies=4),
    Card.CHURCH: CardNumbers(price=12, points=4, copies=3),
    Card.TRACTOR: CardNumbers(price=6, points=1, copies=2),
    Card.FERTILIZER: CardNumbers(price=3, points=1, copies=1),
    Card.SEED_BAG: CardNumbers(price=3, points=1, copies=1),
    Card.TROLLEY: CardNumbers(price=3, points=1, copies=1),
    Card.SCARECROW: CardNumbers(price=4, points=1, copies=1),
}
MARKET_FIELD = 1


def _table(*families: Family) -> Record:
    seats = seat_characters(families, [None if family is families[0] else "easy" for family in families])
    return Record("bunny", BunnySetup(len(families), families, SHOP), [], seats)


def _draws(seeds: str) -> str:
    return "".join(f"draw {seed};" for seed in seeds.split())


DEALT = after(_table(Family.CHOCOLATE, Family.ICECREAM), _draws("8 3 6 5 3  3 6 5 1 8"))
FIRST_HAND = after(DEALT, f"place {MARKET_FIELD}; place 0;" + _draws("1 5 5 5 7  2 2 3 6 6"))
ONE_SOWN = after(FIRST_HAND, "sow 5 0.0")
ALL_SOWN = after(ONE_SOWN, "sow 5 0.1; sow 5 0.2; sow 1 1.0; sow 7 1.1")
NINE_CARROTS = after(ALL_SOWN, "harvest alone; roll 2; roll 3; steal 1")


def _second_turn(hand: str, moves: str) -> Record:
    return after(
        NINE_CARROTS,
        f"build big_farmhouse 0; done; {_draws(hand)} sow 6 1.0; sow 3 1.1; sow 2 1.2; sow 2 0.0; sow 6 0.1;"
        f"bunny 4; harvest alone; roll 0; roll 2; build greenhouse 1; done; {_draws('1 3 4 5 7')} {moves}",
    )


NO_ROOM_AT_HOME = _second_turn("3 3 5 6 8", "sow 3 0.0; sow 6 0.1; sow 5 0.2")
A_FOUR_IN_HAND = _second_turn("3 4 6 7 8", "sow 3 0.0; sow 6 0.1; sow 7 1.2")
AS_ICECREAM = after(
    _table(Family.ICECREAM, Family.CHOCOLATE),
    _draws("8 6 3 5 3  2 7 3 1 8")
    + "place 1; place 2;"
    + _draws("3 4 5 6 6  1 2 2 5 7")
    + "sow 4 0.0; sow 5 0.1; sow 3 0.2; sow 6 1.0; sow 6 1.1",
)
THREE_FAMILIES = after(
    _table(Family.CHOCOLATE, Family.ICECREAM, Family.BISCUIT),
    _draws("8 6 3 5 3  3 6 7 1 8  6 1 3 2 2")
    + f"place {MARKET_FIELD}; place 0; place 0;"
    + _draws("1 3 5 5 7  2 2 3 6 6  1 4 4 7 8")
    + "sow 5 0.0; sow 3 0.1; sow 5 0.2; sow 1 1.0; sow 7 2.0",
)
_RICH = _second_turn(
    "1 6 6 6 8", "sow 6 0.0; sow 6 0.1; sow 6 0.2; sow 8 1.0; sow 1 1.2; harvest alone; roll 4; roll 2"
)
NEARLY_THERE = replace(_RICH, setup=replace(_RICH.setup, goal=7))
