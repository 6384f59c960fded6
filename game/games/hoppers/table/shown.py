"""The table as the player has seen it so far, which lags behind the rules while events are acted out."""

from dataclasses import dataclass, field, replace

from game.rules.hexes import Hex
from game.rules.hoppers.events import TipsCounted
from game.rules.hoppers.setup import FULL_BASKET, Kind
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.table import Delivery

HOURS = 8
"""The light changes this many times a day; each change repaints the land."""


@dataclass
class Rider:
    place: Hex | None
    basket: int
    flipped: bool
    resting: bool
    coins: int
    reputation: dict[Kind, int]

    @property
    def score(self) -> int:
        return self.coins + sum(self.reputation.values())

    def copy(self) -> "Rider":
        return replace(self, reputation=dict(self.reputation))

    def take_vegetable(self) -> None:
        self.basket -= 1
        self.flipped = False


@dataclass
class Shown:
    day: int
    turn: int
    riders: list[Rider]
    tokens: dict[Hex, list[Delivery]]
    tips: list[TipsCounted] = field(compare=False)
    tipping: TipsCounted | None = field(default=None, compare=False)
    """The tally that is being paid."""

    @staticmethod
    def of(state: HoppersState) -> "Shown":
        riders = [
            Rider(
                each.place,
                each.basket,
                each.flipped,
                each.resting,
                each.coins,
                state.reputation_by_kind(each.seat),
            )
            for each in state.couriers
        ]
        tokens = {place: state.deliveries_at(place) for place in state.town.sites}
        return Shown(state.day, state.turn, riders, tokens, state.tips_now())

    @property
    def hour(self) -> float:
        """From 0 with full baskets to 1 when all are empty."""
        left = sum(rider.basket for rider in self.riders) / (FULL_BASKET * len(self.riders))
        return round(max(0.0, 1 - left) * HOURS) / HOURS

    @property
    def all_resting(self) -> bool:
        return all(rider.resting for rider in self.riders)

    def seats_at(self, place: Hex) -> list[int]:
        """The one who is drawn in full comes first."""
        seats = [seat for seat, rider in enumerate(self.riders) if rider.place == place]
        return sorted(
            seats, key=lambda seat: (self.riders[seat].resting, (seat - self.turn) % len(self.riders))
        )
