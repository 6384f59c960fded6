"""Bunny Farm's coach. It plays the rest of the turn out after a move."""

from collections.abc import Hashable
from random import Random

from game.bots.bunny.easy import easy
from game.bots.bunny.normal import normal
from game.coach.interface import Coach
from game.games.bunny.coach import words
from game.games.bunny.coach.features import features
from game.games.bunny.coach.fitted import WEIGHTS
from game.rules.bunny.actions import Build, Done, Place, Sow, Take
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action


class BunnyCoach(Coach[BunnyState]):
    weights = WEIGHTS
    features = staticmethod(features)
    move_name = staticmethod(words.move_name)
    reason = staticmethod(words.reason)
    luck_story = staticmethod(words.luck_story)

    def candidates(self, state: BunnyState, rng: Random) -> list[Action]:
        """The normal bot's choice, and a beginner's."""
        saving = [Done()] if state.phase is Phase.PURCHASE else []
        return list(dict.fromkeys([normal(state, rng), easy(state, rng), *saving]))

    def quick_move(self, state: BunnyState, rng: Random) -> Action:
        legal = state.legal_actions()
        return legal[0] if len(legal) == 1 else normal(state, rng)

    def played_out(self, start: BunnyState, state: BunnyState) -> bool:
        return state.phase in (Phase.DRAW, Phase.PLACE) or state.roller != start.roller

    def spot(self, state: BunnyState, action: Action) -> Hashable:
        match action:
            case Sow(_, seat, field) | Take(_, seat, field):
                return "field", seat, field
            case Place(field) | Build(_, field):
                return "field", state.roller, field
        return None
