"""Harvest Hoppers' coach. It plays the rest of the day out after a move."""

from collections.abc import Hashable
from random import Random

from game.bots.hoppers.ability_appraisals import appraise
from game.bots.hoppers.hard import WOBBLE
from game.bots.hoppers.normal import normal, obvious_action
from game.coach.interface import Coach
from game.games.hoppers.coach import words
from game.games.hoppers.coach.features import features
from game.games.hoppers.coach.fitted import WEIGHTS
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import Action

CANDIDATES = 3


class HoppersCoach(Coach[HoppersState]):
    weights = WEIGHTS
    features = staticmethod(features)
    move_name = staticmethod(words.move_name)
    reason = staticmethod(words.reason)
    luck_story = staticmethod(words.luck_story)

    def candidates(self, state: HoppersState, rng: Random) -> list[Action]:
        if obvious := obvious_action(state):  # It earns no praise, but overlooking it earns a tip.
            return [obvious]
        ranked = sorted(state.legal_actions(), key=appraise(state).value, reverse=True)
        return ranked[: 1 if state.phase is Phase.START or _must_rest(state) else CANDIDATES]

    def quick_move(self, state: HoppersState, rng: Random) -> Action:
        return normal(state, rng, WOBBLE)

    def played_out(self, start: HoppersState, state: HoppersState) -> bool:
        """A Farm to rest at is judged by the day after."""
        return state.day > start.day + _must_rest(start)

    def spot(self, state: HoppersState, action: Action) -> Hashable:
        return getattr(action, "to", None) or state.couriers[state.turn].place


def _must_rest(state: HoppersState) -> bool:
    return state.phase is Phase.MOVE and bool(state.must_rest())
