"""The bot of each level, and the hint."""

from random import Random

from game.bots.hoppers.easy import easy
from game.bots.hoppers.hard import hard
from game.bots.hoppers.motives import explained
from game.bots.hoppers.normal import normal
from game.bots.interface import Bot, Hint, Level
from game.rules.hoppers.state import HoppersState

BOTS: dict[Level, Bot[HoppersState]] = {"easy": easy, "normal": normal, "hard": hard}


def hint(state: HoppersState, rng: Random) -> Hint:
    """The hard bot's action, and its reason."""
    return explained(state, hard(state, rng))
