"""The order of play. Each function moves the game on to its next question, adding what happens on the way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.bunny.cards import GIANT_BUNNY, RELIEF_CARROTS, Family
from game.rules.bunny.events import (
    DeckReshuffled,
    FieldCleared,
    GameWon,
    LeftoversDiscarded,
    ReliefPaid,
    SeedShortage,
    TurnEnded,
    TurnStarted,
)
from game.rules.bunny.phase import Phase
from game.rules.interface import CHANCE, Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState


def start_turn(state: BunnyState, seat: int, events: list[Event]) -> None:
    state.roller = seat
    state.round += seat == 0
    state.giant_bunny = GIANT_BUNNY
    state.dice = ()
    state.room = [[1] * len(farm.piles) for farm in state.farms]
    state.room[seat] = [1 + buildings.extra_room for buildings in state.farms[seat].buildings]
    state.phase, state.player = Phase.SOW, seat
    events.append(TurnStarted(seat, state.round))


def end_sowing(state: BunnyState, events: list[Event]) -> None:
    farm = state.farms[state.roller]
    if farm.hand:
        events.append(LeftoversDiscarded(state.roller, farm.hand))
        state.deck.discard(farm.hand)
        farm.hand = ()
    state.phase = Phase.BUNNY if farm.family is Family.ICECREAM else Phase.HARVEST


def next_market(state: BunnyState, events: list[Event]) -> None:
    while state.markets:
        owner, _ = state.markets[0]
        if any(farm.carrots for seat, farm in enumerate(state.farms) if seat != owner):
            state.phase, state.player = Phase.STEAL, owner
            return
        state.markets = state.markets[1:]
    next_greenhouse(state, events)


def next_greenhouse(state: BunnyState, events: list[Event]) -> None:
    if not state.greenhouses:
        start_purchase(state, events)
        return
    owner, field = state.greenhouses[0]
    state.refill_left = state.farms[owner].buildings[field].refill
    if (
        state.farms[owner].family is Family.BISCUIT
        and not state.biscuit_has_taken
        and any(any(farm.piles) for seat, farm in enumerate(state.farms) if seat != owner)
    ):
        state.phase, state.player = Phase.TAKE, owner
    else:
        continue_refill(state, events)


def continue_refill(state: BunnyState, events: list[Event]) -> None:
    if state.refill_left:
        offer_draw(state, Phase.REFILL, events)
    else:
        state.greenhouses = state.greenhouses[1:]
        next_greenhouse(state, events)


def start_purchase(state: BunnyState, events: list[Event]) -> None:
    farm = state.farms[state.roller]
    if not state.roller_harvested and not farm.carrots:
        farm.carrots = RELIEF_CARROTS
        events.append(ReliefPaid(state.roller, RELIEF_CARROTS))
    state.phase, state.player = Phase.PURCHASE, state.roller


def end_if_won(state: BunnyState, events: list[Event]) -> bool:
    score = state.farms[state.roller].score
    if score < state.setup.goal:
        return False
    state.phase, state.player, state.winner = Phase.OVER, None, state.roller
    events.append(GameWon(state.roller, score))
    return True


def end_turn(state: BunnyState, events: list[Event]) -> None:
    state.first_purchase = None
    events.append(TurnEnded(state.roller, state.farms[state.roller].hand_size()))
    offer_draw(state, Phase.DRAW, events)


def after_full_hand(state: BunnyState, events: list[Event]) -> None:
    next_seat = (state.roller + 1) % state.players
    if state.farms[next_seat].hand:
        start_turn(state, next_seat, events)
    else:  # At set-up, every seat draws before the first one sows.
        state.roller = next_seat


def offer_draw(state: BunnyState, phase: Phase, events: list[Event]) -> None:
    state.phase, state.player = phase, CHANCE
    restock(state, events)


def restock(state: BunnyState, events: list[Event]) -> None:
    """Make sure that the deck has a seed for the draw that is due."""
    deck = state.deck
    if any(deck.stock):
        return
    if not any(deck.discards):
        events.append(SeedShortage())
        for seat, farm in enumerate(state.farms):
            field = farm.tallest_field()
            if seeds := farm.piles[field]:
                farm.piles[field] = ()
                deck.discard(seeds)
                events.append(FieldCleared(seat, field, seeds))
    deck.reshuffle()
    events.append(DeckReshuffled(sum(deck.stock)))
