"""Set-up, and drawing seeds from the deck."""

from __future__ import annotations

from itertools import compress
from typing import TYPE_CHECKING

from game.rules.bunny import turn
from game.rules.bunny.actions import Draw, Place
from game.rules.bunny.cards import FIELDS, FREE_BUILDINGS, SEEDS, STARTING_FIELDS
from game.rules.bunny.events import BuildingPlaced, FieldDealt, SeedDrawn
from game.rules.bunny.phase import Phase
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState

_DRAW_BY_SEED = tuple(Draw(seed) for seed in range(SEEDS.stop))
_PLACES = tuple(Place(field) for field in range(STARTING_FIELDS))


def draws(state: BunnyState) -> list[Draw]:
    return list(compress(_DRAW_BY_SEED, state.deck.stock))


def draw_refusal(state: BunnyState, draw: Draw) -> BunnyRefusal | None:
    return None if draw.seed in SEEDS and state.deck.stock[draw.seed] else BunnyRefusal.NOT_IN_DECK


def deal_to_field(state: BunnyState, draw: Draw) -> list[Event]:
    seat = state.roller
    farm = state.farms[seat]
    state.deck.stock[draw.seed] -= 1
    field = sum(map(len, farm.piles)) + len(farm.face_down)
    if field < STARTING_FIELDS:
        farm.piles[field] = (draw.seed,)
        return [FieldDealt(seat, field, draw.seed)]
    farm.face_down += (draw.seed,)
    if field == FIELDS - 1:
        state.roller = (seat + 1) % state.players
        if state.roller == 0:
            state.phase, state.player = Phase.PLACE, 0
    return [FieldDealt(seat, field, None)]


def places(state: BunnyState) -> tuple[Place, ...]:
    return _PLACES


def place_refusal(state: BunnyState, place: Place) -> BunnyRefusal | None:
    return state.field_refusal(state.roller, place.field)


def place_free_building(state: BunnyState, place: Place) -> list[Event]:
    seat = state.roller
    farm = state.farms[seat]
    card = FREE_BUILDINGS[farm.family]
    farm.buildings[place.field] = farm.buildings[place.field].plus(card)
    events: list[Event] = [BuildingPlaced(seat, card, place.field, state.hand_over(card))]
    if not turn.end_if_won(state, events):
        state.player = state.roller = (seat + 1) % state.players
        if state.roller == 0:
            turn.offer_draw(state, Phase.DRAW, events)
    return events


def draw_to_hand(state: BunnyState, draw: Draw) -> list[Event]:
    farm = state.farms[state.roller]
    state.deck.stock[draw.seed] -= 1
    farm.hand = tuple(sorted((*farm.hand, draw.seed)))
    events: list[Event] = [SeedDrawn(state.roller, draw.seed)]
    if len(farm.hand) < farm.hand_size():
        turn.restock(state, events)
    else:
        turn.after_full_hand(state, events)
    return events
