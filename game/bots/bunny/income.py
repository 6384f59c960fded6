"""What a farm can expect to earn, counted in carrots. The rates were fitted by self-play."""

from game.rules.bunny.cards import BISCUIT_SEEDS, WINNING_SCORE, Card, Family
from game.rules.bunny.farm import Farm

CARROTS_A_POINT = 3.5
BASE_INCOME = 3.5
THEFT_WORTH = 1.2
TAKEN_SEED_WORTH = 0.25
REFILL_WORTH = 0.55
OWN_ROLL_HITS = 0.19
HITS_PER_PARTNER = 0.065
RIVAL_ROLL_HITS = 0.14
HOME_SEED_WORTH = 0.75
FIELD_INCOME = 0.24
TRACTOR_BOOST = 1.7
SEED_BAG_INCOME = 0.1
CHURCH_INCOME = 0.12
STACK_BOOST = 0.025
SEEDS_SOWN_ON_RIVALS = 2.2
FIELDS_IN_USE = 3.5


def harvest_extras(farm: Farm, field: int) -> float:
    """What a field's buildings add to each harvest. A theft also counts for what it costs a rival."""
    buildings = farm.buildings[field]
    if buildings.theft:
        return farm.theft(field) * THEFT_WORTH
    if buildings.refill:
        taken = min(buildings.refill, BISCUIT_SEEDS) if farm.family is Family.BISCUIT else 0
        return buildings.refill * REFILL_WORTH + taken * TAKEN_SEED_WORTH + farm.fertilizer_bonus(field)
    return buildings.bonus


def rolls_uncovered(rolls: int, players: int) -> float:
    """For how many of the next rolls by rivals a seed can expect to stay on top."""
    stays = 1 - SEEDS_SOWN_ON_RIVALS / (FIELDS_IN_USE * (players - 1))
    return stays * (1 - stays**rolls) / (1 - stays)


def income(farm: Farm, players: int) -> float:
    """Carrots a round."""
    own_hits = OWN_ROLL_HITS + HITS_PER_PARTNER * (players - 2)
    hits = own_hits + RIVAL_ROLL_HITS * rolls_uncovered(players - 1, players)
    total = BASE_INCOME
    room = 0
    for field, buildings in enumerate(farm.buildings):
        extras = harvest_extras(farm, field)
        total += hits * extras * (1 + STACK_BOOST * min(extras, 10)) + CHURCH_INCOME * buildings.church
        room += 1 + buildings.extra_room
    total += HOME_SEED_WORTH / players * (min(room, farm.hand_size()) - 3) + FIELD_INCOME * (
        len(farm.piles) - 3
    )
    if Card.SEED_BAG in farm.tools:
        total += SEED_BAG_INCOME
    return total * (1 + TRACTOR_BOOST / players) if Card.TRACTOR in farm.tools else total


def rounds_to_win(farm: Farm, players: int) -> float:
    """A rough count, good enough to tell who leads and how long an investment has to pay."""
    missing = (WINNING_SCORE - farm.score) * CARROTS_A_POINT - farm.carrots - sum(map(len, farm.piles)) / 2
    return max(missing, 0) / income(farm, players)
