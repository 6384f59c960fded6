"""Why a move is advised."""

from enum import auto

from game.bots.interface import Hint, Motive
from game.rules.bunny import actions
from game.rules.bunny.cards import GIANT_BUNNY, ODDS, Card
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action


class BunnyMotive(Motive):
    BEST_START = auto()
    LIKELY_NUMBER = auto()
    GROW_THE_PILE = auto()
    COVER_LATER = auto()
    BEST_LEFT_FOR_YOU = auto()
    FEED_THE_BUNNY = auto()
    SPOIL_THE_ODDS = auto()
    LEAST_HELP = auto()
    BUNNY_ON_RIVALS = auto()
    BUNNY_OUT_OF_THE_WAY = auto()
    KEEP_IT_ALL = auto()
    TRACTOR_CHOICE = auto()
    MORE_DICE = auto()
    LITTLE_TO_SHARE = auto()
    BEST_CROP = auto()
    WORST_FOR_RIVALS = auto()
    BEST_VICTIM = auto()
    TAKE_SEEDS = auto()
    TRUST_THE_DECK = auto()
    WINS = auto()
    MORE_INCOME = auto()
    MORE_POINTS = auto()
    MORE_ROOM = auto()
    USEFUL_TOOL = auto()
    SAVE_UP = auto()
    NOTHING_TO_BUY = auto()


GOOD_ODDS = 5


def explained(state: BunnyState, action: Action) -> Hint:
    """The action, with the plainest true thing that speaks for it."""
    return Hint(action, *_reason(state, action))


def _reason(state: BunnyState, action: Action) -> tuple[BunnyMotive, int]:
    match action:
        case actions.Sow() if action.seat == state.roller:
            return _for_sowing_at_home(state, action)
        case actions.Sow():
            return _for_sowing_on_a_rival(state, action)
        case actions.MoveBunny():
            return _for_the_bunny(state, action.number), 0
        case actions.Harvest(together=True):
            return BunnyMotive.MORE_DICE if state.players > 2 else BunnyMotive.LITTLE_TO_SHARE, 0
        case actions.Harvest():
            has_tractor = Card.TRACTOR in state.farms[state.roller].tools
            return BunnyMotive.TRACTOR_CHOICE if has_tractor else BunnyMotive.KEEP_IT_ALL, 0
        case actions.Keep() | actions.Partner():
            carrots = state.crop_after(action).carrots[state.roller]
            return BunnyMotive.BEST_CROP if carrots else BunnyMotive.WORST_FOR_RIVALS, carrots
        case actions.Steal():
            return BunnyMotive.BEST_VICTIM, state.loot(action.seat)
        case actions.Take():
            return BunnyMotive.TAKE_SEEDS, 0
        case actions.TakeNone():
            return BunnyMotive.TRUST_THE_DECK, 0
        case actions.Purchase():
            return _for_a_purchase(state, action)
    return BunnyMotive.BEST_START, 0


def _for_sowing_at_home(state: BunnyState, sow: actions.Sow) -> tuple[BunnyMotive, int]:
    farm = state.farms[sow.seat]
    if sow.seed != GIANT_BUNNY and ODDS[sow.seed] >= GOOD_ODDS:
        return BunnyMotive.LIKELY_NUMBER, ODDS[sow.seed]
    better_in_hand = any(seed != GIANT_BUNNY and ODDS[seed] >= GOOD_ODDS for seed in farm.hand)
    if state.room_left(sow.seat, sow.field) > 1 and better_in_hand:
        return BunnyMotive.COVER_LATER, 0
    if pile := farm.piles[sow.field]:
        return BunnyMotive.GROW_THE_PILE, len(pile) + 1
    return BunnyMotive.BEST_LEFT_FOR_YOU, 0


def _for_sowing_on_a_rival(state: BunnyState, sow: actions.Sow) -> tuple[BunnyMotive, int]:
    farm = state.farms[sow.seat]
    pile = farm.piles[sow.field]
    if pile and sow.seed == GIANT_BUNNY and not farm.buildings[sow.field].church:
        return BunnyMotive.FEED_THE_BUNNY, 0
    if pile and pile[-1] != GIANT_BUNNY and ODDS[sow.seed] < ODDS[pile[-1]]:
        return BunnyMotive.SPOIL_THE_ODDS, ODDS[sow.seed]
    return BunnyMotive.LEAST_HELP, 0


def _for_the_bunny(state: BunnyState, number: int) -> BunnyMotive:
    after = state.copy()
    after.apply(actions.MoveBunny(number))
    threatens = any(seat != state.roller for seat, _ in after.crop(number).fields)
    return BunnyMotive.BUNNY_ON_RIVALS if threatens else BunnyMotive.BUNNY_OUT_OF_THE_WAY


def _for_a_purchase(state: BunnyState, purchase: actions.Purchase) -> tuple[BunnyMotive, int]:
    if isinstance(purchase, actions.Done):
        return BunnyMotive.SAVE_UP if len(state.legal_actions()) > 1 else BunnyMotive.NOTHING_TO_BUY, 0
    after = state.copy()
    after.apply(purchase)
    farm = after.farms[state.roller]
    if after.winner is not None:
        return BunnyMotive.WINS, 0
    if isinstance(purchase, actions.Build):
        buildings = farm.buildings[purchase.field]
        if purchase.card is not Card.CANNING_FACTORY and (buildings.bonus or buildings.theft):
            return BunnyMotive.MORE_INCOME, 0
        return BunnyMotive.MORE_POINTS, farm.score
    return BunnyMotive.USEFUL_TOOL if isinstance(purchase, actions.Buy) else BunnyMotive.MORE_ROOM, 0
