"""Games from the default pack, played without a record."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random

from game.assets.pack import Pack
from game.bots.interface import Level
from game.games import GAMES
from game.rules.interface import CHANCE, Action, Setup, State
from game.studio.game_box import GameBox
from game.studio.new_game import deal_seats, open_box

BOTS_FOLDER = Path(__file__).parents[2] / "game" / "bots"


@cache
def _box(game: str) -> GameBox:
    return open_box(Pack(), game)


def dealt(game: str, players: int, seed: int, mode: str = "base") -> Setup:
    return _box(game).record(deal_seats(game, [None] * players, seed), mode, seed).setup


def luck(state: State, rng: Random) -> Action:
    return rng.choices(state.legal_actions(), state.chance_weights())[0]


def playing(game: str, setup: Setup, levels: Sequence[Level], seed: int) -> Iterator[State]:
    """The position before each step, and the last. With one seed, other bots meet the same run of luck."""
    state, dice, thoughts = setup.start(), Random(f"{seed} dice"), Random(f"{seed} bots")
    while state.player is not None:
        yield state
        if state.player == CHANCE:
            state.apply(luck(state, dice))
        else:
            state.apply(GAMES[game].choose(state, levels[state.player], thoughts.getrandbits(32)))
    yield state
