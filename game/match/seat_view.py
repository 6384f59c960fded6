"""The one boundary between a match and whatever shows it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.match.match import Match
from game.match.step import Step
from game.rules.interface import CHANCE, Action, State


class SeatView:
    """A match as one seat may see it, or as an onlooker may if `seat` is None. It follows the match."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self._match = match
        self.seat = seat
        self.game = match.game
        self.setup = match.setup
        self.seats = match.seats
        self.mode = match.mode
        self.boards = match.boards

    @property
    def step_count(self) -> int:
        return len(self._match.steps)

    @property
    def player(self) -> int | None:
        """Who decides after the last step that was played, which may not have been shown yet."""
        return self._match.state.player

    @property
    def can_undo(self) -> bool:
        return self._match.undo_point() is not None

    @property
    def state(self) -> State:
        """A new copy each time, so keep it while it is needed."""
        return self._match.state.shown_to(self.seat)

    def state_at(self, step_count: int) -> State:
        return self._match.state_at(step_count).shown_to(self.seat)

    def step(self, index: int) -> Step:
        """Chance's action is left blank, since it may name a hidden card. The events tell the rest."""
        step = self._match.steps[index]
        action = Action() if step.player == CHANCE else step.action
        return replace(step, action=action, events=[event.shown_to(self.seat) for event in step.events])

    def steps_before(self, step_count: int) -> Iterator[Step]:
        """The latest first."""
        return map(self.step, reversed(range(step_count)))
