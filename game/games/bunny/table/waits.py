"""The presses that the game waits for, though the rules ask for none."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.bunny.actions import Build, Buy, Expand
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import State
from game.scenes.table.host import Host


class Press(Enum):
    """Each is also the id of its target."""

    SEE_HAND = auto()
    THROW = auto()
    END_TURN = auto()


class Wait(NamedTuple):
    press: Press
    seat: int


class Waits:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._released_at = -1
        self.on_show: State | None = None
        """The position last shown. At rest it spares a copy for each of the many times that this is asked."""

    @property
    def current(self) -> Wait | None:
        """By the last step that was played, which may not have been shown yet."""
        host, seen = self._host, self._host.seen
        if not host.interactive:
            return None
        state = self.on_show if host.steps_shown == seen.step_count else seen.state
        assert isinstance(state, BunnyState)
        wait = None
        if state.phase is Phase.SOW and seen.seat != state.roller:
            wait = Wait(Press.SEE_HAND, state.roller)
        elif seen.step_count == self._released_at:
            return None
        elif state.phase is Phase.ROLL and not host.app.settings.dice_roll_themselves:
            thrower = len(state.dice) if state.together else state.roller
            profile = host.people[thrower]
            if (state.together or not state.dice) and not (profile and profile.dice_roll_themselves):
                wait = Wait(Press.THROW, thrower)
        elif state.phase is Phase.DRAW and isinstance(
            seen.step(seen.step_count - 1).action, Build | Buy | Expand
        ):
            wait = Wait(Press.END_TURN, state.roller)  # The draw would make the purchase final.
        return wait if wait and not seen.seats[wait.seat].bot else None

    def release(self) -> None:
        if (wait := self.current) and wait.press is Press.SEE_HAND:
            self._host.watch(wait.seat)
        else:
            self._released_at = self._host.seen.step_count
        self._host.focus = None
