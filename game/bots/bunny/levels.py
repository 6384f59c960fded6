"""The bot of each level, and the hint."""

from functools import partial
from random import Random

from game.bots.bunny.easy import easy
from game.bots.bunny.fitted import NETWORK
from game.bots.bunny.hard import hard
from game.bots.bunny.hoarding import never_hoarding
from game.bots.bunny.learned import learned
from game.bots.bunny.normal import best_step, normal
from game.bots.bunny.outlook import Outlook
from game.bots.bunny.weights import GENTLE, NORMAL
from game.bots.interface import LADDER, Bot, Hint, Level
from game.bots.skill import Skill, noticed
from game.rules.bunny.actions import Sow
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

SKILLS = (
    Skill(0.05, gentle=True),
    Skill(0.13, gentle=True),
    Skill(0.24, gentle=True),
    Skill(0.4, gentle=True),
    Skill(0.41),
    Skill(0.53),
    Skill(0.67),
    Skill(0.81),
    Skill(0.95),
)
"""Levels 1 to 9. Level 10 is the learned bot."""


def skilled(skill: Skill, state: BunnyState, rng: Random) -> Action:
    legal = state.legal_actions()
    if state.phase is Phase.PURCHASE:
        # Nobody overlooks that they may keep their carrots.
        choices = [legal[0], *noticed(legal[1:], skill.notices, rng)]
    elif state.phase is Phase.HARVEST:
        choices = list(legal)
    elif state.phase is Phase.SOW and skill.gentle:
        # A child fills its own fields first.
        at_home = [action for action in legal if isinstance(action, Sow) and action.seat == state.player]
        choices = noticed(at_home or legal, skill.notices, rng)
    else:
        choices = noticed(legal, skill.notices, rng)
    return best_step(Outlook(state, GENTLE if skill.gentle else NORMAL, choices))


_CLIMBERS: list[Bot[BunnyState]] = [*[partial(skilled, skill) for skill in SKILLS], partial(learned, NETWORK)]
BOTS: dict[Level, Bot[BunnyState]] = {
    "easy": easy,
    "normal": never_hoarding(normal),
    "hard": never_hoarding(hard),
    **{level: never_hoarding(bot) for level, bot in zip(LADDER, _CLIMBERS, strict=True)},
}


def hint(state: BunnyState, rng: Random) -> Hint:
    return Hint(BOTS["hard"](state, rng))
