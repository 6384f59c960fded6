"""The printed game for two and the network's parts, worked out by the real rules and numbered for lookup."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots.bunny import features
from game.bots.bunny.features import BUILDINGS, Field, Household, Part, Purse, Role, Shelf, Threat
from game.bots.bunny.judgement import plot_of
from game.rules.bunny.cards import FREE_BUILDINGS, GOALS, TOOLS, TOTALS, BuildingType, Card, Family
from game.rules.bunny.farm import NO_BUILDINGS, Buildings, Farm
from game.rules.bunny.setup import BunnySetup
from tools.bots.tables import dealt

CARDS = [*BUILDINGS, *TOOLS]
FAMILIES = list(Family)
TYPES = [None, *BuildingType]
TOOL_SETS = [
    frozenset(tool for bit, tool in enumerate(TOOLS) if bits >> bit & 1) for bits in range(2 ** len(TOOLS))
]

_HOUSE = dealt("bunny", 2, 0)
assert isinstance(_HOUSE, BunnySetup)
PRICE = np.array([_HOUSE.cards[card].price for card in CARDS])
POINTS = np.array([_HOUSE.cards[card].points for card in CARDS])
COPIES = np.array([_HOUSE.cards[card].copies for card in CARDS])
HIGHEST_GOAL = _HOUSE.reachable_goals()[-1]
TYPE = np.array([TYPES.index(card.type) for card in CARDS])
FREE_BUILDING = np.array([CARDS.index(FREE_BUILDINGS[family]) for family in FAMILIES])


def counted(cards: Iterable[object]) -> tuple[int, ...]:
    """How many of each of `CARDS`."""
    return tuple(map([*cards].count, CARDS))


def _every_stack() -> dict[tuple[int, ...], Buildings]:
    found, waiting = {}, [NO_BUILDINGS]
    while waiting:
        stack = waiting.pop()
        if (key := counted(stack.cards)) not in found and all(key <= COPIES):
            found[key] = stack
            waiting += map(stack.plus, BUILDINGS)
    return found


def _farm(family: Family, tools: frozenset[Card], stack: Buildings = NO_BUILDINGS) -> Farm:
    return Farm(family, [()], [stack], tools=tuple(tools))


_STACKS = _every_stack()
STACK_NUMBERS = {key: number for number, key in enumerate(_STACKS)}
"""A stack is all that stands on one field. Number 0 is nothing."""
STACK_CARDS = np.array([*_STACKS])
STACK_TYPE = np.array([TYPES.index(stack.type) for stack in _STACKS.values()])
STACK_PLUS = np.array(
    [
        [STACK_NUMBERS.get(counted(stack.plus(card).cards), -1) for card in BUILDINGS]
        for stack in _STACKS.values()
    ]
)

_plots = [[plot_of(_farm(FAMILIES[0], tools, stack), 0) for tools in TOOL_SETS] for stack in _STACKS.values()]
_PLOTS = {plot: number for number, plot in enumerate(dict.fromkeys(plot for row in _plots for plot in row))}
PLOT = np.array([[_PLOTS[plot] for plot in row] for row in _plots])
"""By stack and set of tools."""
BONUS, THEFT, REFILL, ROOM, REACH = np.array(
    [(plot.bonus, plot.theft, plot.refill, plot.room, plot.reach(0)) for plot in _PLOTS]
).T.copy()
HAND_SIZE = np.array([[_farm(family, tools).hand_size() for tools in TOOL_SETS] for family in FAMILIES])

PARTS: list[Part] = []
"""A part's number is its place here, plus 1. Number 0 is no part."""


def _numbered(make: Callable[..., Part], *choices: Iterable[Any]) -> NDArray[np.int32]:
    """The number of each part of a kind, by the places of its arguments among the choices."""
    axes, first = [[*each] for each in choices], len(PARTS) + 1
    PARTS.extend(make(*arguments) for arguments in product(*axes))
    return np.arange(first, len(PARTS) + 1, dtype=np.int32).reshape([*map(len, axes)])


ROLES = (Role.ROLLER, Role.RIVAL, Role.SHOPPER)
ROLLER, RIVAL, SHOPPER = range(len(ROLES))
FIELD = _numbered(Field, ROLES[:SHOPPER], _PLOTS, range(features.TALLEST + 1), TOTALS)
PURSE = _numbered(Purse, ROLES, range(GOALS.stop), range(features.RICHEST + 1))
THREAT = _numbered(Threat, ROLES, features.SHORTFALLS, range(5))
HOUSEHOLD = _numbered(Household, ROLES[:SHOPPER], FAMILIES, TOOL_SETS)
SHELF = _numbered(Shelf, [Role.ROLLER], BUILDINGS, range(len(features.SCARCITY)))[0]
