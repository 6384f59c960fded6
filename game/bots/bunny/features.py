"""The parts that the network sees in a game for two, and the numbers that describe each."""

from enum import StrEnum, auto
from math import sqrt
from typing import TypeAlias

from msgspec import Struct

from game.bots.bunny.outlook import CHANCES
from game.rules.bunny.cards import GIANT_BUNNY, HIDDEN_SEED, TOOLS, TOTALS, BuildingType, Card, Family

BUILDINGS = tuple(card for card in Card if not card.is_tool)
RICHEST, TALLEST = 40, 18
"""More carrots, and more seeds in a pile, are counted as this many."""
SHORTFALLS = range(-4, 22)
USUAL_CHANCE = 0.09
"""That a roll harvests a seed that is not known."""
PRICE_OF_A_POINT = 3.3


class Role(StrEnum):
    SHOPPER = auto()
    """The roller, with its purchases still to make."""
    ROLLER = auto()
    """The roller, as its turn ends."""
    RIVAL = auto()


class Plot(Struct, frozen=True, cache_hash=True):
    """What a field's buildings do, with the farm's tools."""

    type: BuildingType | None
    bonus: int
    theft: int
    refill: int
    room: int
    big: bool
    """Whether a Canning Factory would copy a big building here."""

    def reach(self, height: int) -> int:
        """What the field would pay once its owner has sown it again."""
        return height + 1 + min(self.room, 2) + self.bonus + self.theft


class Field(Struct, frozen=True):
    role: Role
    plot: Plot
    height: int
    top: int

    def features(self) -> list[float]:
        plot, height = self.plot, self.height
        crop, sheltered = height + plot.bonus + plot.theft, plot.type is BuildingType.CHURCH
        tops = [height > 0 and self.top == number for number in TOTALS]
        eaten = tops[GIANT_BUNNY]
        chance = 0 if eaten or not height else USUAL_CHANCE if self.top == HIDDEN_SEED else CHANCES[self.top]
        return [
            *[plot.type is each for each in (None, *BuildingType)],
            plot.big,
            *_stairs(plot.bonus, 3, 5, 7, 9),
            *_stairs(plot.theft, 2, 3, 4),
            *_stairs(plot.refill, 2, 3),
            *_stairs(plot.room, 2, 3),
            *_stairs(height, 1, 2, 3, 4, 6),
            *_stairs(plot.reach(height), 3, 4, 5, 6, 7, 8, 10, 12, 15),
            *[amount / 4 for amount in (plot.bonus, plot.theft, plot.refill, plot.room, height)],
            *[height * each / 4 for each in (sheltered, eaten and not sheltered)],
            *[top / 2 for top in tops],
            *[top * crop / 6 for top in tops],
            *[chance * amount for amount in (crop, 2 * plot.theft, 2 * plot.refill)],
        ]


class Purse(Struct, frozen=True):
    role: Role
    missing: int
    """Points."""
    carrots: int

    def features(self) -> list[float]:
        return [
            *_stairs(self.missing, *range(2, 17)),
            *_stairs(self.carrots, *range(1, 15), 16, 18, 20, 22, 24, 26, 30),
            self.missing / 8,
            self.carrots / 8,
            sqrt(max(PRICE_OF_A_POINT * self.missing - self.carrots, 0)) / 3,
        ]


class Threat(Struct, frozen=True):
    """How near a farm is to winning in one turn."""

    role: Role
    shortfall: int
    """The carrots that it still needs for that."""
    enough: int
    """1 if its best two fields together would pay them. If any would alone: 1 more than how many, up to 4."""

    def features(self) -> list[float]:
        return [
            *_stairs(self.shortfall, -3, -1, *range(10), 11, 13, 15, 18, 21),
            2 * (self.shortfall <= 0),
            *[self.enough == each for each in range(1, 5)],
        ]


class Household(Struct, frozen=True):
    role: Role
    family: Family
    tools: frozenset[Card]

    def features(self) -> list[float]:
        return [*[self.family is each for each in Family], *[tool in self.tools for tool in TOOLS]]


class Shelf(Struct, frozen=True):
    """A building that is running out."""

    role: Role
    card: Card
    left: int

    def features(self) -> list[float]:
        return [(self.card is each) * SCARCITY[self.left] for each in BUILDINGS]


SCARCITY = (1, 0.4, 0.15)
"""By the copies that are left. More than these are plenty."""

Part: TypeAlias = Field | Purse | Threat | Household | Shelf


def block_of(part: Part) -> str:
    """The parts of one block have the same features, and share their weights."""
    return f"{part.role} {type(part).__name__.lower()}"


def _stairs(amount: int, *steps: int) -> list[float]:
    """One number for each step, so that the network can bend at any of them."""
    return [(amount >= step) / 2 for step in steps]
