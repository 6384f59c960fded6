"""The bot of each level, and the hint."""

from functools import partial
from random import Random

from game.bots.hoppers.ability_appraisals import appraise
from game.bots.hoppers.duel import Search
from game.bots.hoppers.easy import easy
from game.bots.hoppers.fitted import NETWORK
from game.bots.hoppers.hard import best_played_out, hard
from game.bots.hoppers.next_stop import next_stop
from game.bots.hoppers.normal import normal, obvious_action
from game.bots.interface import LADDER, Bot, Hint, Level
from game.bots.skill import Skill, noticed
from game.rules.hoppers.actions import Coast, Power, Rush
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Action

SKILLS = (
    Skill(0.08, gentle=True),
    Skill(0.13, gentle=True),
    Skill(0.19, gentle=True),
    Skill(0.26, gentle=True),
    Skill(0.52),
    Skill(0.73),
    Skill(1),
    Skill(1, effort=150),
    Skill(1, effort=500),
    Skill(1, effort=1500),
)
"""Levels 1 to 10. Effort is positions judged at two players, and actions played out at more."""


def skilled(skill: Skill, state: HoppersState, rng: Random) -> Action:
    if obvious := obvious_action(state):
        return obvious
    if skill.effort and state.players > 2:
        return best_played_out(state, state.legal_actions(), skill.effort, rng)
    choices = _seen(state, skill, rng)
    if skill.effort:
        return Search(state, NETWORK, rng).best(choices, skill.effort)
    return max(choices, key=appraise(state, skill.gentle).value)


def _seen(state: HoppersState, skill: Skill, rng: Random) -> list[Action]:
    """A bot may overlook places to ride to, and its ability, but never that it may deliver, pass or rest."""
    legal = state.legal_actions()
    rides = [action for action in legal if isinstance(action, Coast | Rush | Power)]
    seen = noticed(rides, skill.notices, rng)
    if skill.gentle:
        # Whoever sees the space next door sees that the ride there is free.
        seen = [Coast(ride.to) if type(ride) is Rush and Coast(ride.to) in rides else ride for ride in seen]
    return [*seen, *[action for action in legal if action not in rides]]


BOTS: dict[Level, Bot[HoppersState]] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    **{level: partial(skilled, skill) for level, skill in zip(LADDER, SKILLS, strict=True)},
}


def hint(state: HoppersState, rng: Random) -> Hint:
    """The hard bot's action, and the stop after it."""
    action = hard(state, rng)
    return Hint(action, next_stop(state, action))
