"""What lies on the table, as far as the events have been acted out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from game.match.seats import Seat
from game.match.step import Step
from game.rules.bunny.cards import Card
from game.rules.bunny.events import TotalSettled, TurnStarted
from game.rules.bunny.farm import Farm
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState

UNKNOWN_SEED = 0


class TurnPart(IntEnum):
    SOW = 0
    HARVEST = 1
    PURCHASE = 2
    DRAW = 3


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
    """Their face-down seeds are all `UNKNOWN_SEED`."""
    supply: dict[Card, int]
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
    part: TurnPart | None = field(compare=False)
    handing_over: bool = False
    """The turn has come to a person whose hand is not yet turned up."""

    @staticmethod
    def of(state: BunnyState, steps: Iterable[Step]) -> "Shown":
        """`steps` tell which two dice counted, which a position does not remember."""
        farms = [farm.copy() for farm in state.farms]
        for farm in farms:
            farm.face_down = (UNKNOWN_SEED,) * len(farm.face_down)
        rolling = state.dice or state.phase is Phase.ROLL
        return Shown(
            farms,
            dict(state.supply),
            sum(state.deck.stock),
            sum(state.deck.discards),
            state.round,
            state.giant_bunny,
            rollers_of(state.roller, state.together, state.dice_due) if rolling else (),
            state.dice,
            _settled(state, steps) if state.dice and state.phase not in _BEFORE_THE_TOTAL else None,
            state.roller,
            _PARTS.get(state.phase, TurnPart.HARVEST) if state.round else None,
        )

    def hand_on_table(self, seats: Sequence[Seat]) -> tuple[int, bool]:
        """Whose hand lies at the table's edge, and whether it is face up."""
        people = [number for number, seat in enumerate(seats) if not seat.bot]
        if len(people) == 1:
            return people[0], True
        return self.turn, self.turn in people and self.part is TurnPart.SOW and not self.handing_over

    def fields_topped_by(self, number: int) -> list[tuple[int, int]]:
        return [
            (seat, index)
            for seat, farm in enumerate(self.farms)
            for index, seeds in enumerate(farm.piles)
            if seeds and seeds[-1] == number
        ]


def rollers_of(roller: int, together: bool, dice: int) -> tuple[int, ...]:
    return tuple(range(dice)) if together else (roller,) * dice


def _settled(state: BunnyState, steps: Iterable[Step]) -> TotalSettled | None:
    settled, start = None, TurnStarted(state.roller, state.round)
    for step in steps:
        for event in step.events:
            if event == start:
                return settled
            if isinstance(event, TotalSettled):
                settled = event
    return None
