"""What a farm can expect to earn, counted in carrots."""

from functools import cache

from game.bots.bunny.weights import Weights
from game.rules.bunny.cards import BISCUIT_SEEDS, STARTING_FIELDS, Family
from game.rules.bunny.farm import Farm, effects_of

USUAL_PRICE_OF_A_POINT = 3.5
BASE_INCOME = 3.5
SEED_BAG_INCOME = 0.15
TAKEN_SEED_WORTH = 0.3
HITS_PER_PARTNER = 0.09
RIVAL_ROLL_HITS = 0.14
BIGGEST_USEFUL_STACK = 10
SEEDS_SOWN_ON_RIVALS = 2.2
FIELDS_IN_USE = 3.5


def harvest_extras(farm: Farm, field: int, weights: Weights) -> float:
    """What a field's buildings add to each of its harvests."""
    buildings = farm.buildings[field]
    extras = farm.theft(field) * weights.theft if buildings.theft else 0
    if buildings.refill:
        taken = min(buildings.refill, BISCUIT_SEEDS) if farm.family is Family.BISCUIT else 0
        extras += buildings.refill * weights.refill + taken * TAKEN_SEED_WORTH + farm.fertilizer_bonus(field)
    return extras + buildings.bonus


@cache
def rolls_uncovered(rolls: int, players: int) -> float:
    """For how many of the next rolls by rivals a seed can expect to stay on top."""
    stays = 1 - SEEDS_SOWN_ON_RIVALS / (FIELDS_IN_USE * (players - 1))
    return stays * (1 - stays**rolls) / (1 - stays)


def income(farm: Farm, players: int, weights: Weights) -> float:
    """Carrots a round."""
    hits = weights.own_hits + HITS_PER_PARTNER * (players - 2)
    hits += RIVAL_ROLL_HITS * rolls_uncovered(players - 1, players)
    room = len(farm.piles)
    total = BASE_INCOME + weights.field * (room - STARTING_FIELDS)
    for field, buildings in enumerate(farm.buildings):
        if buildings.cards:
            extras = harvest_extras(farm, field, weights)
            total += hits * extras * (1 + weights.stacking * min(extras, BIGGEST_USEFUL_STACK))
            total += weights.church * buildings.church
            room += buildings.extra_room
    total += weights.home_seed / players * (min(room, farm.hand_size()) - STARTING_FIELDS)
    tools = effects_of(farm.tools)
    total += SEED_BAG_INCOME * tools.hand
    return total * (1 + weights.tractor / players) if tools.third_die else total


def rounds_to_win(farm: Farm, goal: int, players: int, weights: Weights) -> float:
    """A rough count, good enough to tell who leads and how long an investment has to pay."""
    wealth = farm.carrots + sum(map(len, farm.piles)) / 2
    missing = (goal - farm.score) * USUAL_PRICE_OF_A_POINT - wealth
    return max(missing, 0) / income(farm, players, weights)
