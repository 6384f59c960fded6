"""Plays the one step that gains most on its rivals."""

from collections.abc import Callable
from random import Random

from game.bots.bunny.outlook import CHANCES, Outlook, Prospect
from game.bots.bunny.rolling import Roll
from game.bots.bunny.shopping import deals
from game.rules.bunny import actions
from game.rules.bunny.cards import GIANT_BUNNY, RELIEF_CARROTS, SEEDS, TOTALS, WINNING_SCORE, Family
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

POINT_WORTH = 4.2
RELIEF_HOPE = 0.5
WIN = 1000


def normal(state: BunnyState, rng: Random) -> Action:
    outlook = Outlook(state)
    match state.phase:
        case Phase.SOW:
            return best_seed(outlook)
        case Phase.BUNNY | Phase.HARVEST | Phase.KEEP | Phase.PARTNER:
            return best_dice(outlook, outlook.face_value)
        case Phase.PURCHASE:
            return _best_purchase(outlook)
    return max(state.legal_actions(), key=lambda action: _gain(outlook, action))


def best_seed(outlook: Outlook) -> actions.Sow:
    gains = _sowing_gains(outlook)
    best = max(gains, key=gains.__getitem__)
    if outlook.state.room[best.seat][best.field] == 1:
        return best
    # A Warehouse has room for more, so a seed with nothing better to do goes underneath first.
    spare = list(outlook.farm.hand)
    spare.remove(best.seed)
    elsewhere = dict.fromkeys(spare, -WIN * 1.0)
    for sow, gain in gains.items():
        if sow.seed in elsewhere and (sow.seat, sow.field) != (best.seat, best.field):
            elsewhere[sow.seed] = max(elsewhere[sow.seed], gain)
    idlest = min(elsewhere, key=elsewhere.__getitem__, default=None)
    if idlest is None or elsewhere[idlest] > UNDERNEATH:
        return best
    return actions.Sow(idlest, best.seat, best.field)


UNDERNEATH = 1.7


def _sowing_gains(outlook: Outlook) -> dict[actions.Sow, float]:
    state = outlook.state
    moves_bunny = outlook.farm.family is Family.ICECREAM

    def harvest(prospect: Prospect) -> float:
        return CHANCES[prospect.top] * (prospect.if_harvested + prospect.own_carrots)

    def bunny(prospect: Prospect) -> float:
        """What it changes if the Giant Bunny stands on this pile's number."""
        return CHANCES[prospect.top] * prospect.if_eaten - harvest(prospect)

    now = outlook.prospects()
    bunny_now = [0.0] * len(TOTALS)
    for prospect in now.values():
        bunny_now[prospect.top] += bunny(prospect)
    gains = {}
    for sow in state.legal_actions():
        assert isinstance(sow, actions.Sow)
        old = now[sow.seat, sow.field]
        new = outlook.prospect(sow.seat, sow.field, len(state.farms[sow.seat].piles[sow.field]) + 1, sow.seed)
        bunny_then = bunny_now[:]
        bunny_then[old.top] -= bunny(old)
        bunny_then[new.top] += bunny(new)
        gains[sow] = (
            new.standing
            + harvest(new)
            - old.standing
            - harvest(old)
            + (
                max(bunny_then) - max(bunny_now)
                if moves_bunny
                else bunny_then[GIANT_BUNNY] - bunny_now[GIANT_BUNNY]
            )
        )
    return gains


def best_dice(outlook: Outlook, cash: Callable[[int], float]) -> Action:
    """Where the Giant Bunny goes, how to roll, or which dice to count."""
    state = outlook.state
    roll = Roll(outlook, outlook.prospects().values(), cash)

    def worth(action: Action) -> float:
        match action:
            case actions.MoveBunny(number):
                return roll.best_way(number)
            case actions.Harvest(together):
                return roll.together(state.giant_bunny) if together else roll.alone(state.giant_bunny)
            case actions.Keep(total):
                return roll.worth(total, state.giant_bunny)
        assert isinstance(action, actions.Partner)
        return roll.worth(state.crop_after(action).total, state.giant_bunny, outlook.stakes[action.seat])

    return max(state.legal_actions(), key=worth)


def _best_purchase(outlook: Outlook) -> Action:
    farm = outlook.farm
    offers = deals(outlook, outlook.state.legal_actions())

    def gain(purchase: Action) -> float:
        deal = offers[purchase]
        if farm.score + deal.points >= WINNING_SCORE:
            return WIN
        return (
            POINT_WORTH * deal.points - deal.cost + deal.benefit + RELIEF_HOPE * (deal.cost == farm.carrots)
        )

    return max(offers, key=gain)


def _gain(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    match action:
        case actions.Place(field):
            top = outlook.farm.piles[field][-1]
            return 0 if top == GIANT_BUNNY else CHANCES[top]
        case actions.Steal(victim):
            loot = state.loot(victim)
            relieved = (
                victim == state.roller and not state.roller_harvested and loot == state.farms[victim].carrots
            )
            return loot - outlook.stakes[victim] * (loot - RELIEF_CARROTS * relieved)
        case actions.Take(count, victim, field):
            pile = state.farms[victim].piles[field]
            left = outlook.prospect_of(victim, field, pile[:-count]).standing
            tops = pile[-1:] if count == state.refill_left else SEEDS
            return _refilled(outlook, tops) + left - outlook.prospect_of(victim, field, pile).standing
    return _refilled(outlook, SEEDS)


def _refilled(outlook: Outlook, tops: tuple[int, ...] | range) -> float:
    """The worth of the Greenhouse's field once it is refilled with one of these seeds on top."""
    seat, field = outlook.state.greenhouses[0]
    return sum(outlook.prospect(seat, field, outlook.state.refill_left, top).standing for top in tops) / len(
        tops
    )
