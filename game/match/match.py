"""A game in progress: its history, its dice and its undo."""

import hashlib
from bisect import bisect_right
from itertools import accumulate

from msgspec.structs import replace

from game.bots.interface import Level
from game.match.record import Record, checked_actions, opening
from game.match.seat_names import as_shown, as_stored
from game.match.seats import Seat
from game.match.step import Step
from game.rules.interface import CHANCE, Action, State

CHECKPOINT_STEPS = 64


def derived_seed(seed: int, purpose: str, count: int) -> int:
    """A hash, because `random` may change between Python versions and a save must not reroll."""
    digest = hashlib.sha256(f"{seed} {purpose} {count}".encode()).digest()
    return int.from_bytes(digest[:8], "big") >> 11  # 53 bits, which any JSON reader keeps whole


def chance_outcome(state: State, seed: int, count: int) -> Action:
    """What the die or the deck gives, when chance has decided `count` times before."""
    bounds = list(accumulate(state.chance_weights()))
    return state.legal_actions()[bisect_right(bounds, derived_seed(seed, "chance", count) % bounds[-1])]


class Match:
    """`state` is replaced by `undo`, so ask for it afresh."""

    def __init__(self, record: Record) -> None:
        self.game = record.game
        self.setup = record.setup
        self._stored_names = [as_stored(self.game, seat).name for seat in record.seats]
        self.seats = list(record.seats)
        self.name_seats()
        self.began_as = record.began_as or [seat.bot for seat in record.seats]
        self.mode = record.mode
        self.boards = list(record.boards)
        self.seed = record.seed
        self.daily = record.daily
        self.retried_from = record.retried_from
        self._swapped = record.swapped
        self._played_by: set[tuple[int, Level | None]] = set()
        """Each seat, with each bot or person that has made a move for it."""
        self.state = opening(record)
        self.steps: list[Step] = []
        self._chance_steps = 0
        self._checkpoints = [self.state.copy()]
        self._undone: list[Step] = []
        """The next step to redo is the last."""
        for action in checked_actions(record, self.state):
            self.play(action)

    @property
    def finished(self) -> bool:
        return self.state.player is None

    def play(self, action: Action, *, follows: bool = False) -> Step:
        """Raises `IllegalActionError`, and then changes nothing."""
        player = self.state.player
        forced = player != CHANCE and len(self.state.legal_actions()) == 1
        events = self.state.apply(action)
        assert player is not None
        self.steps.append(step := Step(player, action, events, forced, follows))
        self._chance_steps += player == CHANCE
        if player != CHANCE:
            self._played_by.add((player, self.seats[player].bot))
        if len(self.steps) % CHECKPOINT_STEPS == 0:
            self._checkpoints.append(self.state.copy())
        if self._undone and self._undone.pop().action != action:
            self._undone.clear()
        return step

    def name_seats(self) -> None:
        """In the language that is now in use."""
        self.seats[:] = [as_shown(self.game, seat) for seat in self._stored_seats()]

    def _stored_seats(self) -> list[Seat]:
        return [replace(seat, name=name) for seat, name in zip(self.seats, self._stored_names, strict=True)]

    def chance_action(self) -> Action:
        """What the die or the deck gives now. Asking again, undoing or loading gives the same."""
        return chance_outcome(self.state, self.seed, self._chance_steps)

    def bot_seed(self) -> int:
        return derived_seed(self.seed, "bot", len(self.steps))

    def record(self) -> Record:
        actions = [str(step.action) for step in self.steps]
        swapped = {seat for seat, bot in self._played_by if bot != self.seats[seat].bot}
        return Record(
            self.game,
            self.setup,
            actions,
            self._stored_seats(),
            self.mode,
            self.boards[:],
            self.seed,
            daily=self.daily,
            began_as=[] if self.began_as == [seat.bot for seat in self.seats] else self.began_as[:],
            retried_from=self.retried_from,
            swapped=sorted({*self._swapped, *swapped}),
        )

    def second_try(self, step_count: int, seed: int) -> Record:
        """A new game that begins after so many of these steps, and has dice of its own from there."""
        record = self.record()
        return replace(
            record, actions=record.actions[:step_count], seed=seed, daily=None, retried_from=step_count
        )

    def state_at(self, step_count: int) -> State:
        """An independent copy of the position after this many steps."""
        if not 0 <= step_count <= len(self.steps):
            raise IndexError(f"no position after {step_count} of {len(self.steps)} steps")
        checkpoint, beyond = divmod(step_count, CHECKPOINT_STEPS)
        state = self._checkpoints[checkpoint].copy()
        for step in self.steps[step_count - beyond : step_count]:
            state.apply(step.action)
        return state

    def set_bot(self, seat: int, level: Level | None) -> None:
        self.seats[seat] = replace(self.seats[seat], bot=level)

    def undo_point(self) -> int | None:
        """The step count before a person's latest real decision, unless something was revealed since."""
        for count in reversed(range(len(self.steps))):
            step = self.steps[count]
            if step.reveals:
                return None
            if self._is_decision(step):
                return count
        return None

    def undo(self) -> None:
        """Go back to the `undo_point`, if there is one."""
        point = self.undo_point()
        if point is not None:
            self._undone += reversed(self.steps[point:])
            self.state = self.state_at(point)
            del self.steps[point:]
            del self._checkpoints[point // CHECKPOINT_STEPS + 1 :]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> list[Step]:
        """Play again what one `undo` took back."""
        redone: list[Step] = []
        while self._undone and not (redone and self._is_decision(self._undone[-1])):
            redone.append(self.play(self._undone[-1].action, follows=self._undone[-1].follows))
        return redone

    def _is_decision(self, step: Step) -> bool:
        return self.is_person(step.player) and not (step.forced or step.follows)

    def is_person(self, player: int | None) -> bool:
        return player is not None and player != CHANCE and self.seats[player].bot is None
