"""What can happen. The events alone are enough to keep a picture of the table in step.

A game opens on day 1 with six vegetables in each basket; no event says so. Whenever a vegetable leaves a
basket, the flipped one goes first, so `Delivered` and `VegetableLost` leave none flipped.
"""

from enum import Enum, auto

from game.rules.hexes import Hex
from game.rules.hoppers.setup import Kind
from game.rules.interface import Event


class Started(Event, frozen=True):
    seat: int
    farm: Hex


class Moved(Event, frozen=True):
    seat: int
    path: tuple[Hex, ...]
    """Every hex from the one left to the one reached."""
    rushed: bool
    kind: Kind
    """What stands at the end of the path."""
    by_ability: bool = False
    """Carried by somebody's ability, not by a Coast or a Rush."""


class VegetableFlipped(Event, frozen=True):
    seat: int


class Passed(Event, frozen=True):
    """A Pass with an empty basket, which does nothing."""

    seat: int


class Loss(Enum):
    RUSH = auto()
    PASS = auto()
    DOUBLE_UP = auto()
    TOSS = auto()


class VegetableLost(Event, frozen=True):
    seat: int
    cause: Loss
    composted: bool
    """It goes to the Compost Club, as it does with two players."""


class Delivered(Event, frozen=True):
    """The place is now served for today. With an ability, it need not be where the courier stands."""

    seat: int
    place: Hex
    kind: Kind
    points: int
    """Reputation gained."""
    double_up: bool


class Rested(Event, frozen=True):
    """The basket is now empty."""

    seat: int
    farm: Hex | None
    """None on the last day, when the courier leaves the town for the ceremony."""
    leftovers: int


class LastCall(Event, frozen=True):
    """Everybody else is resting, so this seat gets one more turn."""

    seat: int


class DayEnded(Event, frozen=True):
    day: int


class TipsCounted(Event, frozen=True):
    neighborhood: int | None
    """None for the Compost Club."""
    counts: tuple[int, ...]
    coins: tuple[int, ...]
    """Both by seat."""


class DayStarted(Event, frozen=True):
    """Nobody is resting, and nothing is served."""

    day: int
    first: int
    baskets: tuple[int, ...]


class GameEnded(Event, frozen=True):
    winner: int
    tie_broken: bool


class AbilityUsed(Event, frozen=True):
    """Comes before the events of the ability's effect."""

    seat: int
    ability: str


class DieRolled(Event, frozen=True):
    seat: int
    ability: str
    face: int


class CoinsEarned(Event, frozen=True):
    """Coins from an ability. Tips come in `TipsCounted`."""

    seat: int
    coins: int


class VegetableGained(Event, frozen=True):
    seat: int
    dropped_by: int


class ShopReopened(Event, frozen=True):
    """The place takes one more delivery today."""

    seat: int
    place: Hex
    kind: Kind
