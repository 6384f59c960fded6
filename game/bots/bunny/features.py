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
SCARCE = (Card.TRACTOR, Card.FARMHOUSE, Card.BIG_FARMHOUSE, Card.CANNING_FACTORY, Card.CHURCH)


def features(state: BunnyState, seat: int) -> list[float]:
    cards, supply = state.cards, state.supply
    shelf = tuple([(card, cards[card].price, cards[card].points) for card in supply if supply[card]])
    own, rival = [_farm(state.farms[each], state.setup.goal, shelf) for each in (seat, 1 - seat)]
    # A lead counts for more as the end comes near.
    leads = [(rival[at] - own[at]) / sqrt(0.2 + own[at] + rival[at]) for at in (0, 1)]
    return [1.0, *leads, *[min(supply[card], 3) / 3 for card in SCARCE], *own, *rival]


def _farm(farm: Farm, goal: int, shelf: Shelf) -> list[float]:
    """The first two are guesses at the time that it needs to win."""
    missing, carrots = min(max(goal - farm.score, 1), goal), min(farm.carrots, RICHEST)
    built, turns, prices = _estate(farm.family, tuple(farm.buildings), farm.tools, shelf)
    race = min(turns[missing][carrots], LONGEST_RACE) / 8
    short, earnings = prices[missing] - carrots, income(farm, 2, HARD[2])
    return [
        race,
        race * USUAL_INCOME / earnings,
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
