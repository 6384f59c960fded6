"""Sowing a hand on the fields of every farm."""

from __future__ import annotations

from itertools import compress
from typing import TYPE_CHECKING

from game.rules.bunny import turn
from game.rules.bunny.actions import Sow
from game.rules.bunny.cards import FIELDS, MAX_PLAYERS, SEEDS
from game.rules.bunny.events import SeedSown
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState

_SOWS = {
    seed: [[Sow(seed, seat, field) for field in range(FIELDS)] for seat in range(MAX_PLAYERS)]
    for seed in SEEDS
}


def sows(state: BunnyState) -> list[Sow]:
    legal: list[Sow] = []
    for seed in dict.fromkeys(state.farms[state.roller].hand):
        on_farm = _SOWS[seed]
        for seat, room in enumerate(state.room):
            legal += compress(on_farm[seat], room)
    return legal


def sow_refusal(state: BunnyState, sow: Sow) -> BunnyRefusal | None:
    if sow.seed not in state.farms[state.roller].hand:
        return BunnyRefusal.NOT_IN_HAND
    if refusal := state.field_refusal(sow.seat, sow.field):
        return refusal
    if not state.room[sow.seat][sow.field]:
        return BunnyRefusal.FIELD_FULL
    return None


def sow_seed(state: BunnyState, sow: Sow) -> list[Event]:
    farm = state.farms[state.roller]
    place = farm.hand.index(sow.seed)
    farm.hand = farm.hand[:place] + farm.hand[place + 1 :]
    state.farms[sow.seat].piles[sow.field] += (sow.seed,)
    state.room[sow.seat][sow.field] -= 1
    events: list[Event] = [SeedSown(state.roller, sow.seed, sow.seat, sow.field)]
    if not farm.hand or not any(map(any, state.room)):
        turn.end_sowing(state, events)
    return events
