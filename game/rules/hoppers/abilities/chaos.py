"""Chaos mode: dice, and meddling with rivals. Resting couriers are left in peace."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta

from game.rules.hexes import Hex, neighbors
from game.rules.hoppers.abilities.hooks import Active, Coins, Limited, OneToSix, PendingRoll, Timing
from game.rules.hoppers.events import Loss, ShopReopened, VegetableGained
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.town import RUSH_REACH, Site
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.hoppers.table import Table


class Tailwind(Active, frozen=True):
    id: ClassVar[str] = "tailwind"
    timing: ClassVar[Timing] = Timing.BEFORE_MOVE
    needs: Annotated[int, Meta(ge=2, le=6)]

    def use(self, table: "Table", courier: Courier, target: Site) -> list[Event]:
        table.rolls += (PendingRoll(courier.seat),)
        return []

    def rolled(self, table: "Table", courier: Courier, roll: PendingRoll, face: int) -> list[Event]:
        courier.wind = face if face >= self.needs else 0
        return []

    def rush_reach(self, courier: Courier) -> int:
        return courier.wind or RUSH_REACH

    def rush_is_free(self, courier: Courier, steps: int) -> bool:
        return courier.wind > 0


class Switcheroo(Active, frozen=True):
    id: ClassVar[str] = "switcheroo"
    timing: ClassVar[Timing] = Timing.AS_MOVE
    aimed: ClassVar[bool] = True
    coins: Coins

    def targets(self, table: "Table", courier: Courier) -> Iterable[Hex]:
        return dict.fromkeys(rival.at for rival in table.riding_rivals(courier))

    def refusal(self, table: "Table", courier: Courier, target: Site) -> HoppersRefusal | None:
        if target.hex == courier.place:
            return HoppersRefusal.ALREADY_THERE
        return None if target.hex in self.targets(table, courier) else HoppersRefusal.NO_RIVAL_THERE

    def use(self, table: "Table", courier: Courier, target: Site) -> list[Event]:
        rival = next(rival for rival in table.riding_rivals(courier) if rival.place == target.hex)
        path = table.town.paths(courier.at, len(table.town.sites)).get(target.hex, (courier.at, target.hex))
        rides = [table.ride(courier, path, by_ability=True), table.ride(rival, path[::-1], by_ability=True)]
        return [*rides, courier.earn(self.coins)] if self.coins else [*rides]


class LuckyCatch(Limited, frozen=True):
    id: ClassVar[str] = "lucky_catch"
    reach: OneToSix
    needs: OneToSix

    def rolls_for_drop(self, table: "Table", courier: Courier, rival: Courier) -> bool:
        has_room = self.uses_left(courier) > 0 and courier.basket < FULL_BASKET
        return has_room and rival.place in table.town.paths(courier.at, self.reach)

    def rolled(self, table: "Table", courier: Courier, roll: PendingRoll, face: int) -> list[Event]:
        if face < self.needs:
            return []
        assert roll.rival is not None
        courier.basket += 1
        return [table.count_use(courier), VegetableGained(courier.seat, roll.rival)]


class Toss(Active, frozen=True):
    id: ClassVar[str] = "toss"
    timing: ClassVar[Timing] = Timing.AS_DELIVERY
    aimed: ClassVar[bool] = True
    reach: OneToSix
    needs: OneToSix

    def targets(self, table: "Table", courier: Courier) -> Iterable[Hex]:
        return [place for place in table.town.paths(courier.at, self.reach) if place != courier.place]

    def refusal(self, table: "Table", courier: Courier, target: Site) -> HoppersRefusal | None:
        if target.hex == courier.place or target.hex not in table.town.paths(courier.at, self.reach):
            return HoppersRefusal.OUT_OF_REACH
        return table.delivery_refusal(courier, target, courier.basket)

    def use(self, table: "Table", courier: Courier, target: Site) -> list[Event]:
        table.rolls += (PendingRoll(courier.seat, target.hex),)
        return []

    def rolled(self, table: "Table", courier: Courier, roll: PendingRoll, face: int) -> list[Event]:
        if face < self.needs:
            return [table.drop(courier, Loss.TOSS)]
        assert roll.target is not None
        return table.deliver(courier, table.town.sites[roll.target])


class KnockKnock(Active, frozen=True):
    id: ClassVar[str] = "knock_knock"
    timing: ClassVar[Timing] = Timing.BEFORE_DELIVERY
    needs: OneToSix

    def refusal(self, table: "Table", courier: Courier, target: Site) -> HoppersRefusal | None:
        if not target.bit & table.served & ~courier.delivered_today:
            return HoppersRefusal.NOT_SERVED_YET
        return table.refusal_if_open(courier, target, courier.basket)

    def use(self, table: "Table", courier: Courier, target: Site) -> list[Event]:
        table.rolls += (PendingRoll(courier.seat),)
        return []

    def rolled(self, table: "Table", courier: Courier, roll: PendingRoll, face: int) -> list[Event]:
        if face < self.needs:
            return []
        site = table.town.sites[courier.at]
        table.served &= ~site.bit
        return [ShopReopened(courier.seat, site.hex, site.kind)]


class Bell(Active, frozen=True):
    id: ClassVar[str] = "bell"
    timing: ClassVar[Timing] = Timing.BEFORE_MOVE
    reach: OneToSix
    coins: Coins

    def startled(self, table: "Table", courier: Courier) -> list[Courier]:
        near = table.town.paths(courier.at, self.reach)
        return [rival for rival in table.riding_rivals(courier) if rival.place in near]

    def refusal(self, table: "Table", courier: Courier, target: Site) -> HoppersRefusal | None:
        return None if self.startled(table, courier) else HoppersRefusal.NO_RIVAL_NEAR

    def use(self, table: "Table", courier: Courier, target: Site) -> list[Event]:
        table.rolls += (PendingRoll(courier.seat),)
        return []

    def rolled(self, table: "Table", courier: Courier, roll: PendingRoll, face: int) -> list[Event]:
        """A hex has as many sides as a die has faces. A rival with no space on that side stays put."""
        events: list[Event] = [
            table.ride(rival, (rival.at, to), by_ability=True)
            for rival in self.startled(table, courier)
            if (to := neighbors(rival.at)[face - 1]) in table.town.sites
        ]
        if coins := self.coins * len(events):
            events.append(courier.earn(coins))
        return events
