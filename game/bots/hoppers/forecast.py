"""What today's deliveries will probably be worth by the end of the game."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, sqrt, tanh

from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.tips import FIRST_TIP, SECOND_TIP, TWO_PLAYER_TIPS

DELIVERIES_A_DAY = 5
SMALLEST_SWING = 0.5
"""A lead of one delivery is never quite safe."""


@lru_cache(maxsize=1 << 16)
def expected_tips(mine: float, rivals: tuple[float, ...], paydays: range, basket: int, swing: float) -> float:
    """One neighborhood's coins from today to the end.

    Couriers hold about `basket` vegetables, and each one still to come blurs a lead by `swing`.
    """
    total = 0.0
    for payday in paydays:
        blur = sqrt(SMALLEST_SWING**2 + swing * (basket + FULL_BASKET * (payday - paydays.start)))
        first, second = 1.0, 0.0
        for rival in rivals:
            ahead = (1 + tanh((mine - rival) / blur)) / 2
            first, second = first * ahead, second * ahead + first * (1 - ahead)
        total += (
            first * TWO_PLAYER_TIPS[payday] if len(rivals) == 1 else first * FIRST_TIP + second * SECOND_TIP
        )
    return total


def days_left(state: HoppersState) -> range:
    """Today, and each day after it."""
    return range(state.day, state.setup.days + 1)


def standing(state: HoppersState, seat: int, counts: Sequence[int]) -> tuple[float, tuple[float, ...]]:
    """A seat's count in a contest for tips, and the rivals' counts in order."""
    ranked = state.standings(counts)
    mine = ranked.pop(seat)
    return mine, tuple(sorted(ranked))


def typical_basket(state: HoppersState) -> int:
    return round(sum([courier.basket for courier in state.couriers]) / state.players)


@lru_cache(maxsize=1 << 14)
def expected_points(track: tuple[int, ...], made: int, room: int, chance: float) -> float:
    """Where a column of the track ends, if each of `room` more deliveries happens with this chance."""
    return sum(
        comb(room, more)
        * chance**more
        * (1 - chance) ** (room - more)
        * track[min(made + more, len(track) - 1)]
        for more in range(room + 1)
    )


def visits_allowed(state: HoppersState) -> int:
    """How many vegetables one courier may bring to one establishment."""
    return 2 if state.players == 2 else 1


def delivery_chance(state: HoppersState, courier: Courier, eagerness: float) -> float:
    """How likely the courier is to make any one of the deliveries that are still open to them."""
    to_come = courier.basket * DELIVERIES_A_DAY / FULL_BASKET + DELIVERIES_A_DAY * (
        state.setup.days - state.day
    )
    establishments = len(state.town.sites) - len(state.town.farms)
    room = establishments * visits_allowed(state) - courier.deliveries(-1)
    # Rounded, so that the forecasts which take it are seldom worked out twice.
    return round(min(eagerness * to_come / max(room, 1), 0.9) * 20) / 20


def final_scores(state: HoppersState, swing: float) -> list[float]:
    """Each seat's likely score, seen from a morning, when no courier is better placed than another."""
    scores = [float(courier.coins) for courier in state.couriers]
    for courier in state.couriers:
        chance = delivery_chance(state, courier, eagerness=1)
        for kind, track in state.setup.tracks.items():
            places = state.town.kinds[kind]
            made = courier.deliveries(places)
            room = places.bit_count() * visits_allowed(state) - made
            scores[courier.seat] += expected_points(track, made, room, chance)
    for tally in state.tips_now():
        for seat in range(state.players):
            scores[seat] += expected_tips(
                *standing(state, seat, tally.counts), days_left(state), FULL_BASKET, swing
            )
    return scores
