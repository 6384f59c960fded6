"""The easy bot: it takes the delivery in front of it, and never thinks about tips or rivals."""

from random import Random

from game.rules.hoppers.actions import DELIVER, PASS, Coast, Rest, Rush
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Action


def easy(state: HoppersState, rng: Random) -> Action:
    return max(state.legal_actions(), key=lambda action: _appeal(state, action) + rng.random())


def _appeal(state: HoppersState, action: Action) -> float:
    courier = state.couriers[state.turn]
    if isinstance(action, Coast | Rush):
        cost = isinstance(action, Rush)
        site = state.town.sites[action.to]
        if state.delivery_refusal(courier, site, courier.basket - cost):
            return -2 * cost
        return 4 + state.gain(courier, site) - 3 * cost
    if isinstance(action, Rest):
        return -5
    return {DELIVER: 2, PASS: 0}.get(action, 0)
