"""How each courier stands, as the numbers that the chance of winning is fitted to."""

from math import sqrt

from game.bots.hoppers.forecast import (
    DELIVERIES_A_DAY,
    days_left,
    expected_points,
    expected_tips,
    standing,
    typical_basket,
    visits_allowed,
)
from game.rules.hoppers.actions import DELIVER, PASS
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.state import HoppersState, Phase

SWING = 0.3
"""How much each vegetable still to come blurs a lead in a race for tips."""


def features(state: HoppersState) -> list[list[float]]:
    if state.phase is Phase.ARRIVED and not state.rolls:  # A ride is judged with the end of its turn.
        state = state.copy()
        state.apply(PASS if state.refusal(DELIVER) else DELIVER)
    basket, tallies = typical_basket(state), state.tips_now()
    to_come = sum(courier.basket for courier in state.couriers) / state.players
    nearness = 1 / sqrt(0.5 + to_come + FULL_BASKET * (state.setup.days - state.day))
    rows = []
    for seat, courier in enumerate(state.couriers):
        turns = max([rival.basket + 1 for rival in state.riding_rivals(courier)], default=1)
        usable = min(courier.basket, turns)
        tips = [standing(state, seat, tally.counts) for tally in tallies]
        row = [
            courier.reputation + courier.coins,
            _reputation_to_come(state, courier, usable),
            sum(expected_tips(*race, days_left(state), basket, SWING) for race in tips),
            sum(tally.coins[seat] for tally in tallies),
            usable,
            _best_next_door(state, courier),
            float(seat == state.turn and usable > 0),
        ]
        rows.append([*row, *[each * nearness for each in row]])
    return rows


def _reputation_to_come(state: HoppersState, courier: Courier, usable: int) -> float:
    visits, town = visits_allowed(state), state.town
    deliveries = DELIVERIES_A_DAY * (usable / FULL_BASKET + state.setup.days - state.day)
    room = (len(town.sites) - len(town.farms)) * visits - courier.deliveries(-1)
    chance = round(min(deliveries / max(room, 1), 0.9), 2)
    total = 0.0
    for kind, track in state.setup.tracks.items():
        made = courier.deliveries(town.kinds[kind])
        total += expected_points(track, made, town.kinds[kind].bit_count() * visits - made, chance)
    return total - courier.reputation


def _best_next_door(state: HoppersState, courier: Courier) -> int:
    if courier.place is None or not courier.basket:
        return 0
    near = [state.town.sites[place] for place in state.town.sites[courier.place].adjacent]
    takers = [site for site in near if not state.delivery_refusal(courier, site, courier.basket)]
    return max([state.gain(courier, site) for site in takers], default=0)
