"""What is in the box: the seeds, the dice, the shop's cards and the families."""

from collections import Counter
from enum import StrEnum, auto
from itertools import product
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict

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

BISCUIT_SEEDS: Final = 2


Amount: TypeAlias = Annotated[int, Meta(ge=0, le=9)]


class Effects(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a card does. Those up to `shelter` are a building's, and the rest a tool's."""

    room: Amount = 0
    """More seeds that its owner may sow on the field each turn."""
    refill: Amount = 0
    steal: Amount = 0
    bonus: Amount = 0
    shelter: bool = False
    third_die: bool = False
    hand: Amount = 0
    refill_bonus: Amount = 0
    """More carrots from each field that refills."""
    steal_bonus: Amount = 0
    windfall: Amount = 0
    """Carrots for each card of the Farmhouse type, paid when it is bought."""

    def used(self) -> dict[str, int]:
        return {name: amount for name, amount in asdict(self).items() if amount}


BUILDING_EFFECTS: Final = Effects.__struct_fields__[:5]
TOOL_EFFECTS: Final = Effects.__struct_fields__[5:]


class Card(StrEnum):
    """The printed ones."""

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

    @property
    def is_tool(self) -> bool:
        return self in TOOLS

    @property
    def type(self) -> "BuildingType | None":
        return BUILDING_TYPES.get(self)

    @property
    def effects(self) -> Effects:
        return EFFECTS[self]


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

EFFECTS: Final = {
    Card.WAREHOUSE: Effects(room=1),
    Card.BIG_WAREHOUSE: Effects(room=2),
    Card.GREENHOUSE: Effects(refill=1),
    Card.BIG_GREENHOUSE: Effects(refill=2),
    Card.MARKET: Effects(steal=1),
    Card.SUPERMARKET: Effects(steal=2),
    Card.FARMHOUSE: Effects(bonus=2),
    Card.BIG_FARMHOUSE: Effects(bonus=4),
    Card.CANNING_FACTORY: Effects(),  # It copies another card: see `buildings_of`.
    Card.CHURCH: Effects(shelter=True),
    Card.TRACTOR: Effects(third_die=True),
    Card.FERTILIZER: Effects(refill_bonus=1),
    Card.SEED_BAG: Effects(hand=1),
    Card.TROLLEY: Effects(steal_bonus=1),
    Card.SCARECROW: Effects(windfall=1),
}

BUILDING_TYPES: Final[dict["AnyCard", BuildingType]] = {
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

CARD_ID: Final = "[a-z][a-z0-9_]{0,31}"
LARGEST_NUMBER: Final = 9999
HouseNumber: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]


class CardNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    """The numbers of one kind of card that a designer may change."""

    price: HouseNumber
    points: HouseNumber
    copies: HouseNumber


LONGEST_NAME: Final = 24
CardName: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
CardKind: TypeAlias = Literal["tool", "anywhere", "warehouse", "greenhouse", "market", "farmhouse", "church"]
"""A building has one of the types, or stands anywhere as the Canning Factory does."""


class NewCard(CardNumbers, frozen=True, cache_hash=True):
    """A designer's own card. A record holds all of it. As text it is its id, like a printed card."""

    id: str
    name: CardName
    kind: CardKind
    effects: Effects

    def __str__(self) -> str:
        return self.id

    @property
    def is_tool(self) -> bool:
        return self.kind == "tool"

    @property
    def type(self) -> BuildingType | None:
        return None if self.kind in ("tool", "anywhere") else BuildingType(self.kind)


AnyCard: TypeAlias = Card | NewCard
