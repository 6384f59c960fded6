"""How often one bot wins against another."""

from collections.abc import Iterator
from time import process_time

from msgspec import Struct
from msgspec.structs import replace

from game.bots.interface import Level
from game.match.match import derived_seed
from game.rules.bunny.state import BunnyState
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import State
from game.studio.simulation.intervals import Share
from tools.bots.tables import dealt, playing

UNTUNED_SEED = 2027
"""For published figures. Tune on any other."""


class Result(Struct):
    won: bool
    slowest_turn: float
    """In seconds of processor time."""


class Contest(Struct):
    """`bot` has one seat, and `rival` all the others. Each deal is played with `bot` in every seat."""

    game: str
    bot: Level
    rival: Level
    players: int = 2
    mode: str = "base"
    head_start: int = 0
    """The bot's."""
    options: dict[str, int] = {}
    """Other family options."""

    def wins(self, games: int, seed: int) -> list[bool]:
        return [self.result(seed, number).won for number in range(games)]

    def result(self, seed: int, number: int) -> Result:
        """Of one game. It depends on no other, so games can be shared among the cores."""
        deal, seat = divmod(number, self.players)
        seed = derived_seed(seed, f"{self.bot} {self.rival}", deal)
        seats = range(self.players)
        setup = replace(dealt(self.game, self.players, seed, self.mode), **self.options)
        setup = replace(setup, head_start=tuple(self.head_start * (each == seat) for each in seats))
        levels = [self.bot if each == seat else self.rival for each in seats]
        return _timed(playing(self.game, setup, levels, seed), seat)


def _timed(positions: Iterator[State], seat: int) -> Result:
    turn, thinker, spent, slowest, clock = None, None, 0.0, 0.0, process_time()
    for state in positions:
        spent += (process_time() - clock) * (thinker == seat)
        slowest = max(slowest, spent)
        if turn != turn_of(state):
            turn, spent = turn_of(state), 0.0
        thinker, clock = state.player, process_time()
    return Result(state.winner == seat, slowest)


def turn_of(state: State) -> object:
    """It changes when a turn begins. It is None before the first one, and after the last."""
    if state.player is None:
        return None
    if isinstance(state, BunnyState):
        return (state.round, state.roller) if state.round else None
    assert isinstance(state, HoppersState)
    return None if state.phase is Phase.START else (state.day, state.turn, state.last_turn_taken)


def percent(share: Share) -> str:
    return f"{100 * share.rate:.1f} ({100 * share.low:.1f}–{100 * share.high:.1f})"
