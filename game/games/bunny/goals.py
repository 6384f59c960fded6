"""What a challenge of Bunny Farm may count, and where a turn ends."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.language import tr_count
from game.match.goals import Goals, Measure
from game.match.step import Step
from game.rules.bunny import events
from game.rules.bunny.state import BunnyState
from game.rules.interface import Event, State


def _carrots_won(state: State, steps: Sequence[Step], seat: int) -> int:
    """From harvests and Markets alone, so that shopping neither costs a star nor buys one."""
    return sum(_carrots_in(event, seat) for step in steps for event in step.events)


def _carrots_in(event: Event, seat: int) -> int:
    match event:
        case events.FieldHarvested() if event.seat == seat:
            return len(event.seeds)
        case events.BonusPaid() | events.CarrotsStolen() if event.seat == seat:
            return event.carrots
        case events.HarvestShared():
            return event.carrots * ((event.partner == seat) - (event.seat == seat))
    return 0


def _seeds(state: BunnyState, steps: Sequence[Step], seat: int) -> int:
    return sum(map(len, state.farms[seat].piles))


class BunnyGoals(Goals):
    measures: ClassVar[Mapping[str, Measure]] = {
        **Goals.measures,
        "carrots": Measure(
            _carrots_won, lambda count: tr_count("{count} new carrot", "{count} new carrots", count)
        ),
        "seeds": Measure(_seeds, lambda count: tr_count("{count} seed", "{count} seeds", count)),
    }
    daily_measure = "lead"  # Every winner has about the same points.

    def ends_turn(self, step: Step, state: State) -> bool:
        return any(isinstance(event, events.TurnEnded) for event in step.events)
