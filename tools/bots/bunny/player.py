"""Level 10's choices, on arrays, and with less search."""

from math import exp
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.bots.bunny.network import FIRST_UNITS, SECOND_UNITS
from game.bots.bunny.outlook import CHANCES
from game.bots.bunny.rolling import TRACTOR_CHOICES
from game.rules.bunny.cards import FIELDS, GIANT_BUNNY, Card, Family
from tools.bots.adam import Array
from tools.bots.bunny import catalogue as the
from tools.bots.bunny.farms import FIRST_TOOL, NEW_FIELD, Farms, buy, compiled, harvest, parts_of

Numbers: TypeAlias = NDArray[np.int64]

ICECREAM, TRACTOR = the.FAMILIES.index(Family.ICECREAM), the.CARDS.index(Card.TRACTOR)
TWO_DICE = np.array(CHANCES)
THREE_DICE = np.array([(*(totals * 3)[:3], ways) for totals, ways in TRACTOR_CHOICES.items()])
"""The three totals to choose from, and in how many rolls of 216."""
NO_WARE = NEW_FIELD + 1
ZERO = np.float32(0)


class Weights(NamedTuple):
    first: Array
    """What each part sends to the first layer. Row 0 is its bias."""
    second: Array
    """A row for each unit of the second layer."""
    second_bias: Array
    last: Array
    last_bias: Array


@compiled
def chance(farms: Farms, role: int, weights: Weights) -> float:
    """That the roller wins."""
    if farms[0].missing <= 0 or (role == the.SHOPPER and farms[0].carrots >= farms[0].winning_price):
        return 1.0
    first = weights.first[0].copy()
    for part in parts_of(farms, role):
        if part:
            for unit in range(FIRST_UNITS):
                first[unit] += weights.first[part, unit]
    for unit in range(FIRST_UNITS):
        first[unit] = max(first[unit], ZERO)
    log_odds = weights.last_bias[0]
    for other in range(SECOND_UNITS):
        second = weights.second_bias[other]
        for unit in range(FIRST_UNITS):
            second += first[unit] * weights.second[other, unit]
        log_odds += max(second, ZERO) * weights.last[other]
    return 1 / (1 + exp(-log_odds))


@compiled
def _after(farms: Farms, total: int, eaten: bool, weights: Weights) -> float:
    after = farms.copy()
    harvest(after, total, eaten)
    return chance(after, the.SHOPPER, weights)


@compiled
def _expected(farms: Farms, chances: Array) -> float:
    expected = 0.0
    if farms[0].cards[TRACTOR]:
        for dice in THREE_DICE:
            expected += dice[3] / 216 * max(chances[dice[0]], chances[dice[1]], chances[dice[2]])
    else:
        for total, odds in enumerate(TWO_DICE):
            expected += odds * chances[total]
    return expected


@compiled
def roll(farms: Farms, weights: Weights) -> tuple[float, int, Array]:
    """The chance to win before the roll, the Giant Bunny's best number, and the chance after each total."""
    own = rivals = 0
    for field in range(FIELDS):
        own |= 1 << farms[0].top[field]
        rivals |= 1 << farms[1].top[field]
    bunny = 0 if farms[0].family == ICECREAM else GIANT_BUNNY
    chances = np.full(len(TWO_DICE), _after(farms, 0, False, weights), np.float32)
    for total in range(1, len(chances)):
        if (own | rivals) >> total & 1:
            chances[total] = _after(farms, total, total == bunny, weights)
    best, best_chances = _expected(farms, chances), chances
    for total in range(1, len(chances)):
        if farms[0].family == ICECREAM and rivals >> total & 1:
            tried = chances.copy()
            tried[total] = _after(farms, total, True, weights)
            expected = _expected(farms, tried)
            if expected > best:
                best, bunny, best_chances = expected, total, tried
    return best, bunny, best_chances


@compiled
def _sown(farms: Farms, places: Numbers, seeds: Numbers) -> Farms:
    after = farms.copy()
    for at, seed in enumerate(seeds):
        if seed:
            side, field = divmod(places[at], FIELDS)
            after[side].height[field] += 1
            after[side].top[field] = seed
    return after


@compiled
def sow(farms: Farms, hand: Numbers, weights: Weights) -> Farms:
    """Lay the hand out over the free places, and swap two of them while that helps."""
    places = np.array(
        [
            side * FIELDS + field
            for side in range(2)
            for field in range(farms[side].fields)
            for _ in range(1 if side else min(1 + the.ROOM[farms[0].plot[field]], len(hand)))
        ]
    )
    seeds = np.zeros(len(places), np.int64)
    for at in range(min(len(hand), len(places))):
        seeds[at] = hand[at]
    best, pairs, pair, failures = roll(_sown(farms, places, seeds), weights)[0], len(places) ** 2, 0, 0
    while failures < pairs:
        one, other = divmod(pair % pairs, len(places))
        pair, failures = pair + 1, failures + 1
        if one < other and seeds[one] != seeds[other]:
            seeds[one], seeds[other] = seeds[other], seeds[one]
            tried = roll(_sown(farms, places, seeds), weights)[0]
            if tried > best:
                best, failures = tried, 1
            else:
                seeds[one], seeds[other] = seeds[other], seeds[one]
    return _sown(farms, places, seeds)


@compiled
def _best_field(farms: Farms, ware: int, multiple: int, weights: Weights) -> tuple[float, Farms]:
    best, best_farms, after = -1.0, farms, farms.copy()
    for field in range(farms[0].fields if ware < FIRST_TOOL else 1):
        if buy(after, ware, field, multiple):
            tried = chance(after, the.ROLLER, weights)
            if tried > best:
                best, best_farms = tried, after
            after = farms.copy()
    return best, best_farms


@compiled
def shop(farms: Farms, weights: Weights, whim: float) -> tuple[float, float, Farms]:
    """The best chance to be had; and the chance and the farms after the purchases made, with some whim."""
    best = chosen = chance(farms, the.ROLLER, weights)
    liking, chosen_farms = chosen + whim * np.random.gumbel(0, 1), farms
    for ware in range(NEW_FIELD + 1):
        alone, first = _best_field(farms, ware, 1, weights)
        if alone < 0:
            continue
        fancy = whim * np.random.gumbel(0, 1)
        for second in range(NO_WARE + 1):
            paired = max(ware, second) < FIRST_TOOL or ware == second == NEW_FIELD
            if second != NO_WARE and (not paired or first[0].missing <= 0):
                continue
            tried, after = (alone, first) if second == NO_WARE else _best_field(first, second, 2, weights)
            best = max(best, tried)
            if tried >= 0 and tried + fancy > liking:
                liking, chosen, chosen_farms = tried + fancy, tried, after
    return best, chosen, chosen_farms
