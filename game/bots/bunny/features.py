"""A game for two as a seat ends its turn, as the numbers that the network judges. Each is about 0 to 1."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import TypeAlias

from game.bots.bunny.income import income
from game.bots.bunny.outlook import CHANCES
from game.bots.bunny.race import RICHEST, best_offers, turns_to_win
from game.bots.bunny.weights import HARD
from game.rules.bunny.cards import (
    BUILDING_TYPES,
    FIELD_POINTS,
    FIELD_PRICE,
    FIELDS,
    GIANT_BUNNY,
    GOALS,
    AnyCard,
    Card,
    Family,
)
from game.rules.bunny.farm import Buildings, Farm
from game.rules.bunny.state import BunnyState

Shelf: TypeAlias = tuple[tuple[AnyCard, int, int], ...]
"""The cards in stock, with their prices and points."""

USUAL_INCOME = 7
LONGEST_RACE = 16
HITS, DOUBLE_HIT, TRACTOR_LUCK = (0.19, 0.16, 0.12, 0.06, 0.04), 0.04, 1.7
"""Rough chances that a farm's own roll harvests its best field, its next best..., or the best two."""
SCARCE = (Card.TRACTOR, Card.FARMHOUSE, Card.BIG_FARMHOUSE, Card.CANNING_FACTORY, Card.CHURCH)


def features(state: BunnyState, seat: int) -> list[float]:
    cards, supply, farms, goal = state.cards, state.supply, state.farms, state.setup.goal
    shelf = tuple([(card, cards[card].price, cards[card].points) for card in supply if supply[card]])
    own, rival = [_farm(farms[each], farms[1 - each], goal, shelf) for each in (seat, 1 - seat)]
    # A lead counts for more as the end comes near.
    leads = [(rival[at] - own[at]) / sqrt(0.2 + own[at] + rival[at]) for at in range(4)]
    threats = [own[4] * (1 - rival[4]), rival[4] ** 2]
    return [1.0, *leads, *threats, *[min(supply[card], 3) / 3 for card in SCARCE], *own, *rival]


def _farm(farm: Farm, other: Farm, goal: int, shelf: Shelf) -> list[float]:
    """The first four are guesses at the time that it needs to win, and the fifth that one turn will do."""
    missing, carrots = min(max(goal - farm.score, 1), goal), min(farm.carrots, RICHEST)
    built, turns, prices = _estate(farm.family, tuple(farm.buildings), farm.tools, shelf)
    short, earnings = prices[missing] - carrots, income(farm, 2, HARD[2])

    def race(gained: int) -> float:
        return min(turns[missing][min(carrots + gained, RICHEST)], LONGEST_RACE) / 8

    seeds, crops = sum(map(len, farm.piles)), _crops(farm, other)
    bare, with_seeds = race(0), (race(seeds // 2) + race((seeds + 1) // 2)) / 2
    luck = TRACTOR_LUCK if farm.has_third_die() else 1
    enough = sum([hit for hit, crop in zip(HITS, crops, strict=False) if crop >= short])
    enough += DOUBLE_HIT * (crops[0] < short <= crops[0] + crops[1])
    return [
        bare,
        with_seeds,
        bare * USUAL_INCOME / earnings,
        with_seeds * USUAL_INCOME / earnings,
        luck * enough if short > 0 else 1.0,
        4 * luck * sum([hit * (bare - race(crop)) for hit, crop in zip(HITS, crops, strict=False)]),
        min(crops[0], 16) / 10,
        min(carrots, max([field.theft for field in other.buildings])) / 4,
        seeds / 12 * (other.family is Family.ICECREAM),
        earnings / 10,
        missing / 16,
        1 / missing,
        carrots / 12,
        float(not carrots),
        float(short <= 0),
        min(max(1 - short / 6, 0.0), 1.0),
        min(max(1 - short / 16, 0.0), 1.0),
        *built,
        *_piles(farm),
    ]


def _crops(farm: Farm, other: Farm) -> list[int]:
    """What each field would pay once it has been sown again, the most first."""
    crops = [
        len(pile) + 1 + min(field.extra_room, 2) + field.bonus + min(field.theft, other.carrots)
        for pile, field in zip(farm.piles, farm.buildings, strict=True)
    ]
    return sorted(crops, reverse=True)


@lru_cache(maxsize=4096)
def _estate(
    family: Family, fields: tuple[Buildings, ...], tools: tuple[AnyCard, ...], shelf: Shelf
) -> tuple[list[float], list[list[float]], Sequence[int]]:
    """The features of what is built; the race's table; and what each number of points costs in one turn."""
    types = {field.type for field in fields}
    wares = {
        (price, points)
        for card, price, points in shelf
        if points and card not in tools
        if card not in BUILDING_TYPES or None in types or BUILDING_TYPES[card] in types
    }
    if len(fields) < FIELDS:
        wares.add((FIELD_PRICE, FIELD_POINTS))
    offers = best_offers(frozenset(wares))
    bonuses = sorted([field.bonus for field in fields])
    thefts = [field.theft + (Card.TROLLEY in tools) if field.theft else 0 for field in fields]
    refills = [field.refill for field in fields if field.refill]
    sites = sum([field.type is None for field in fields])
    built = [
        *[float(family is each) for each in Family],
        *[float(tool in tools) for tool in (Card.TRACTOR, Card.SEED_BAG)],
        float(len(fields) > 3),
        float(len(fields) > 4),
        sites / 3,
        float(not sites),
        bonuses[-1] / 8,
        sum(bonuses[:-1]) / 8,
        max(thefts) / 4,
        (sum(thefts) - max(thefts)) / 4,
        sum(refills) / 4,
        float(len(refills) if Card.FERTILIZER in tools else 0),
        sum([field.extra_room for field in fields]) / 3,
        float(any(field.church for field in fields)),
    ]
    return built, turns_to_win(offers, USUAL_INCOME, GOALS[-1]), _prices(offers)


@lru_cache(maxsize=512)
def _prices(offers: tuple[tuple[int, int], ...]) -> list[int]:
    return [
        min([price for price, points in offers if points >= wanted], default=2 * RICHEST)
        for wanted in range(GOALS.stop)
    ]


def _piles(farm: Farm) -> list[float]:
    """Each is a sum over the piles, so one pile's worth can be found alone."""
    seeds = heaped = ripe = bonuses = thefts = exposed = sheltered = 0.0
    for pile, field in zip(farm.piles, farm.buildings, strict=True):
        if height := len(pile):
            seeds += height
            heaped += min(height, 10) ** 2
            sheltered += height * field.church
            if pile[-1] != GIANT_BUNNY:
                chance = CHANCES[pile[-1]]
                ripe += chance * height
                bonuses += chance * field.bonus
                thefts += chance * field.theft
            elif not field.church:
                exposed += height
    return [seeds / 12, heaped / 80, ripe, bonuses, 2 * thefts, exposed / 6, sheltered / 6]
