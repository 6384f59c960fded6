"""The race to the goal as a game for one: how many more turns a score and a purse need, buying well."""

from functools import lru_cache
from typing import TypeAlias

from game.rules.bunny.cards import RELIEF_CARROTS

Offer: TypeAlias = tuple[int, int]
"""A price and the points that it buys."""

RICHEST = 30
"""More carrots than this are counted as this many."""
BARE_ROUND = 0.3
"""The chance that a round brings no carrots."""
GOOD_ROUNDS = ((0.32, 0.56), (0.22, 1.4), (0.16, 3.16))
"""The chance of each other kind of round, and what it brings as a multiple of the mean."""


def good_rounds(income: int) -> list[tuple[float, int]]:
    return [(chance, max(1, round(multiple * income))) for chance, multiple in GOOD_ROUNDS]


@lru_cache(maxsize=512)
def best_offers(cards: frozenset[Offer]) -> tuple[Offer, ...]:
    """What a turn can buy, singly or with a second card at double, without any that a cheaper one beats."""
    pairs = {(price + 2 * second, points + more) for price, points in cards for second, more in cards}
    best: list[Offer] = []
    for price, points in sorted(cards | pairs, key=lambda offer: (offer[0], -offer[1])):
        if price <= RICHEST and (not best or points > best[-1][1]):
            best.append((max(price, 0), points))
    return tuple(best)


@lru_cache(maxsize=512)
def turns_to_win(offers: tuple[Offer, ...], income: int, goal: int) -> list[list[float]]:
    """Expected turns, by points missing and then by carrots held as a turn ends."""
    rounds = good_rounds(income)
    table = [[0.0] * (RICHEST + 1)]
    for missing in range(1, goal + 1):
        buying = [float(goal**2)] * (RICHEST + 1)
        for price, points in offers:
            buying[price:] = map(min, buying[price:], table[max(missing - points, 0)])
        turns, shopping = buying[:], buying[:]
        for carrots in range(RICHEST, -1, -1):
            lucky = 1 + sum(chance * shopping[min(carrots + gain, RICHEST)] for chance, gain in rounds)
            if carrots:
                turns[carrots] = min(lucky + BARE_ROUND * buying[carrots], lucky / (1 - BARE_ROUND))
            else:
                turns[carrots] = lucky + BARE_ROUND * shopping[RELIEF_CARROTS]
            shopping[carrots] = min(buying[carrots], turns[carrots])
        table.append(turns)
    return table
