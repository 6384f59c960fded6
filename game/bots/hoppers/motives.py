"""Why a move is advised."""

from enum import auto

from game.bots.interface import Hint, Motive
from game.rules.hoppers.actions import DELIVER, Pass, Power, Rest, Start
from game.rules.hoppers.preview import preview
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Action


class HoppersMotive(Motive):
    GOOD_START = auto()
    REPUTATION = auto()
    WORTH_A_RUSH = auto()
    TIPS = auto()
    ABILITY_COINS = auto()
    DOUBLE_UP = auto()
    BETTER_PLACED = auto()
    COMPOST = auto()
    USE_ABILITY = auto()
    CANNOT_DELIVER = auto()
    SAVE_IT = auto()
    GOOD_MORNING = auto()
    NOTHING_LEFT = auto()
    REST_EARLY = auto()


def explained(state: HoppersState, action: Action) -> Hint:
    """The action, with the most telling thing that it achieves."""
    match action:
        case Start():
            return Hint(action, HoppersMotive.GOOD_START)
        case Pass():
            return Hint(
                action, HoppersMotive.CANNOT_DELIVER if state.refusal(DELIVER) else HoppersMotive.SAVE_IT
            )
        case Rest(farm) if state.must_rest():
            return Hint(action, HoppersMotive.GOOD_MORNING if farm else HoppersMotive.NOTHING_LEFT)
        case Rest():
            return Hint(action, HoppersMotive.REST_EARLY)
    return _explained_by_gain(state, action)


def _explained_by_gain(state: HoppersState, action: Action) -> Hint:
    outcome = preview(state, action)
    if outcome.tips > max(outcome.points, outcome.coins):
        return Hint(action, HoppersMotive.TIPS if outcome.points else HoppersMotive.COMPOST, outcome.tips)
    if outcome.coins > outcome.points and not isinstance(action, Power):
        return Hint(action, HoppersMotive.ABILITY_COINS, outcome.coins)
    if not outcome.points:
        return Hint(
            action, HoppersMotive.USE_ABILITY if isinstance(action, Power) else HoppersMotive.BETTER_PLACED
        )
    if outcome.double_up:
        return Hint(action, HoppersMotive.DOUBLE_UP, outcome.points)
    return Hint(
        action, HoppersMotive.WORTH_A_RUSH if outcome.lost else HoppersMotive.REPUTATION, outcome.points
    )
