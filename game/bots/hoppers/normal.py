"""The normal bot: the best action by the one-step evaluation."""

from random import Random

from game.bots.hoppers.ability_appraisals import appraise
from game.rules.hoppers.actions import DELIVER, PASS
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Action

EVEN = 1e-6
"""Enough noise to choose among equals, and no more."""


def normal(state: HoppersState, rng: Random, noise: float = EVEN) -> Action:
    if obvious := obvious_action(state):
        return obvious
    value = appraise(state).value
    return max(state.legal_actions(), key=lambda action: value(action) + noise * rng.random())


def obvious_action(state: HoppersState) -> Action | None:
    """The only legal action, or a plain delivery when the other choice is to pass."""
    legal = state.legal_actions()
    if len(legal) == 1:
        return legal[0]
    courier = state.couriers[state.turn]
    if legal == [DELIVER, PASS] and not state.town.sites[courier.at].bit & courier.delivered:
        return DELIVER
    return None
