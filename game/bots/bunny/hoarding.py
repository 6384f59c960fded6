"""The bots value a point at about the house price. In a much dearer shop, they would save for ever."""

from random import Random

from game.bots.bunny.race import RICHEST
from game.bots.interface import Bot
from game.rules.bunny.actions import Done
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action


def never_hoarding(bot: Bot[BunnyState]) -> Bot[BunnyState]:
    """With more carrots than it plans for, the bot buys the most points rather than nothing."""

    def spender(state: BunnyState, rng: Random) -> Action:
        action = bot(state, rng)
        if isinstance(action, Done) and not state.first_purchase and _purse(state) > RICHEST:
            return max(state.legal_actions(), key=lambda purchase: _standing_after(state, purchase))
        return action

    return spender


def _purse(state: BunnyState) -> int:
    return state.farms[state.roller].carrots


def _standing_after(state: BunnyState, purchase: Action) -> tuple[int, int]:
    after = state.copy()
    after.apply(purchase)
    return after.scores()[state.roller], _purse(after)
