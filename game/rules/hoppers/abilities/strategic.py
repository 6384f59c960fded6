"""Strategic mode: one rule bends, with no luck."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta

from game.rules.hexes import Hex
from game.rules.hoppers.abilities.hooks import Ability, Active, Coins, Limited, Timing
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import DAYS, FULL_BASKET, Kind
from game.rules.hoppers.town import RUSH_REACH, Site
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.hoppers.table import Table

BIGGEST_BASKET = 8


class TightLid(Limited, frozen=True):
    id: ClassVar[str] = "tight_lid"
    reach: Annotated[int, Meta(ge=2, le=RUSH_REACH)]

    def rush_is_free(self, courier: Courier, steps: int) -> bool:
        return steps <= self.reach and self.uses_left(courier) > 0


class Express(Limited, frozen=True):
    """Only so many Rushes pay, or rushing the whole basket away would outscore delivering it."""

    id: ClassVar[str] = "express"
    reach: Annotated[int, Meta(ge=3, le=9)]
    coins: Coins

    def rush_reach(self, courier: Courier) -> int:
        return self.reach

    def coins_for_rush(self, courier: Courier) -> int:
        return self.coins if self.uses_left(courier) else 0


class RootCellar(Ability, frozen=True):
    id: ClassVar[str] = "root_cellar"
    basket: Annotated[int, Meta(ge=FULL_BASKET, le=BIGGEST_BASKET)]

    def morning_basket(self, courier: Courier) -> int:
        return min(self.basket + courier.leftovers, BIGGEST_BASKET)


class ChefsFriend(Ability, frozen=True):
    id: ClassVar[str] = "chefs_friend"
    fewer: Annotated[int, Meta(ge=1, le=3)]
    coins: Coins

    def stars_needed(self, site: Site) -> int:
        return max(site.stars - self.fewer, 0)

    def coins_for_delivery(self, table: "Table", courier: Courier, site: Site) -> int:
        return self.coins if site.kind is Kind.THREE_STAR and not courier.uses_today else 0


class LongArm(Active, frozen=True):
    id: ClassVar[str] = "long_arm"
    timing: ClassVar[Timing] = Timing.AS_DELIVERY
    aimed: ClassVar[bool] = True

    def targets(self, table: "Table", courier: Courier) -> Iterable[Hex]:
        return table.town.sites[courier.at].adjacent

    def refusal(self, table: "Table", courier: Courier, target: Site) -> HoppersRefusal | None:
        if target.hex not in self.targets(table, courier):
            return HoppersRefusal.OUT_OF_REACH
        return table.delivery_refusal(courier, target, courier.basket)

    def use(self, table: "Table", courier: Courier, target: Site) -> list[Event]:
        return table.deliver(courier, target)


class Charmer(Ability, frozen=True):
    id: ClassVar[str] = "charmer"
    from_day: Annotated[int, Meta(ge=1, le=DAYS)]

    def wins_ties(self, day: int) -> bool:
        return day >= self.from_day
