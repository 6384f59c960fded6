"""The few places where an ability can bend the rules. `Ability` itself bends none: it is the base game."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta, Struct

from game.rules.hexes import Hex
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.town import RUSH_REACH, Site
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.hoppers.pieces import Courier
    from game.rules.hoppers.table import Table

Coins = Annotated[int, Meta(ge=0, le=99)]
OneToSix = Annotated[int, Meta(ge=1, le=6)]


class PendingRoll(Struct, frozen=True):
    seat: int
    """Whose ability rolls."""
    target: Hex | None = None
    rival: int | None = None


class Ability(Struct, frozen=True, forbid_unknown_fields=True):
    """A subclass's fields are its house numbers. A change of behaviour takes a new `id`."""

    id: ClassVar[str] = ""

    def uses_left(self, courier: "Courier") -> int | None:
        """For today. None if there is no limit."""
        return None

    def is_missed(self, table: "Table", courier: "Courier") -> bool:
        """Whether today's goal can no longer be met."""
        return False

    def progress(self, table: "Table", courier: "Courier") -> tuple[int, int] | None:
        """How far along today's goal the courier is, and how far it goes, if there is a count."""
        return None

    def rush_reach(self, courier: "Courier") -> int:
        return RUSH_REACH

    def rush_is_free(self, courier: "Courier", steps: int) -> bool:
        return False

    def stars_needed(self, site: Site) -> int:
        return site.stars

    def wins_ties(self, day: int) -> bool:
        return False

    def morning_basket(self, courier: "Courier") -> int:
        """On days 2 and 3."""
        return FULL_BASKET

    def coins_for_rush(self, courier: "Courier") -> int:
        return 0

    def coins_for_delivery(self, table: "Table", courier: "Courier", site: Site) -> int:
        """Asked just before the delivery."""
        return 0

    def coins_for_rest(self, table: "Table", courier: "Courier") -> int:
        """Asked just before the rest."""
        return 0

    def rolls_for_drop(self, table: "Table", courier: "Courier", rival: "Courier") -> bool:
        """Whether a vegetable that a rival drops sets this ability's die rolling."""
        return False

    def rolled(self, table: "Table", courier: "Courier", roll: PendingRoll, face: int) -> list[Event]:
        return []


class Limited(Ability, frozen=True):
    """An ability that acts so many times a day."""

    uses: OneToSix

    def uses_left(self, courier: "Courier") -> int:
        return self.uses - courier.uses_today


class Timing(Enum):
    BEFORE_MOVE = auto()
    AS_MOVE = auto()
    BEFORE_DELIVERY = auto()
    AS_DELIVERY = auto()


class Active(Limited, frozen=True):
    """An ability that its player chooses to use, with the action `power`."""

    timing: ClassVar[Timing]
    aimed: ClassVar[bool] = False

    def targets(self, table: "Table", courier: "Courier") -> Iterable[Hex]:
        """The distinct spaces that it might act on. One that is not aimed acts where the courier stands."""
        return (courier.at,)

    def refusal(self, table: "Table", courier: "Courier", target: Site) -> HoppersRefusal | None:
        return None

    def use(self, table: "Table", courier: "Courier", target: Site) -> list[Event]:
        raise NotImplementedError
