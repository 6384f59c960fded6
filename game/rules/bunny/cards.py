"""What is in the box: the seeds, the dice, the shop's cards and the families."""

from collections import Counter
from enum import StrEnum, auto
from itertools import product
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4
WINNING_SCORE: Final = 16
"""The printed goal. A set-up may choose another of `GOALS`."""
GOALS: Final = range(6, 31)
STARTING_CARROTS: Final = 2
RELIEF_CARROTS: Final = 2
HAND_SIZE: Final = 5

FIELDS: Final = 5
STARTING_FIELDS: Final = 3
FIELD_PRICE: Final = 3
FIELD_POINTS: Final = 1

SEEDS: Final = range(1, 9)
COPIES_OF_A_SEED: Final = 10

DIE_FACES: Final = (0, 1, 2, 2, 3, 4)
TOTALS: Final = range(9)
ODDS: Final = dict(Counter(sorted(map(sum, product(DIE_FACES, repeat=2)))))
"""In how many of 36 rolls two dice make each total."""
COMMON_TOTALS: Final = range(2, 7)
"""Those that come often."""
HIDDEN_SEED = 0
"""Stands for a seed whose face the watcher may not see."""
GIANT_BUNNY: Final = 4

FARMHOUSE_CARROTS: Final = 2
BISCUIT_SEEDS: Final = 2


class Card(StrEnum):
    WAREHOUSE = auto()
    BIG_WAREHOUSE = auto()
    GREENHOUSE = auto()
    BIG_GREENHOUSE = auto()
    MARKET = auto()
    SUPERMARKET = auto()
    FARMHOUSE = auto()
    BIG_FARMHOUSE = auto()
    CANNING_FACTORY = auto()
    CHURCH = auto()
    TRACTOR = auto()
    FERTILIZER = auto()
    SEED_BAG = auto()
    TROLLEY = auto()
    SCARECROW = auto()


class BuildingType(StrEnum):
    WAREHOUSE = auto()
    GREENHOUSE = auto()
    MARKET = auto()
    FARMHOUSE = auto()
    CHURCH = auto()


class Family(StrEnum):
    ICECREAM = auto()
    CHOCOLATE = auto()
    BISCUIT = auto()
    MACARON = auto()


TOOLS: Final = (Card.TRACTOR, Card.FERTILIZER, Card.SEED_BAG, Card.TROLLEY, Card.SCARECROW)
BUILDINGS: Final = tuple(card for card in Card if card not in TOOLS)
BIG_BUILDINGS: Final = (Card.BIG_WAREHOUSE, Card.BIG_GREENHOUSE, Card.SUPERMARKET, Card.BIG_FARMHOUSE)
"""Each of these does the work of two small ones."""
MARKETS: Final = (Card.MARKET, Card.SUPERMARKET)

BUILDING_TYPES: Final = {
    Card.WAREHOUSE: BuildingType.WAREHOUSE,
    Card.BIG_WAREHOUSE: BuildingType.WAREHOUSE,
    Card.GREENHOUSE: BuildingType.GREENHOUSE,
    Card.BIG_GREENHOUSE: BuildingType.GREENHOUSE,
    Card.MARKET: BuildingType.MARKET,
    Card.SUPERMARKET: BuildingType.MARKET,
    Card.FARMHOUSE: BuildingType.FARMHOUSE,
    Card.BIG_FARMHOUSE: BuildingType.FARMHOUSE,
    Card.CHURCH: BuildingType.CHURCH,
}
"""The Canning Factory has no type."""

FREE_BUILDINGS: Final = {
    Family.ICECREAM: Card.FARMHOUSE,
    Family.CHOCOLATE: Card.MARKET,
    Family.BISCUIT: Card.GREENHOUSE,
    Family.MACARON: Card.WAREHOUSE,
}

LARGEST_NUMBER: Final = 9999
HouseNumber: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]


class CardNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    """The numbers of one kind of card that a designer may change."""

    price: HouseNumber
    points: HouseNumber
    copies: HouseNumber
