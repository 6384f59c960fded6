"""The harvest and the purchases of a game for two, on arrays. A test holds them to the real rules."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from game.bots.bunny.features import BUILDINGS, RICHEST, SCARCITY, SHORTFALLS, TALLEST
from game.bots.bunny.judgement import OUT_OF_REACH
from game.rules.bunny.cards import (
    FIELD_POINTS,
    FIELD_PRICE,
    FIELDS,
    HIDDEN_SEED,
    RELIEF_CARROTS,
    BuildingType,
    Card,
    Family,
)
from tools.bots.bunny import catalogue as the

Function = TypeVar("Function", bound=Callable[..., object])
Farms: TypeAlias = NDArray[Any]
"""Two of `FARM`, the roller's first."""

FARM = np.dtype(
    [(name, np.int32) for name in ("family", "tools", "missing", "carrots", "winning_price", "fields")]
    + [(name, np.int16, FIELDS) for name in ("stack", "plot", "height", "top")]
    + [("cards", np.int8, len(the.CARDS))],
    align=True,
)
FIRST_TOOL, NEW_FIELD = len(BUILDINGS), len(the.CARDS)
"""Wares are numbered as the cards are, and a field comes last."""
SCARECROW, CHOCOLATE = the.CARDS.index(Card.SCARECROW), the.FAMILIES.index(Family.CHOCOLATE)
MARKET, FARMHOUSE, CHURCH = map(the.TYPES.index, map(BuildingType, ("market", "farmhouse", "church")))
LEAST_SHORT, MOST_SHORT, PLENTY = SHORTFALLS[0], SHORTFALLS[-1], len(SCARCITY)
MOST_PARTS = 2 * (FIELDS + 3) + len(BUILDINGS)


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(function, nogil=True, fastmath=True, error_model="numpy"))


@compiled
def supply(farms: Farms, card: int) -> int:
    return int(the.COPIES[card] - farms[0].cards[card] - farms[1].cards[card])


@compiled
def harvest(farms: Farms, total: int, eaten: bool) -> None:
    """A refilled field's top seed is not yet known."""
    harvested, own_theft, rivals_theft = False, 0, 0
    for side in range(2):
        farm = farms[side]
        for field in range(farm.fields):
            plot = farm.plot[field]
            if not farm.height[field] or farm.top[field] != total:
                continue
            if not eaten:
                farm.carrots += farm.height[field] + the.BONUS[plot]
                harvested |= not side
                own_theft += the.THEFT[plot] * (1 - side)
                rivals_theft += the.THEFT[plot] * side
                farm.height[field], farm.top[field] = the.REFILL[plot], HIDDEN_SEED
            elif the.STACK_TYPE[farm.stack[field]] != CHURCH:
                farm.height[field], farm.top[field] = 0, HIDDEN_SEED
    loot = min(own_theft, farms[1].carrots)
    loot -= min(rivals_theft, farms[0].carrots + loot)
    farms[0].carrots += loot
    farms[1].carrots -= loot
    if not harvested and not farms[0].carrots:
        farms[0].carrots = RELIEF_CARROTS


@compiled
def buy(farms: Farms, ware: int, field: int, multiple: int) -> bool:
    """It changes nothing if the purchase is illegal, or knocks down as much as it builds."""
    farm = farms[0]
    price = multiple * (FIELD_PRICE if ware == NEW_FIELD else the.PRICE[ware])
    taken = int(
        ware < FIRST_TOOL and the.TYPE[ware] == MARKET and farm.family == CHOCOLATE and farms[1].carrots > 0
    )
    if farm.carrots + taken < price or (
        farm.fields == FIELDS if ware == NEW_FIELD else not supply(farms, ware)
    ):
        return False
    if ware == NEW_FIELD:
        farm.height[farm.fields] = 1
        farm.fields += 1
        farm.missing -= FIELD_POINTS
    elif ware >= FIRST_TOOL:
        if farm.cards[ware]:
            return False
        farm.cards[ware] = 1
        farm.tools |= 1 << ware - FIRST_TOOL
        farm.missing -= the.POINTS[ware]
        for card in range(FIRST_TOOL):
            farm.carrots += farm.cards[card] * (ware == SCARECROW and the.TYPE[card] == FARMHOUSE)
    elif not build(farm, ware, field):
        return False
    farm.carrots += taken - price
    farms[1].carrots -= taken
    take_stock(farms)
    return True


@compiled
def build(farm: Any, card: int, field: int) -> bool:
    before, after = farm.stack[field], the.STACK_PLUS[farm.stack[field], card]
    points = 0
    for each in range(FIRST_TOOL):
        points += (the.STACK_CARDS[after, each] - the.STACK_CARDS[before, each]) * the.POINTS[each]
    if points > 0:
        for each in range(FIRST_TOOL):
            farm.cards[each] += the.STACK_CARDS[after, each] - the.STACK_CARDS[before, each]
        farm.stack[field] = after
        farm.missing -= points
    return points > 0


@compiled
def take_stock(farms: Farms) -> None:
    """Work out again what follows from the cards."""
    for farm in farms:
        for field in range(farm.fields):
            farm.plot[field] = the.PLOT[farm.stack[field], farm.tools]
        farm.winning_price = _winning_price(farms, farm)


@compiled
def _winning_price(farms: Farms, farm: Any) -> int:
    best, types, sites = OUT_OF_REACH, 1, 0
    for field in range(farm.fields):
        types |= 1 << the.STACK_TYPE[farm.stack[field]]
        sites += not the.STACK_TYPE[farm.stack[field]]
    if farm.missing <= min(FIELDS - farm.fields, 2) * FIELD_POINTS:
        best = FIELD_PRICE if farm.missing <= FIELD_POINTS else 3 * FIELD_PRICE
    for card in range(NEW_FIELD):
        new = 1 - (types >> the.TYPE[card] & 1)
        if not supply(farms, card) or new > sites or (card >= FIRST_TOOL and farm.cards[card]):
            continue
        if the.POINTS[card] >= farm.missing:
            best = min(best, the.PRICE[card])
        for other in range(FIRST_TOOL if card < FIRST_TOOL else 0):
            if the.POINTS[card] + the.POINTS[other] >= farm.missing and supply(farms, other) > (
                other == card
            ):
                another = 1 - ((types | 1 << the.TYPE[card]) >> the.TYPE[other] & 1)
                if new + another <= sites:
                    best = min(best, the.PRICE[card] + 2 * the.PRICE[other])
    return best


@compiled
def parts_of(farms: Farms, role: int) -> NDArray[np.int32]:
    parts = np.zeros(MOST_PARTS, np.int32)
    for side in range(2):
        farm, at, seen_as = farms[side], side * (FIELDS + 3), the.RIVAL if side else role
        shortfall = min(max(farm.winning_price - farm.carrots, LEAST_SHORT), MOST_SHORT)
        best = second = alone = 0
        for field in range(farm.fields):
            plot, height = farm.plot[field], min(farm.height[field], TALLEST)
            parts[at + 3 + field] = the.FIELD[side, plot, height, farm.top[field]]
            crop = height + the.REACH[plot]
            best, second, alone = max(best, crop), max(second, min(best, crop)), alone + (crop >= shortfall)
        enough = ((best + second >= shortfall) + min(alone, 3)) * (0 < shortfall < MOST_SHORT)
        parts[at] = the.HOUSEHOLD[side, farm.family, farm.tools]
        parts[at + 1] = the.PURSE[seen_as, farm.missing, min(farm.carrots, RICHEST)]
        parts[at + 2] = the.THREAT[seen_as, shortfall - LEAST_SHORT, enough]
    for card in range(FIRST_TOOL):
        if supply(farms, card) < PLENTY:
            parts[2 * (FIELDS + 3) + card] = the.SHELF[card, supply(farms, card)]
    return parts
