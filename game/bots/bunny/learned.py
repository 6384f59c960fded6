"""Level 10: it plays for the best chance of winning, as the network judges it."""

from collections.abc import Callable
from itertools import combinations, cycle, islice
from random import Random

from game.bots.bunny.forecast import Forecast, Piles
from game.bots.bunny.hard import hard
from game.bots.bunny.judgement import best_purchase, piles_of
from game.bots.bunny.network import Network
from game.rules.bunny.actions import Harvest, Keep, MoveBunny, Sow
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

PLANS_FOR_A_SEED = 120
"""It looks at so many plans for each seed in its hand, before it sows one of them."""
MOST_PLANS = 600
"""This keeps a turn with a big hand well under a second."""
NO_SEED = 0


def learned(network: Network, state: BunnyState, rng: Random) -> Action:
    if state.players > 2 or state.setup.new_cards:  # The network knows only the printed game for two.
        return hard(state, rng)
    match state.phase:
        case Phase.SOW:
            return _best_seed(state, Forecast.of(state, network), rng)
        case Phase.BUNNY:
            return MoveBunny(Forecast.of(state, network).before_the_roll(_piles(state))[1])
        case Phase.HARVEST:  # One partner's die is no choice, and it costs a share.
            return Harvest(together=False)
        case Phase.KEEP:
            forecast, piles = Forecast.of(state, network), _piles(state)
            totals = [keep.total for keep in state.legal_actions() if isinstance(keep, Keep)]
            return Keep(
                max(totals, key=lambda total: forecast.after(piles, total, total == state.giant_bunny))
            )
        case Phase.PURCHASE:
            return best_purchase(state, network)
    return hard(state, rng)


def _piles(state: BunnyState) -> Piles:
    return piles_of(state.farms[state.roller]), piles_of(state.farms[1 - state.roller])


def _best_seed(state: BunnyState, forecast: Forecast, rng: Random) -> Sow:
    """A plan lays the hand out over the free places, the lowest on each field first."""
    hand, seats, piles = state.farms[state.roller].hand, (state.roller, 1 - state.roller), _piles(state)
    places = [
        (side, field)
        for side, seat in enumerate(seats)
        for field, room in enumerate(state.room[seat])
        for _ in range(min(room, len(hand)))
    ]

    def chance(plan: list[int]) -> float:
        sown = [[*farm] for farm in piles]
        for (side, field), seed in zip(places, plan, strict=False):
            if seed != NO_SEED:
                sown[side][field] = sown[side][field][0] + 1, seed
        return forecast.before_the_roll(tuple(map(tuple, sown)))[0]

    start = [*hand, *[NO_SEED] * (len(places) - len(hand))]
    plan = _best_order(start, chance, min(PLANS_FOR_A_SEED * len(hand), MOST_PLANS), rng)
    (side, field), seed = next(step for step in zip(places, plan, strict=False) if step[1] != NO_SEED)
    return Sow(seed, seats[side], field)


def _best_order(order: list[int], worth: Callable[[list[int]], float], tries: int, rng: Random) -> list[int]:
    """Swap two while that helps. When nothing does, start again from the best order, shaken a little."""
    pairs = list(combinations(range(len(order)), 2))
    best = now = worth(order), order
    failures = 0
    for pair in islice(cycle(pairs), tries):
        failures += 1
        if failures > len(pairs):
            order = best[1]
            for _ in range(3):
                order = _swapped(order, *rng.choice(pairs))
            now, failures = (worth(order), order), 0
        order = _swapped(now[1], *pair)
        if (tried := worth(order)) > now[0]:
            now, failures = (tried, order), 0
        best = max(best, now)
    return best[1]


def _swapped(order: list[int], one: int, other: int) -> list[int]:
    order = order[:]
    order[one], order[other] = order[other], order[one]
    return order
