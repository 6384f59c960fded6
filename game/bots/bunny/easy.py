"""A beginner: likely numbers at home, the most points it can afford, and now and then a careless seed."""

from random import Random

from game.rules.bunny import actions
from game.rules.bunny.cards import FIELD_POINTS, GIANT_BUNNY, ODDS
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

CARELESS_SEEDS = 0.15


def easy(state: BunnyState, rng: Random) -> Action:
    legal = state.legal_actions()
    if state.phase is Phase.SOW and rng.random() < CARELESS_SEEDS:
        return rng.choice(legal)
    return max(legal, key=lambda action: _appeal(state, action) + rng.random() / 2)


def _appeal(state: BunnyState, action: Action) -> float:
    match action:
        case actions.Sow(seed, seat):
            odds = 0 if seed == GIANT_BUNNY else ODDS[seed]
            return 1 + odds if seat == state.roller else -odds
        case actions.MoveBunny(number):
            return -sum(len(seeds) for seeds in state.farms[state.roller].piles if seeds[-1:] == (number,))
        case actions.Harvest(together):
            return not together
        case actions.Keep() | actions.Partner():
            return state.crop_after(action).carrots[state.roller]
        case actions.Steal(seat):
            return state.farms[seat].carrots
        case actions.Take(count):
            return count
        case actions.Build(card, field):
            lost = state.demolition(card, field)
            return state.cards[card].points - (lost.points + 1 if lost else 0)
        case actions.Buy(card):
            return state.cards[card].points
        case actions.Expand():
            return FIELD_POINTS
    return 0
