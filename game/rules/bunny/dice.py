"""From the Giant Bunny's number to the two dice that count."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from game.rules.bunny.actions import Harvest, Keep, MoveBunny, Partner, Roll
from game.rules.bunny.cards import DIE_FACES, TOTALS
from game.rules.bunny.events import BunnyMoved, DieRolled, HarvestChosen, TotalSettled
from game.rules.bunny.harvest import reap
from game.rules.bunny.phase import Phase
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.interface import CHANCE, Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState

_BUNNY_MOVES = tuple(MoveBunny(number) for number in TOTALS)
_HARVESTS = (Harvest(together=False), Harvest(together=True))
_ROLLS = tuple(Roll(face) for face in sorted(set(DIE_FACES)))
ROLL_WEIGHTS = tuple(DIE_FACES.count(roll.face) for roll in _ROLLS)


def bunny_moves(state: BunnyState) -> tuple[MoveBunny, ...]:
    return _BUNNY_MOVES


def bunny_refusal(state: BunnyState, move: MoveBunny) -> BunnyRefusal | None:
    return None if move.number in TOTALS else BunnyRefusal.NO_SUCH_TOTAL


def move_bunny(state: BunnyState, move: MoveBunny) -> list[Event]:
    state.giant_bunny = move.number
    state.phase = Phase.HARVEST
    return [BunnyMoved(state.roller, move.number)]


def harvests(state: BunnyState) -> tuple[Harvest, ...]:
    return _HARVESTS


def harvest_refusal(state: BunnyState, harvest: Harvest) -> None:
    """Both ways are always open."""


def choose_harvest(state: BunnyState, harvest: Harvest) -> list[Event]:
    state.together = harvest.together
    if harvest.together:
        state.dice_due = state.players
    else:
        state.dice_due = 3 if state.farms[state.roller].has_third_die() else 2
    state.phase, state.player = Phase.ROLL, CHANCE
    return [HarvestChosen(state.roller, harvest.together, state.dice_due)]


def rolls(state: BunnyState) -> tuple[Roll, ...]:
    return _ROLLS


def roll_refusal(state: BunnyState, roll: Roll) -> BunnyRefusal | None:
    return None if roll.face in DIE_FACES else BunnyRefusal.NO_SUCH_FACE


def roll_die(state: BunnyState, roll: Roll) -> list[Event]:
    die = len(state.dice)
    state.dice += (roll.face,)
    events: list[Event] = [DieRolled(die if state.together else state.roller, die, roll.face)]
    if len(state.dice) < state.dice_due:
        return events
    if state.together:
        state.phase, state.player = Phase.PARTNER, state.roller
    elif len(state.dice) > 2:
        state.phase, state.player = Phase.KEEP, state.roller
    else:
        events += _settle(state, (0, 1), partner=None)
    return events


def pairs_by_total(dice: tuple[int, ...]) -> dict[int, tuple[int, int]]:
    """For each total that two of these dice make, the places of two that make it."""
    return {dice[one] + dice[other]: (one, other) for one, other in combinations(range(len(dice)), 2)}


def keeps(state: BunnyState) -> list[Keep]:
    return [Keep(total) for total in sorted(pairs_by_total(state.dice))]


def keep_refusal(state: BunnyState, keep: Keep) -> BunnyRefusal | None:
    return None if keep.total in pairs_by_total(state.dice) else BunnyRefusal.TOTAL_NOT_ROLLED


def keep_dice(state: BunnyState, keep: Keep) -> list[Event]:
    return _settle(state, pairs_by_total(state.dice)[keep.total], partner=None)


def partners(state: BunnyState) -> list[Partner]:
    return [Partner(seat) for seat in range(state.players) if seat != state.roller]


def partner_refusal(state: BunnyState, partner: Partner) -> BunnyRefusal | None:
    if not 0 <= partner.seat < state.players:
        return BunnyRefusal.NO_SUCH_SEAT
    return BunnyRefusal.OWN_PARTNER if partner.seat == state.roller else None


def choose_partner(state: BunnyState, partner: Partner) -> list[Event]:
    return _settle(state, (state.roller, partner.seat), partner.seat)


def _settle(state: BunnyState, pair: tuple[int, int], partner: int | None) -> list[Event]:
    total = state.dice[pair[0]] + state.dice[pair[1]]
    settled = TotalSettled(state.roller, total, pair, partner, total == state.giant_bunny)
    return [settled, *reap(state, total, partner)]
