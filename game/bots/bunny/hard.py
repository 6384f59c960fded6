"""Plans its whole turn: where every seed goes, how to roll then, and what the harvest could buy."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from game.bots.bunny.budget import Budget
from game.bots.bunny.normal import best_step
from game.bots.bunny.outlook import Outlook
from game.bots.bunny.rolling import Roll, best_dice
from game.bots.bunny.shopping import deals
from game.bots.bunny.sowing import best_seed
from game.bots.bunny.weights import HARD
from game.rules.bunny.actions import Sow
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

Plan = list[Sow]
IMPROVEMENTS = 8
WINS_NOW, WINS_WITH_A_SECOND = 2, 1


def hard(state: BunnyState, rng: Random) -> Action:
    outlook = Outlook(state, HARD[state.players])
    match state.phase:
        case Phase.SOW:
            return _best_plan(outlook)[0]
        case Phase.BUNNY | Phase.HARVEST | Phase.KEEP | Phase.PARTNER:
            return best_dice(Roll(outlook, outlook.prospects().values(), Budget(outlook).cash))
        case Phase.PURCHASE:
            return _best_purchase(outlook)
    return best_step(outlook)


def _best_plan(outlook: Outlook) -> Plan:
    """Start from the best single steps, then move or swap seeds while that helps."""
    farms, cash = outlook.state.farms, Budget(outlook).cash
    untouched = outlook.prospects()

    def worth(plan: Plan) -> float:
        prospects = untouched.copy()
        heights: dict[tuple[int, int], int] = {}
        for sow in plan:
            place = sow.seat, sow.field
            heights[place] = height = heights.get(place, len(farms[sow.seat].piles[sow.field])) + 1
            prospects[place] = outlook.prospect(sow.seat, sow.field, height, sow.seed)
        return Roll(outlook, prospects.values(), cash).position()

    plan = _step_by_step(outlook)
    for _ in range(IMPROVEMENTS):
        better = max([plan, *_variations(outlook.state, plan)], key=worth)
        if better is plan:
            break
        plan = better
    return plan


def _step_by_step(outlook: Outlook) -> Plan:
    state = outlook.state.copy()
    outlook = Outlook(state, outlook.weights)
    plan = []
    while state.phase is Phase.SOW:
        plan.append(best_seed(outlook))
        state.apply(plan[-1])
    return plan


def _variations(state: BunnyState, plan: Plan) -> Iterator[Plan]:
    room = {(seat, field): left for seat, rooms in enumerate(state.room) for field, left in enumerate(rooms)}
    for sow in plan:
        room[sow.seat, sow.field] -= 1
    for step, sow in enumerate(plan):
        rest = plan[:step] + plan[step + 1 :]
        yield from ([Sow(sow.seed, *place), *rest] for place, left in room.items() if left)
    for (first, one), (second, other) in combinations(enumerate(plan), 2):
        if one.seed != other.seed:
            swapped = plan[:]
            swapped[first] = Sow(other.seed, one.seat, one.field)
            swapped[second] = Sow(one.seed, other.seat, other.field)
            yield swapped


def _best_purchase(outlook: Outlook) -> Action:
    """The purchase that does best alone or with a second one after it."""
    state, carrots, budget = outlook.state, outlook.farm.carrots, Budget(outlook)
    offers = deals(outlook, state.legal_actions())

    def worth(purchase: Action) -> tuple[int, float]:
        first = offers[purchase]
        then = state.copy()
        then.apply(purchase)
        if then.phase is not Phase.PURCHASE or len(then.legal_actions()) == 1:
            return WINS_NOW * (then.phase is Phase.OVER), budget.after(first, carrots)
        later = Outlook(then, outlook.weights)
        later.rounds_left = outlook.rounds_left
        pairs = [first.plus(second) for second in deals(later, then.legal_actions()).values()]
        wins = any(pair.points >= outlook.points_missing for pair in pairs)
        return WINS_WITH_A_SECOND * wins, max(budget.after(pair, carrots) for pair in pairs)

    return max(offers, key=worth)
