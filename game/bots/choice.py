"""Asking a bot for a move or a hint. It is shown only what its seat may see."""

from random import Random
from typing import TypeVar

from game.bots.bunny import levels as bunny
from game.bots.hoppers import levels as hoppers
from game.bots.interface import Hint, Level
from game.rules.bunny.state import BunnyState
from game.rules.hoppers.state import HoppersState
from game.rules.interface import CHANCE, Action, State

S = TypeVar("S", bound=State)


def choose(state: State, level: Level, seed: int) -> Action:
    """The move of a bot in the seat that decides now. The same seed gives the same move."""
    legal = state.legal_actions()
    if len(legal) == 1:
        return legal[0]
    random = Random(seed)
    if level == "random":
        return random.choice(legal)
    if isinstance(state, HoppersState):
        return hoppers.BOTS[level](_view(state, random), random)
    assert isinstance(state, BunnyState)
    return bunny.BOTS[level](_view(state, random), random)


def advise(state: State, seed: int) -> Hint:
    """The hard bot's move for the seat that decides now, and its reason."""
    random = Random(seed)
    if isinstance(state, HoppersState):
        return hoppers.hint(_view(state, random), random)
    assert isinstance(state, BunnyState)
    return bunny.hint(_view(state, random), random)


def _view(state: S, random: Random) -> S:
    assert state.player is not None
    assert state.player != CHANCE
    return state.seen_by(state.player, lambda weights: random.choices(range(len(weights)), weights)[0])
