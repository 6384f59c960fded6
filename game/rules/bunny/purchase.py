"""Spending carrots on buildings, tools and fields."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from game.rules.bunny import turn
from game.rules.bunny.actions import Build, Buy, Done, Expand, Purchase
from game.rules.bunny.aftermath import victim_refusal, victims
from game.rules.bunny.cards import FIELD_POINTS, FIELDS, AnyCard, BuildingType, Family
from game.rules.bunny.events import (
    BuildingBought,
    BuildingsDemolished,
    CarrotTaken,
    FieldBought,
    ScarecrowPaid,
    ToolBought,
)
from game.rules.bunny.farm import NO_BUILDINGS
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState

_DONE = Done()
_EXPAND = Expand()


class Shop(Struct, frozen=True):
    """Every purchase of a game's cards, made once."""

    buys: list[Buy]
    builds: dict[AnyCard, list[Build]]
    markets: list[AnyCard]


@lru_cache(maxsize=8)
def shop_of(cards: tuple[AnyCard, ...]) -> Shop:
    return Shop(
        [Buy(card) for card in cards if card.is_tool],
        {card: [Build(card, field) for field in range(FIELDS)] for card in cards if not card.is_tool},
        [card for card in cards if card.type is BuildingType.MARKET],
    )


def purchases(state: BunnyState) -> list[Purchase]:
    legal: list[Purchase] = [_DONE]
    if not _expand_refusal(state):
        legal.append(_EXPAND)
    if state.first_purchase is None:
        legal += [buy for buy in state.shop.buys if not _buy_refusal(state, buy.card)]
    if not isinstance(state.first_purchase, Expand):
        legal += _builds(state)
    return legal


def _builds(state: BunnyState) -> list[Build]:
    farm = state.farms[state.roller]
    fields = len(farm.piles)
    legal = []
    # A second building costs double. Halving the purse once is quicker than asking each price.
    purse = farm.carrots // 2 if state.first_purchase else farm.carrots
    for card, builds in state.shop.builds.items():
        if state.cards[card].price <= purse and state.supply[card]:
            legal += builds[:fields]
    if farm.family is Family.CHOCOLATE:
        payers = victims(state, state.roller)
        for card in state.shop.markets:
            if state.supply[card] and 0 < state.price(card) <= farm.carrots + 1:
                legal += [Build(card, field, payer) for field in range(fields) for payer in payers]
    return legal


def purchase_refusal(state: BunnyState, purchase: Purchase) -> BunnyRefusal | None:
    match purchase:
        case Build():
            return _build_refusal(state, purchase)
        case Buy():
            return _buy_refusal(state, purchase.card) if purchase.card.is_tool else BunnyRefusal.NOT_A_TOOL
        case Expand():
            return _expand_refusal(state)
    return None


def _expand_refusal(state: BunnyState) -> BunnyRefusal | None:
    farm = state.farms[state.roller]
    if isinstance(state.first_purchase, Build):
        return BunnyRefusal.ONLY_ANOTHER_BUILDING
    if not farm.face_down:
        return BunnyRefusal.NO_FIELD_LEFT
    if farm.carrots < state.field_price():
        return BunnyRefusal.TOO_FEW_CARROTS
    return None


def _buy_refusal(state: BunnyState, card: AnyCard) -> BunnyRefusal | None:
    farm = state.farms[state.roller]
    if isinstance(state.first_purchase, Build):
        return BunnyRefusal.ONLY_ANOTHER_BUILDING
    if isinstance(state.first_purchase, Expand):
        return BunnyRefusal.ONLY_ANOTHER_FIELD
    if card in farm.tools:
        return BunnyRefusal.TOOL_ALREADY_OWNED
    if not state.supply[card]:
        return BunnyRefusal.SOLD_OUT
    if farm.carrots < state.price(card):
        return BunnyRefusal.TOO_FEW_CARROTS
    return None


def _build_refusal(state: BunnyState, build: Build) -> BunnyRefusal | None:
    if build.card.is_tool:
        return BunnyRefusal.NOT_A_BUILDING
    if isinstance(state.first_purchase, Expand):
        return BunnyRefusal.ONLY_ANOTHER_FIELD
    if not state.supply[build.card]:
        return BunnyRefusal.SOLD_OUT
    if refusal := state.field_refusal(state.roller, build.field):
        return refusal
    if build.payer is not None and (refusal := _payer_refusal(state, build.card, build.payer)):
        return refusal
    if state.farms[state.roller].carrots + (build.payer is not None) < state.price(build.card):
        return BunnyRefusal.TOO_FEW_CARROTS
    return None


def _payer_refusal(state: BunnyState, card: AnyCard, payer: int) -> BunnyRefusal | None:
    if state.farms[state.roller].family is not Family.CHOCOLATE:
        return BunnyRefusal.ONLY_CHOCOLATE
    if card.type is not BuildingType.MARKET:
        return BunnyRefusal.ONLY_FOR_MARKETS
    if not state.price(card):
        return BunnyRefusal.NOTHING_TO_PAY
    return victim_refusal(state, state.roller, payer)


def make_purchase(state: BunnyState, purchase: Purchase) -> list[Event]:
    events: list[Event] = []
    match purchase:
        case Build():
            _build(state, purchase, events)
        case Buy():
            _buy(state, purchase.card, events)
        case Expand():
            _expand(state, events)
    if turn.end_if_won(state, events):
        return events
    if state.first_purchase is None and isinstance(purchase, Build | Expand):
        state.first_purchase = purchase
    else:
        turn.end_turn(state, events)
    return events


def _build(state: BunnyState, build: Build, events: list[Event]) -> None:
    seat, card, field = state.roller, build.card, build.field
    farm = state.farms[seat]
    if demolition := demolition_by(state, card, field):
        farm.score -= demolition.points
        for lost in demolition.cards:
            state.supply[lost] += 1
        events.append(demolition)
    if build.payer is not None:
        state.farms[build.payer].carrots -= 1
        farm.carrots += 1
        events.append(CarrotTaken(seat, build.payer))
    price = state.price(card)
    farm.carrots -= price
    farm.buildings[field] = farm.buildings[field].plus(card)
    events.append(BuildingBought(seat, card, field, price, state.hand_over(card)))


def demolition_by(state: BunnyState, card: AnyCard, field: int) -> BuildingsDemolished | None:
    lost = state.farms[state.roller].buildings[field].demolished_by(card)
    return BuildingsDemolished(state.roller, field, lost, state.points(lost)) if lost else None


def _buy(state: BunnyState, tool: AnyCard, events: list[Event]) -> None:
    farm = state.farms[state.roller]
    price = state.price(tool)
    farm.carrots -= price
    farm.tools += (tool,)
    events.append(ToolBought(state.roller, tool, price, state.hand_over(tool)))
    if carrots := farm.windfall(tool):
        farm.carrots += carrots
        events.append(ScarecrowPaid(state.roller, carrots, tool))


def _expand(state: BunnyState, events: list[Event]) -> None:
    farm = state.farms[state.roller]
    field, seed, price = len(farm.piles), farm.face_down[0], state.field_price()
    farm.carrots -= price
    farm.face_down = farm.face_down[1:]
    farm.piles.append((seed,))
    farm.buildings.append(NO_BUILDINGS)
    farm.score += FIELD_POINTS
    events.append(FieldBought(state.roller, field, seed, price, FIELD_POINTS))
