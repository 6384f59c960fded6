"""Asking a bot for a move or a hint. It is shown only what its seat may see."""

from random import Random

from game.bots.interface import Bots, Hint, Level, S
from game.rules.interface import CHANCE, Action


def choose(bots: Bots[S], state: S, level: Level, seed: int) -> Action:
    """The move of a bot in the seat that decides now. The same seed gives the same move."""
    legal = state.legal_actions()
    if len(legal) == 1:
        return legal[0]
    random = Random(seed)
    if level == "random":
        return random.choice(legal)
    return bots.by_level[level](_view(state, random), random)


def advise(bots: Bots[S], state: S, seed: int) -> Hint:
    """The move advised for the seat that decides now."""
    random = Random(seed)
    return bots.hint(_view(state, random), random)


def _view(state: S, random: Random) -> S:
    assert state.player is not None
    assert state.player != CHANCE
    return state.seen_by(state.player, lambda weights: random.choices(range(len(weights)), weights)[0])
