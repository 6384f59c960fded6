"""Plans its whole turn: where every seed goes, how to roll on that table, and what the harvest could buy."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from game.bots.bunny.budget import Budget
from game.bots.bunny.normal import best_dice, best_seed, normal
from game.bots.bunny.outlook import Outlook
from game.bots.bunny.rolling import Roll
from game.bots.bunny.shopping import Deal, deals
from game.rules.bunny.actions import Sow
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

Plan = list[Sow]
IMPROVEMENTS = 6


def hard(state: BunnyState, rng: Random) -> Action:
    outlook = Outlook(state)
    match state.phase:
        case Phase.SOW:
            return _best_plan(outlook, Budget(outlook))[0]
        case Phase.BUNNY | Phase.HARVEST | Phase.KEEP | Phase.PARTNER:
            return best_dice(outlook, Budget(outlook).cash)
        case Phase.PURCHASE:
            return _best_purchase(outlook)
    return normal(state, rng)


def _best_plan(outlook: Outlook, budget: Budget) -> Plan:
    """Start from the best single steps, then move or swap seeds while that helps."""
    farms = outlook.state.farms
    untouched = outlook.prospects()

    def worth(plan: Plan) -> float:
        prospects = untouched.copy()
        heights: dict[tuple[int, int], int] = {}
        for sow in plan:
            place = sow.seat, sow.field
            heights[place] = height = heights.get(place, len(farms[sow.seat].piles[sow.field])) + 1
            prospects[place] = outlook.prospect(sow.seat, sow.field, height, sow.seed)
        return Roll(outlook, prospects.values(), budget.cash).position()

    plan = _step_by_step(outlook.state)
    for _ in range(IMPROVEMENTS):
        better = max([plan, *_variations(outlook.state, plan)], key=worth)
        if better is plan:
            break
        plan = better
    return plan


def _step_by_step(state: BunnyState) -> Plan:
    state = state.copy()
    outlook = Outlook(state)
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
    state, budget = outlook.state, Budget(outlook)
    offers = deals(outlook, state.legal_actions())

    def worth(purchase: Action) -> float:
        first = offers[purchase]
        best = budget.after(first, outlook.farm.carrots)
        then = state.copy()
        then.apply(purchase)
        if then.phase is Phase.PURCHASE and len(seconds := then.legal_actions()) > 1:
            for second in deals(Outlook(then), seconds).values():
                both = Deal(
                    first.cost + second.cost, first.points + second.points, first.benefit + second.benefit
                )
                best = max(best, budget.after(both, outlook.farm.carrots) - 1e-6)
        return best

    return max(offers, key=worth)
