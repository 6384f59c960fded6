"""Plays the one step that gains most on its rivals."""

from collections.abc import Sequence
from math import inf
from random import Random

from game.bots.bunny.outlook import CHANCES, Outlook
from game.bots.bunny.rolling import Roll, best_dice
from game.bots.bunny.shopping import deals, purse_worth
from game.bots.bunny.sowing import best_seed
from game.bots.bunny.weights import NORMAL
from game.rules.bunny import actions
from game.rules.bunny.cards import GIANT_BUNNY, RELIEF_CARROTS, SEEDS
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action


def normal(state: BunnyState, rng: Random) -> Action:
    return best_step(Outlook(state, NORMAL))


def best_step(outlook: Outlook) -> Action:
    match outlook.state.phase:
        case Phase.SOW:
            return best_seed(outlook)
        case Phase.BUNNY | Phase.HARVEST | Phase.KEEP | Phase.PARTNER:
            return best_dice(Roll(outlook, outlook.prospects().values(), outlook.face_value))
        case Phase.PURCHASE:
            return _best_purchase(outlook)
    return max(outlook.choices, key=lambda action: _gain(outlook, action))


def _best_purchase(outlook: Outlook) -> Action:
    offers = deals(outlook, outlook.choices)

    def worth(purchase: Action) -> float:
        deal = offers[purchase]
        missing = outlook.points_missing - deal.points
        return deal.benefit + purse_worth(missing, outlook.farm.carrots - deal.cost) if missing > 0 else inf

    return max(offers, key=worth)


def _gain(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    match action:
        case actions.Place(field):
            top = outlook.farm.piles[field][-1]
            return 0 if top == GIANT_BUNNY else CHANCES[top]
        case actions.Steal(victim):
            loot = state.loot(victim)
            ruined = loot == state.farms[victim].carrots
            relieved = ruined and victim == state.roller and not state.roller_harvested
            return loot - outlook.stakes[victim] * (loot - RELIEF_CARROTS * relieved)
        case actions.Take(count, victim, field):
            pile = state.farms[victim].piles[field]
            left = outlook.prospect_of(victim, field, pile[:-count]).standing
            tops = pile[-1:] if count == state.refill_left else SEEDS
            return _refilled(outlook, tops) + left - outlook.prospect_of(victim, field, pile).standing
    return _refilled(outlook, SEEDS)


def _refilled(outlook: Outlook, tops: Sequence[int]) -> float:
    """The worth of the Greenhouse's field once it is refilled with one of these seeds on top."""
    seat, field = outlook.state.greenhouses[0]
    worths = [outlook.prospect(seat, field, outlook.state.refill_left, top).standing for top in tops]
    return sum(worths) / len(worths)
