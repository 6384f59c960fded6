"""A game for two as a turn begins, as the numbers that the network judges. Each is about -1 to 1."""

from functools import lru_cache
from math import sqrt, tanh

from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.setup import FULL_BASKET, Kind
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.tips import TWO_PLAYER_TIPS
from game.rules.hoppers.town import Places

POINTS = 10
"""A lead of so many points counts as 1."""
NOTHING_NEAR = [0.0] * 5


class Features:
    """For the positions of one game. It remembers what many of them share."""

    def __init__(self, state: HoppersState) -> None:
        kinds = state.town.kinds
        self._two_stars, self._three_stars = kinds[Kind.TWO_STAR], kinds[Kind.THREE_STAR]
        self._shops = sum(kinds.values()) - kinds[Kind.FARM] - self._two_stars - self._three_stars
        self._gains: dict[tuple[Places, Places], list[tuple[int, Places]]] = {}

    def of(self, state: HoppersState) -> list[float]:
        """As the seat whose turn it is sees them."""
        me, rival = state.couriers[state.turn], state.couriers[1 - state.turn]
        day, days, baskets = state.day, state.setup.days, me.basket + rival.basket
        edge = (me.ability.wins_ties(day) - rival.ability.wins_ties(day)) / 2
        unlocked, close, contests = self._shops, 0, []
        for places in state.town.neighborhoods:
            lead = me.deliveries(places) - rival.deliveries(places)
            contests.append(_contest(lead + edge, day, days, baskets))
            if -1 <= lead <= 1:
                close |= places
            if (served := (state.served & places).bit_count()) >= 2:
                unlocked |= places & (self._two_stars | self._three_stars if served > 2 else self._two_stars)
        return [
            1.0,
            (me.reputation + me.coins - rival.reputation - rival.coins) / POINTS,
            float(day == days),
            (days - day) / 2,
            day / 3,
            float(state.last_turn_taken),
            float(rival.resting),
            float(me.basket > rival.basket),
            *map(sum, zip(*contests, strict=True)),
            *_contest(me.compost - rival.compost + edge, day, days, baskets),
            *self._courier(state, me, unlocked & ~state.served, close),
            *self._courier(state, rival, self._shops if rival.resting else unlocked & ~state.served, close),
        ]

    def _courier(self, state: HoppersState, courier: Courier, unserved: Places, close: Places) -> list[float]:
        basket, gains = courier.basket, self._gains_of(state, courier)
        fresh, usable = unserved & ~courier.delivered, unserved & ~courier.doubled
        near = NOTHING_NEAR
        if courier.place and (basket or courier.resting):
            around = state.town.sites[courier.place].around
            near = [
                next((gain for gain, places in gains if places & around & fresh), 0) / 4,
                min((around & fresh).bit_count(), 3) / 3,
                float(bool(around & fresh & close)),
                float(bool(around & usable)),
                float(bool(around & usable & close)),
            ]
        later_days = state.setup.days - state.day
        return [
            basket / FULL_BASKET,
            float(basket == 0),
            float(basket == 1),
            float(basket % 2),
            float(courier.flipped),
            min(courier.ability.uses_left(courier) or 0, basket, 2) / 2,
            sum([gain for gain, _ in gains]) * (later_days + basket / FULL_BASKET) / 40,
            next((gain for gain, places in gains if places & usable), 0) / 4 if basket > 1 else 0.0,
            min(fresh.bit_count(), 15) / 15 if basket else 0.0,
            min((fresh & close).bit_count(), 5) / 5 if basket else 0.0,
            *near,
        ]

    def _gains_of(self, state: HoppersState, courier: Courier) -> list[tuple[int, Places]]:
        """The Reputation for one more delivery to each kind, with its places, best first."""
        key = courier.delivered, courier.doubled
        if key not in self._gains:
            gains = []
            for kind, track in state.setup.tracks.items():
                places = state.town.kinds[kind]
                made = courier.deliveries(places)
                if places & ~courier.doubled and made + 1 < len(track):
                    gains.append((track[made + 1] - track[made], places))
            self._gains[key] = sorted(gains, reverse=True)
        return self._gains[key]


@lru_cache(maxsize=1 << 14)
def _contest(lead: float, day: int, days: int, baskets: int) -> tuple[float, ...]:
    """One race for tips: the coins at stake today and later, by how safe the lead is."""
    today = TWO_PLAYER_TIPS[day] / POINTS
    later = sum(TWO_PLAYER_TIPS[payday] for payday in range(day + 1, days + 1)) / POINTS
    return (
        today * tanh(4 * lead),
        today * tanh(lead / sqrt(0.25 + baskets / 3)),
        later * tanh(lead / 1.5),
        later * tanh(lead / 4),
        *[today * max(1 - abs(lead - near), 0) for near in (-2, -1, 0, 1, 2)],
    )
