"""The best result that a challenge allows, by trying every choice against its real rivals and dice."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import msgspec

from game.match.games import GAMES
from game.match.match import chance_outcome, derived_seed
from game.match.step import Step
from game.rules.interface import CHANCE, Action, State
from game.tour.attempt import Attempt

Allowed: TypeAlias = Callable[[State, Action], bool]
UNCHANGING = {"setup", "town", "cards"}
"""The attributes of a position that are the same all through a game."""


class TooLargeError(Exception):
    """The search met its limit, and so has proved nothing."""


class Line(NamedTuple):
    value: int
    actions: tuple[Action, ...]
    """Everybody's, to the end of the challenge."""


class Search:
    """It prunes nothing: it only remembers the positions that it has met."""

    def __init__(self, attempt: Attempt, limit: int, allowed: Allowed = lambda state, action: True) -> None:
        """`allowed` narrows the player's choices, to show what a challenge is worth without its idea."""
        self._attempt, self._limit, self._allowed = attempt, limit, allowed
        self._game = GAMES[attempt.game]
        kinds = type(attempt.state).__mro__
        self._slots = sorted({slot for kind in kinds for slot in getattr(kind, "__slots__", ())} - UNCHANGING)
        self.positions: dict[object, Line] = {}

    def best(self) -> Line:
        """From where the attempt stands."""
        rolled = sum(step.player == CHANCE for step in self._attempt.steps)
        return self._best(self._attempt.state, self._attempt.own_steps, rolled)

    def _best(self, state: State, steps: list[Step], rolled: int) -> Line:
        attempt = self._attempt
        value = attempt.measure.value(state, steps, attempt.seat)
        if attempt.is_over(state, steps):
            return Line(value, ())
        # Dice and rivals are seeded by these counts, so they are part of a position.
        counts = len(steps), rolled, attempt.turns_left_after(state, steps), value
        key = counts, msgspec.msgpack.encode([getattr(state, slot) for slot in self._slots])
        if key not in self.positions:
            if len(self.positions) >= self._limit:
                raise TooLargeError
            lines = (self._after(state, steps, rolled, each) for each in self._choices(state, steps, rolled))
            self.positions[key] = max(lines, key=lambda line: (line.value, -len(line.actions)))
        return self.positions[key]

    def _choices(self, state: State, steps: list[Step], rolled: int) -> list[Action]:
        attempt = self._attempt
        assert state.player is not None
        if state.player == CHANCE:
            return [chance_outcome(state, attempt.seed, rolled)]
        if level := attempt.seats[state.player].bot:
            seed = derived_seed(attempt.seed, "bot", attempt.terms.start + len(steps))
            return [self._game.choose(state, level, seed)]
        legal = state.legal_actions()
        return [action for action in legal if self._allowed(state, action)] or [*legal]

    def _after(self, state: State, steps: list[Step], rolled: int, action: Action) -> Line:
        assert state.player is not None
        after = state.copy()
        step = Step(state.player, action, after.apply(action))
        rest = self._best(after, [*steps, step], rolled + (step.player == CHANCE))
        return Line(rest.value, (action, *rest.actions))
