"""What a challenge or today's game may ask of a player."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from game.language import tr, tr_count
from game.match.step import Step
from game.rules.interface import State


class Measure(NamedTuple):
    """A number of which more is better."""

    value: Callable[[Any, Sequence[Step], int], int]
    """From the position, the steps since the challenge began, and the player's seat."""
    words: Callable[[int], str]
    """Such as "7 points"."""


def _lead(state: State, steps: Sequence[Step], seat: int) -> int:
    others = state.scores()
    return others.pop(seat) - max(others)


def _lead_words(lead: int) -> str:
    if lead < 0:
        return tr_count("{count} point behind", "{count} points behind", -lead)
    return tr_count("{count} point ahead", "{count} points ahead", lead) if lead else tr("a tie")


class Goals:
    """This one suits a game in which every step of a seat is a turn."""

    measures: ClassVar[Mapping[str, Measure]] = {
        "points": Measure(
            lambda state, steps, seat: state.scores()[seat],
            lambda count: tr_count("{count} point", "{count} points", count),
        ),
        "lead": Measure(_lead, _lead_words),
    }
    daily_measure = "points"

    def ends_turn(self, step: Step, state: State) -> bool:
        """Whether a seat's step was the last decision of its turn. `state` is any later position."""
        return True

    def turn_awaits_chance(self, state: State) -> bool:
        """Whether a die has yet to settle the turn that just ended."""
        return False
