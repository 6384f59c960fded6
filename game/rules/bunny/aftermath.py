"""What the Markets and Greenhouses of harvested fields do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.bunny import turn
from game.rules.bunny.actions import Draw, Steal, Take, TakeNone, Taking
from game.rules.bunny.cards import BISCUIT_SEEDS, Card
from game.rules.bunny.events import CarrotsStolen, FieldRefilled, SeedsTaken
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.interface import Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState


def victim_refusal(state: BunnyState, thief: int, victim: int) -> BunnyRefusal | None:
    """Why no carrot can be taken from this seat, if there is a reason."""
    if not 0 <= victim < state.players:
        return BunnyRefusal.NO_SUCH_SEAT
    if victim == thief:
        return BunnyRefusal.OWN_FARM
    if not state.farms[victim].carrots:
        return BunnyRefusal.NO_CARROTS_TO_TAKE
    return None


def victims(state: BunnyState, thief: int) -> list[int]:
    return [seat for seat, farm in enumerate(state.farms) if seat != thief and farm.carrots]


def steals(state: BunnyState) -> list[Steal]:
    owner, _ = state.markets[0]
    return [Steal(seat) for seat in victims(state, owner)]


def steal_refusal(state: BunnyState, steal: Steal) -> BunnyRefusal | None:
    owner, _ = state.markets[0]
    return victim_refusal(state, owner, steal.seat)


def steal_carrots(state: BunnyState, steal: Steal) -> list[Event]:
    owner, field = state.markets[0]
    carrots = state.loot(steal.seat)
    state.farms[steal.seat].carrots -= carrots
    state.farms[owner].carrots += carrots
    state.markets = state.markets[1:]
    thief = state.farms[owner].buildings[field].credited("steal", Card.MARKET)
    events: list[Event] = [CarrotsStolen(owner, field, steal.seat, carrots, thief)]
    turn.next_market(state, events)
    return events


def takes(state: BunnyState) -> list[Taking]:
    owner, _ = state.greenhouses[0]
    legal: list[Taking] = [TakeNone()]
    for seat, farm in enumerate(state.farms):
        if seat != owner:
            for field, seeds in enumerate(farm.piles):
                most = min(BISCUIT_SEEDS, state.refill_left, len(seeds))
                legal += [Take(count, seat, field) for count in range(1, most + 1)]
    return legal


def take_refusal(state: BunnyState, take: Taking) -> BunnyRefusal | None:
    if not isinstance(take, Take):
        return None
    owner, _ = state.greenhouses[0]
    if take.seat == owner:
        return BunnyRefusal.OWN_FARM
    if refusal := state.field_refusal(take.seat, take.field):
        return refusal
    if not 1 <= take.count <= BISCUIT_SEEDS:
        return BunnyRefusal.TAKE_ONE_OR_TWO
    if take.count > state.refill_left:
        return BunnyRefusal.MORE_THAN_THE_REFILL
    if take.count > len(state.farms[take.seat].piles[take.field]):
        return BunnyRefusal.TOO_FEW_SEEDS
    return None


def take_seeds(state: BunnyState, take: Taking) -> list[Event]:
    events: list[Event] = []
    if isinstance(take, Take):
        owner, field = state.greenhouses[0]
        piles = state.farms[take.seat].piles
        piles[take.field], seeds = piles[take.field][: -take.count], piles[take.field][-take.count :]
        state.farms[owner].piles[field] += seeds
        state.refill_left -= take.count
        state.biscuit_has_taken = True
        events.append(SeedsTaken(owner, field, take.seat, take.field, seeds))
    turn.continue_refill(state, events)
    return events


def refill_field(state: BunnyState, draw: Draw) -> list[Event]:
    owner, field = state.greenhouses[0]
    state.deck.stock[draw.seed] -= 1
    state.farms[owner].piles[field] += (draw.seed,)
    state.refill_left -= 1
    grower = state.farms[owner].buildings[field].credited("refill", Card.GREENHOUSE)
    events: list[Event] = [FieldRefilled(owner, field, draw.seed, grower)]
    turn.continue_refill(state, events)
    return events
