"""What a total harvests on every farm, or what the Giant Bunny eats."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from game.rules.bunny import turn
from game.rules.bunny.cards import Card
from game.rules.bunny.events import BonusPaid, FieldEaten, FieldHarvested, FieldSaved, HarvestShared
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState


class Crop(Struct, frozen=True):
    """All that one total does before the Markets and Greenhouses act."""

    total: int
    giant_bunny: bool
    fields: list[tuple[int, int]]
    """The seat and number of each field that is emptied, clockwise from the roller."""
    carrots: list[int]
    """What each seat gains, with bonuses and after the share."""
    events: list[Event]


def crop_of(state: BunnyState, total: int, partner: int | None) -> Crop:
    crop = Crop(total, total == state.giant_bunny, [], [0] * state.players, [])
    rollers_seeds = 0
    for seat in (*range(state.roller, state.players), *range(state.roller)):
        for field, seeds in enumerate(state.farms[seat].piles):
            if not seeds or seeds[-1] != total:
                continue
            if crop.giant_bunny:
                _add_eaten_field(crop, state, seat, field)
            else:
                _add_harvested_field(crop, state, seat, field)
                rollers_seeds += len(seeds) if seat == state.roller else 0
    if partner is not None and (share := rollers_seeds // 2):
        crop.carrots[state.roller] -= share
        crop.carrots[partner] += share
        crop.events.append(HarvestShared(state.roller, partner, share))
    return crop


def _add_eaten_field(crop: Crop, state: BunnyState, seat: int, field: int) -> None:
    farm = state.farms[seat]
    if farm.buildings[field].church:
        crop.events.append(FieldSaved(seat, field, farm.buildings[field].credited("shelter", Card.CHURCH)))
    else:
        crop.fields.append((seat, field))
        crop.events.append(FieldEaten(seat, field, farm.piles[field]))


def _add_harvested_field(crop: Crop, state: BunnyState, seat: int, field: int) -> None:
    farm = state.farms[seat]
    crop.fields.append((seat, field))
    crop.events.append(FieldHarvested(seat, field, farm.piles[field]))
    for card, carrots in farm.buildings[field].payers:
        crop.events.append(BonusPaid(seat, field, card, carrots))
    if fertilizer := farm.fertilizer_bonus(field):
        paid = ((tool, tool.effects.refill_bonus) for tool in farm.tools)
        crop.events.extend(BonusPaid(seat, field, tool, carrots) for tool, carrots in paid if carrots)
    crop.carrots[seat] += len(farm.piles[field]) + farm.buildings[field].bonus + fertilizer


def reap(state: BunnyState, total: int, partner: int | None) -> list[Event]:
    crop = crop_of(state, total, partner)
    for farm, carrots in zip(state.farms, crop.carrots, strict=True):
        farm.carrots += carrots
    state.roller_harvested = state.biscuit_has_taken = False
    for seat, field in crop.fields:
        farm = state.farms[seat]
        state.deck.discard(farm.piles[field])
        farm.piles[field] = ()
        if not crop.giant_bunny:
            state.roller_harvested |= seat == state.roller
            if farm.buildings[field].theft:
                state.markets += ((seat, field),)
            if farm.buildings[field].refill:
                state.greenhouses += ((seat, field),)
    turn.next_market(state, crop.events)
    return crop.events
