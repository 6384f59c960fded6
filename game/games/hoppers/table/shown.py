"""The table as the player has seen it so far, which lags behind the rules while events are acted out."""

from dataclasses import dataclass, field

from game.language import Message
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
    score: int
    made: dict[Kind, int]
    """Deliveries to each kind."""

    def take_vegetable(self) -> None:
        self.basket -= 1
        self.flipped = False


@dataclass
class Shown:
    day: int
    riders: list[Rider]
    tokens: dict[Hex, list[Delivery]]
    turn: int = field(compare=False)
    tips: list[TipsCounted] = field(compare=False)
    tipping: TipsCounted | None = field(default=None, compare=False)
    """The tally that is being paid."""
    doors: dict[Hex, bool] = field(default_factory=dict, compare=False)
    """Places that this step has shut (True) or opened."""
    doing: Message | None = field(default=None, compare=False)
    """What the heading calls this step, unless it is a ride."""

    @staticmethod
    def of(state: HoppersState) -> "Shown":
        riders = [
            Rider(
                each.place,
                each.basket,
                each.flipped,
                each.resting,
                score,
                state.deliveries_by_kind(each.seat),
            )
            for each, score in zip(state.couriers, state.scores(), strict=True)
        ]
        tokens = {place: sorted(state.deliveries_at(place), key=_age) for place in state.town.sites}
        return Shown(state.day, riders, tokens, state.turn, state.tips_now())

    @property
    def hour(self) -> float:
        """From 0 with full baskets to 1 when all are empty."""
        left = sum(rider.basket for rider in self.riders) / (FULL_BASKET * len(self.riders))
        return round(max(0.0, 1 - left) * HOURS) / HOURS

    @property
    def all_resting(self) -> bool:
        return all(rider.resting for rider in self.riders)

    @property
    def leaders(self) -> list[int]:
        """Nobody, while all are level."""
        scores = [rider.score for rider in self.riders]
        return [seat for seat, score in enumerate(scores) if score == max(scores) > min(scores)]

    def lay_token(self, place: Hex, seat: int) -> None:
        self.tokens[place] = sorted([*self.tokens[place], Delivery(seat, today=True)], key=_age)

    def age_tokens(self) -> None:
        for place, tokens in self.tokens.items():
            self.tokens[place] = sorted((Delivery(token.seat, today=False) for token in tokens), key=_age)


def _age(token: Delivery) -> tuple[bool, int]:
    return token.today, token.seat
