"""Tadpole mode: a goal for the day, which pays coins once."""

from typing import TYPE_CHECKING, ClassVar

from game.rules.hoppers.abilities.hooks import Ability, Coins, OneToSix
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.setup import Kind
from game.rules.hoppers.town import Places, Site, Town

if TYPE_CHECKING:
    from game.rules.hoppers.table import Table


class Goal(Ability, frozen=True):
    coins: Coins

    def uses_left(self, courier: Courier) -> int:
        return 1 - courier.uses_today


class DeliveryGoal(Goal, frozen=True):
    """Met when a count over the day's deliveries reaches `count`."""

    count: OneToSix

    def tally(self, town: Town, delivered: Places) -> int:
        raise NotImplementedError

    def progress(self, table: "Table", courier: Courier) -> tuple[int, int]:
        return min(self.tally(table.town, courier.delivered_today), self.count), self.count

    def coins_for_delivery(self, table: "Table", courier: Courier, site: Site) -> int:
        met = self.tally(table.town, courier.delivered_today | site.bit) >= self.count
        return self.coins if met and self.uses_left(courier) else 0


class SweetTooth(DeliveryGoal, frozen=True):
    id: ClassVar[str] = "sweet_tooth"

    def tally(self, town: Town, delivered: Places) -> int:
        return (delivered & town.kinds[Kind.BAKERY]).bit_count()


class GoodNeighbor(DeliveryGoal, frozen=True):
    id: ClassVar[str] = "good_neighbor"

    def tally(self, town: Town, delivered: Places) -> int:
        return max([(delivered & places).bit_count() for places in town.neighborhoods])


class GrandTour(DeliveryGoal, frozen=True):
    id: ClassVar[str] = "grand_tour"

    def tally(self, town: Town, delivered: Places) -> int:
        return sum([bool(delivered & places) for places in town.neighborhoods])


class FineDining(DeliveryGoal, frozen=True):
    id: ClassVar[str] = "fine_dining"

    def tally(self, town: Town, delivered: Places) -> int:
        return (delivered & (town.kinds[Kind.TWO_STAR] | town.kinds[Kind.THREE_STAR])).bit_count()


class RestGoal(Goal, frozen=True):
    """Met by resting with an empty basket, unless it has been missed."""

    def coins_for_rest(self, table: "Table", courier: Courier) -> int:
        return 0 if courier.basket or self.is_missed(table, courier) else self.coins


class SteadyBasket(RestGoal, frozen=True):
    id: ClassVar[str] = "steady_basket"

    def is_missed(self, table: "Table", courier: Courier) -> bool:
        return courier.lost_today > 0


class EarlyBird(RestGoal, frozen=True):
    id: ClassVar[str] = "early_bird"

    def is_missed(self, table: "Table", courier: Courier) -> bool:
        return any(other.resting for other in table.couriers)
