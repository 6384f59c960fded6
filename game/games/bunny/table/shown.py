"""What lies on the table, as far as the events have been acted out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from game.match.seats import Seat
from game.match.step import Step
from game.rules.bunny.cards import AnyCard
from game.rules.bunny.events import TotalSettled, TurnStarted
from game.rules.bunny.farm import Farm
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState


class TurnPart(Enum):
    SETTING_UP = auto()
    SOW = auto()
    HARVEST = auto()
    PURCHASE = auto()
    DRAW = auto()


_PARTS = {
    Phase.SOW: TurnPart.SOW,
    Phase.PURCHASE: TurnPart.PURCHASE,
    Phase.OVER: TurnPart.PURCHASE,
    Phase.DRAW: TurnPart.DRAW,
}
_BEFORE_THE_TOTAL = (Phase.ROLL, Phase.KEEP, Phase.PARTNER)


@dataclass
class Shown:
    farms: list[Farm]
    supply: dict[AnyCard, int]
    deck: int
    discards: int
    round: int
    giant_bunny: int
    rollers: tuple[int, ...]
    """Whose each of this turn's dice is, rolled or not."""
    dice: tuple[int, ...]
    settled: TotalSettled | None
    # No event announces every change of these two, so they catch up at the end of a step.
    turn: int = field(compare=False)
    part: TurnPart = field(compare=False)

    @staticmethod
    def of(state: BunnyState, steps: Iterable[Step]) -> "Shown":
        """`steps`, the latest first, tell which two dice counted, which a position does not remember."""
        rolling = state.dice or state.phase is Phase.ROLL
        return Shown(
            [farm.copy() for farm in state.farms],
            dict(state.supply),
            sum(state.deck.stock),
            sum(state.deck.discards),
            state.round,
            state.giant_bunny,
            rollers_of(state.roller, state.together, state.dice_due) if rolling else (),
            state.dice,
            _settled(steps) if state.dice and state.phase not in _BEFORE_THE_TOTAL else None,
            state.roller if state.round or state.phase is Phase.PLACE else 0,
            _PARTS.get(state.phase, TurnPart.HARVEST) if state.round else TurnPart.SETTING_UP,
        )

    def home(self, seats: Sequence[Seat]) -> int:
        """Whose farm is the large one: the person whose turn it is, or was last."""
        people = [number for number, seat in enumerate(seats) if not seat.bot] or [0]
        yet_to_play = people[0] if self.round <= 1 else people[-1]
        return max((seat for seat in people if seat <= self.turn), default=yet_to_play)

    def fields_topped_by(self, number: int) -> list[tuple[int, int]]:
        return [
            (seat, index)
            for seat, farm in enumerate(self.farms)
            for index, seeds in enumerate(farm.piles)
            if seeds and seeds[-1] == number
        ]


def rollers_of(roller: int, together: bool, dice: int) -> tuple[int, ...]:
    return tuple(range(dice)) if together else (roller,) * dice


def _settled(steps: Iterable[Step]) -> TotalSettled | None:
    events = (event for step in steps for event in step.events)
    latest = next((event for event in events if isinstance(event, TotalSettled | TurnStarted)), None)
    return latest if isinstance(latest, TotalSettled) else None
