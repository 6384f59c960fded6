"""What a challenge of Harvest Hoppers may count, and where a turn ends."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.language import tr_count
from game.match.goals import Goals, Measure
from game.match.step import Step
from game.rules.hoppers.abilities.hooks import Active, Timing
from game.rules.hoppers.actions import Deliver, Pass, Power, Rest
from game.rules.hoppers.events import CoinsEarned, Delivered
from game.rules.hoppers.state import HoppersState
from game.rules.interface import State


def _deliveries(state: State, steps: Sequence[Step], seat: int) -> int:
    return sum(isinstance(event, Delivered) and event.seat == seat for step in steps for event in step.events)


def _delivery_points(state: State, steps: Sequence[Step], seat: int) -> int:
    """With an ability's coins, but no tips: resting at once would otherwise beat any clever ride."""
    return sum(
        event.points if isinstance(event, Delivered) else event.coins
        for step in steps
        for event in step.events
        if isinstance(event, Delivered | CoinsEarned) and event.seat == seat
    )


class HoppersGoals(Goals):
    measures: ClassVar[Mapping[str, Measure]] = {
        **Goals.measures,
        "deliveries": Measure(
            _deliveries, lambda count: tr_count("{count} delivery", "{count} deliveries", count)
        ),
        "delivery_points": Measure(
            _delivery_points,
            lambda count: tr_count("{count} delivery point", "{count} delivery points", count),
        ),
    }

    def ends_turn(self, step: Step, state: State) -> bool:
        assert isinstance(state, HoppersState)
        if isinstance(step.action, Power):
            ability = state.couriers[step.player].ability
            return isinstance(ability, Active) and ability.timing is Timing.AS_DELIVERY
        return isinstance(step.action, Deliver | Pass | Rest)

    def turn_awaits_chance(self, state: State) -> bool:
        assert isinstance(state, HoppersState)
        return bool(state.rolls)
