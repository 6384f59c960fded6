"""The bot of each level, and the hint."""

from random import Random

from game.bots.bunny.easy import easy
from game.bots.bunny.hard import hard
from game.bots.bunny.hoarding import never_hoarding
from game.bots.bunny.motives import explained
from game.bots.bunny.normal import normal
from game.bots.interface import Bot, Hint, Level
from game.rules.bunny.state import BunnyState

BOTS: dict[Level, Bot[BunnyState]] = {
    "easy": easy,
    "normal": never_hoarding(normal),
    "hard": never_hoarding(hard),
}


def hint(state: BunnyState, rng: Random) -> Hint:
    return explained(state, BOTS["hard"](state, rng))
