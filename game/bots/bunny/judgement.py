"""What the network makes of a game for two, and the purchase that it likes best."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from msgspec import Struct

from game.bots.bunny.features import (
    BUILDINGS,
    RICHEST,
    SCARCITY,
    SHORTFALLS,
    TALLEST,
    Field,
    Household,
    Part,
    Plot,
    Purse,
    Role,
    Shelf,
    Threat,
)
from game.bots.bunny.network import Network
from game.rules.bunny.actions import Build
from game.rules.bunny.cards import (
    FIELD_POINTS,
    FIELD_PRICE,
    FIELDS,
    HIDDEN_SEED,
    TOOLS,
    BuildingType,
    Card,
    CardNumbers,
)
from game.rules.bunny.farm import Farm
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

Pile: TypeAlias = tuple[int, int]
"""Its height and its top seed."""
BIG = {Card.BIG_WAREHOUSE, Card.BIG_GREENHOUSE, Card.SUPERMARKET, Card.BIG_FARMHOUSE}
OUT_OF_REACH = 10**6


class Estate(Struct, frozen=True):
    """What only a purchase changes about a farm."""

    household: Household
    plots: tuple[Plot, ...]
    missing: int
    winning_price: int

    @staticmethod
    def of(state: BunnyState, seat: int) -> "Estate":
        farm = state.farms[seat]
        role = Role.ROLLER if seat == state.roller else Role.RIVAL
        household = Household(role, farm.family, frozenset(tool for tool in TOOLS if tool in farm.tools))
        plots = tuple([plot_of(farm, field) for field in range(len(farm.piles))])
        return Estate(household, plots, state.setup.goal - farm.score, winning_price(state, farm))

    def parts(self, role: Role, piles: Sequence[Pile], carrots: int) -> list[Part]:
        fields = [
            Field(self.household.role, plot, min(height, TALLEST), top)
            for plot, (height, top) in zip(self.plots, piles, strict=True)
        ]
        shortfall = min(max(self.winning_price - carrots, SHORTFALLS[0]), SHORTFALLS[-1])
        enough = 0
        if 0 < shortfall < SHORTFALLS[-1]:
            crops = sorted([field.plot.reach(field.height) for field in fields])
            enough = (sum(crops[-2:]) >= shortfall) + min(sum([crop >= shortfall for crop in crops]), 3)
        return [*fields, Purse(role, self.missing, min(carrots, RICHEST)), Threat(role, shortfall, enough)]


def plot_of(farm: Farm, field: int) -> Plot:
    built = farm.buildings[field]
    bonus, big = built.bonus + farm.fertilizer_bonus(field), not BIG.isdisjoint(built.cards)
    return Plot(built.type, bonus, farm.theft(field), built.refill, built.extra_room, big)


def piles_of(farm: Farm) -> tuple[Pile, ...]:
    return tuple([(len(pile), pile[-1] if pile else HIDDEN_SEED) for pile in farm.piles])


def shelves(state: BunnyState) -> list[Shelf]:
    return [
        Shelf(Role.ROLLER, card, left) for card in BUILDINGS if (left := state.supply[card]) < len(SCARCITY)
    ]


def winning_price(state: BunnyState, farm: Farm) -> int:
    """The fewest carrots with which it could win in one turn, without knocking anything down."""
    missing = state.setup.goal - farm.score
    return min([price for price, points in _offers(state, farm) if points >= missing], default=OUT_OF_REACH)


def _offers(state: BunnyState, farm: Farm) -> Iterator[tuple[int, int]]:
    """The price and points of each purchase, and of each pair, whose second costs double."""
    cards, supply = state.cards, state.supply
    types = [built.type for built in farm.buildings]
    yield from [(FIELD_PRICE, FIELD_POINTS), (3 * FIELD_PRICE, 2 * FIELD_POINTS)][: FIELDS - len(types)]
    yield from [
        (cards[tool].price, cards[tool].points) for tool in TOOLS if supply[tool] and tool not in farm.tools
    ]
    stock = tuple([(card, cards[card], min(supply[card], 2)) for card in BUILDINGS if supply[card]])
    yield from _building_offers(stock, frozenset(types), types.count(None))


@lru_cache(maxsize=1024)
def _building_offers(
    stock: tuple[tuple[Card, CardNumbers, int], ...], types: frozenset[BuildingType | None], sites: int
) -> set[tuple[int, int]]:
    """`stock` has each card's copies, `types` are those built, and `sites` is the number of bare fields."""

    def fit(*cards: Card) -> bool:
        return len({card.type for card in cards if card.type} - types) <= sites

    singles = {(numbers.price, numbers.points) for card, numbers, _ in stock if fit(card)}
    return singles | {
        (first.price + 2 * second.price, first.points + second.points)
        for (card, first, copies), (other, second, _) in product(stock, repeat=2)
        if (card is not other or copies > 1) and fit(card, other)
    }


def parts_of(state: BunnyState, role: Role) -> list[Part]:
    parts: list[Part] = [*shelves(state)]
    for seat, each in ((state.roller, role), (1 - state.roller, Role.RIVAL)):
        farm, estate = state.farms[seat], Estate.of(state, seat)
        parts += [estate.household, *estate.parts(each, piles_of(farm), farm.carrots)]
    return parts


def winning_chance(state: BunnyState, network: Network) -> float:
    """The roller's, if its turn ends here. A game that is won counts for more than any chance."""
    return 2.0 if state.winner is not None else network.chance(network.weighed(parts_of(state, Role.ROLLER)))


def best_purchase(state: BunnyState, network: Network) -> Action:
    """Alone, or with a second after it. That is tried after each card, on the field where it does best."""
    positions = _after_each(state, state.legal_actions())
    chances = {purchase: winning_chance(after, network) for purchase, after in positions.items()}
    firsts = {
        purchase.card if isinstance(purchase, Build) else purchase: purchase
        for purchase in sorted(chances, key=chances.__getitem__)
        if positions[purchase].phase is Phase.PURCHASE
    }
    for first in firsts.values() if max(chances.values()) <= 1 else ():
        seconds = _after_each(positions[first], positions[first].legal_actions())
        chances[first] = max([winning_chance(after, network) for after in seconds.values()])
    return max(chances, key=chances.__getitem__)


def _after_each(state: BunnyState, purchases: Iterable[Action]) -> dict[Action, BunnyState]:
    """The positions that they lead to. It skips repeats, and whatever knocks down as much as it builds."""
    farm, positions, tried = state.farms[state.roller], {}, set()
    for purchase in purchases:
        if isinstance(purchase, Build):
            card, field = purchase.card, purchase.field
            lost = state.demolition(card, field)
            key = card, purchase.payer, farm.buildings[field], farm.piles[field]
            if key in tried or (lost and lost.points >= state.cards[card].points):
                continue
            tried.add(key)
        after = positions[purchase] = state.copy()
        after.farms[state.roller].face_down = (HIDDEN_SEED,) * len(farm.face_down)
        after.apply(purchase)
    return positions
