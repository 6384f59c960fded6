"""Practice games, and what each position in them teaches."""

import numpy as np
from numpy.typing import NDArray

from game.rules.bunny.cards import (
    BISCUIT_SEEDS,
    COPIES_OF_A_SEED,
    DIE_FACES,
    GOALS,
    SEEDS,
    STARTING_CARROTS,
    STARTING_FIELDS,
    WINNING_SCORE,
    Family,
)
from tools.bots.adam import Array
from tools.bots.bunny import catalogue as the
from tools.bots.bunny.farms import FARM, MOST_PARTS, Farms, build, compiled, harvest, parts_of, take_stock
from tools.bots.bunny.player import TRACTOR, Numbers, Weights, roll, shop, sow

WITH_OPTIONS = 0.15
"""The share of games with another goal and head starts."""
LOWEST_GOAL, LARGEST_HEAD_START = GOALS[0], 10
LAST_TURN = 70
WILD, WILD_WHIM = 0.05, 0.05
"""In this share of turns the purchases are chosen with this much whim, so that it meets poor ones too."""
SLIP = 0.02
"""What follows a purchase that gave away more than this says nothing of what came before."""
TRACE_DECAY = 0.7
"""TD's lambda: how much a position learns from the whole rest of the game, and not just the next step."""
DECK = np.repeat(SEEDS, COPIES_OF_A_SEED)
FAMILIES, BISCUIT = len(the.FAMILIES), the.FAMILIES.index(Family.BISCUIT)


@compiled
def practise(games: int, weights: Weights, whim: float, seed: int) -> tuple[NDArray[np.int32], Array]:
    """The parts of each position, and the chance of winning that it should have been given."""
    np.random.seed(seed)
    parts = np.zeros((games * 2 * LAST_TURN, MOST_PARTS), np.int32)
    targets, seen = np.zeros(len(parts), np.float32), 0
    for _ in range(games):
        seen += _play(weights, whim, parts[seen:], targets[seen:])
    return parts[:seen].copy(), targets[:seen].copy()


@compiled
def _play(weights: Weights, whim: float, parts: NDArray[np.int32], targets: Array) -> int:
    """Each position is compared with the mean over the next roll, so nothing is learned from the dice."""
    surprises, carried = np.zeros(2 * LAST_TURN), np.zeros(2 * LAST_TURN)
    farms, seen = _deal(), 0
    for _ in range(LAST_TURN):
        farms = sow(farms, _draw(the.HAND_SIZE[farms[0].family, farms[0].tools]), weights)
        expected, bunny, chances = roll(farms, weights)
        if seen:
            surprises[seen - 1], carried[seen - 1] = 1 - expected - targets[seen - 1], -TRACE_DECAY
        total = _throw(farms, chances)
        harvest(farms, total, total == bunny)
        if farms[0].carrots >= farms[0].winning_price:
            break
        parts[seen], targets[seen] = parts_of(farms, the.SHOPPER), chances[total]
        _refill(farms)
        best, chosen, farms = shop(farms, weights, WILD_WHIM if np.random.random() < WILD else whim)
        surprises[seen], carried[seen] = best - targets[seen], TRACE_DECAY * (best - chosen < SLIP)
        seen += 1
        if best == 1:
            break
        parts[seen], targets[seen] = parts_of(farms, the.ROLLER), chosen
        seen += 1
        _turn_up(farms)
        farms = farms[::-1].copy()
    lesson = 0.0
    for at in range(seen - 1, -1, -1):
        lesson = surprises[at] + carried[at] * lesson
        targets[at] += lesson
    return seen


@compiled
def _draw(seeds: int) -> Numbers:
    """From a full deck: the network does not count cards."""
    deck = DECK.copy()
    for at in range(seeds):
        other = np.random.randint(at, len(deck))
        deck[at], deck[other] = deck[other], deck[at]
    return deck[:seeds]


@compiled
def _deal() -> Farms:
    farms: Farms = np.zeros(2, FARM)
    options = np.random.random() < WITH_OPTIONS
    goal = np.random.randint(LOWEST_GOAL, the.HIGHEST_GOAL + 1) if options else WINNING_SCORE
    family = np.random.randint(FAMILIES)
    for farm in farms:
        family = (family + np.random.randint(1, FAMILIES)) % FAMILIES
        farm.family, farm.missing, farm.fields = family, goal, STARTING_FIELDS
        farm.carrots = STARTING_CARROTS + options * max(
            np.random.randint(-LARGEST_HEAD_START, LARGEST_HEAD_START + 1), 0
        )
        for field in range(STARTING_FIELDS):
            farm.height[field] = 1
        build(farm, the.FREE_BUILDING[family], 0)
    take_stock(farms)
    _turn_up(farms)
    return farms


@compiled
def _throw(farms: Farms, chances: Array) -> int:
    one, two, three = [DIE_FACES[np.random.randint(len(DIE_FACES))] for _ in range(3)]
    total = one + two
    for other in (one + three, two + three):
        if farms[0].cards[TRACTOR] and chances[other] > chances[total]:
            total = other
    return total


@compiled
def _refill(farms: Farms) -> None:
    """Biscuit takes its first seeds from the rival's tallest pile."""
    for side in range(2):
        farm, rival = farms[side], farms[1 - side]
        for field in range(farm.fields if farm.family == BISCUIT else 0):
            if farm.height[field] and not farm.top[field]:
                tallest = rival.height.argmax()
                rival.height[tallest] -= min(BISCUIT_SEEDS, farm.height[field], rival.height[tallest])
                rival.top[tallest] = 0
                break
    _turn_up(farms)


@compiled
def _turn_up(farms: Farms) -> None:
    for farm in farms:
        for field in range(farm.fields):
            if farm.height[field] and not farm.top[field]:
                farm.top[field] = DECK[np.random.randint(len(DECK))]
