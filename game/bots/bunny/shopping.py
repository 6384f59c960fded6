"""What each purchase would do for the farm."""

from collections.abc import Iterable

from msgspec import Struct

from game.bots.bunny.income import harvest_extras, income
from game.bots.bunny.outlook import Outlook
from game.rules.bunny.actions import Build, Buy, Expand
from game.rules.bunny.cards import FIELD_POINTS, GIANT_BUNNY
from game.rules.bunny.farm import NO_BUILDINGS, Farm
from game.rules.interface import Action

POINT_WORTH = 4.05
HOPE_OF_RELIEF = 0.55
SITE_WORTH = 0.55
LAST_SITE_WORTH = 0.95


class Deal(Struct, frozen=True):
    cost: int
    points: int
    benefit: float
    """Carrots that it should bring in before the game ends."""

    def plus(self, other: "Deal") -> "Deal":
        return Deal(self.cost + other.cost, self.points + other.points, self.benefit + other.benefit)


def purse_worth(points_missing: int, carrots: int) -> float:
    """Points and carrots at their plain worth. An empty purse may earn the relief."""
    return (carrots or HOPE_OF_RELIEF) - POINT_WORTH * points_missing


def deals(outlook: Outlook, purchases: Iterable[Action]) -> dict[Action, Deal]:
    state = outlook.state
    before = _future(outlook, outlook.farm)
    found = {}
    for purchase in purchases:
        farm = outlook.farm.copy()
        cost, points, at_once = 0, 0, 0.0
        match purchase:
            case Build(card, field, payer):
                lost = state.demolition(card, field)
                cost = state.price(card) - (payer is not None)
                points = state.cards[card].points - (lost.points if lost else 0)
                farm.buildings[field] = farm.buildings[field].plus(card)
                at_once = _next_harvest_gain(outlook, farm, field) - (
                    0 if payer is None else outlook.stakes[payer]
                )
            case Buy(card):
                cost = state.price(card) - farm.windfall(card)
                points = state.cards[card].points
                farm.tools += (card,)
            case Expand():
                cost, points, at_once = state.field_price(), FIELD_POINTS, outlook.seed_worth
                farm.piles.append(())
                farm.buildings.append(NO_BUILDINGS)
        found[purchase] = Deal(cost, points, at_once + _future(outlook, farm) - before)
    return found


def _next_harvest_gain(outlook: Outlook, improved: Farm, field: int) -> float:
    """What a new building should add to the pile that is on its field now."""
    pile, weights = improved.piles[field], outlook.weights
    if not pile or pile[-1] == GIANT_BUNNY:
        return 0
    added = harvest_extras(improved, field, weights) - harvest_extras(outlook.farm, field, weights)
    return added * outlook.later_chance(outlook.seat, pile[-1])


def _future(outlook: Outlook, farm: Farm) -> float:
    """Income to come, and the worth of having fields free for another type of building."""
    sites = sum(buildings.type is None for buildings in farm.buildings)
    freedom = (SITE_WORTH * sites + LAST_SITE_WORTH * (sites > 0)) * min(outlook.rounds_left, 2) / 2
    return outlook.rounds_left * income(farm, outlook.state.players, outlook.weights) + freedom
