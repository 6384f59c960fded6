"""The one-step evaluation: what each action is worth to the courier whose turn it is, in points."""

from game.bots.hoppers.forecast import (
    days_left,
    delivery_chance,
    expected_points,
    expected_tips,
    standing,
    typical_basket,
    visits_allowed,
)
from game.bots.hoppers.weights import Weights
from game.rules.hexes import Hex
from game.rules.hoppers.actions import Coast, Deliver, Pass, Power, Rest, Rush, Start
from game.rules.hoppers.setup import Kind
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.town import Places, Site
from game.rules.interface import Action

IMPOSSIBLE = float("-inf")
TIE_BREAK = 0.01


class Appraisal:
    """An action is worth its delivery, plus the basket that it leaves, plus the stops that it comes near."""

    def __init__(self, state: HoppersState, weights: Weights) -> None:
        self.state = state
        self.sites = state.town.sites
        self.me = state.couriers[state.turn]
        self.rivals = state.riding_rivals(self.me)
        self.weights = weights
        self.turns_left = max([rival.basket + 1 for rival in self.rivals], default=0)
        """After this one."""

        self._basket = typical_basket(state)
        self.by_kind = self._reputation_worths()
        self.by_neighborhood = [
            self.weights.tips * self._tips_worth([courier.deliveries(places) for courier in state.couriers])
            for places in state.town.neighborhoods
        ]
        self.compost = 0.0
        if state.players == 2:
            self.compost = self.weights.compost * self._tips_worth([c.compost for c in state.couriers])
        self._survey()

    def _reputation_worths(self) -> dict[Kind, float]:
        """A delivery to each kind, counting how it raises the later ones in its column."""
        state, worths = self.state, {}
        chance = delivery_chance(state, self.me, self.weights.eagerness)
        visits = visits_allowed(state)
        for kind, track in state.setup.tracks.items():
            places = state.town.kinds[kind]
            made = self.me.deliveries(places)
            room = max(places.bit_count() * visits - made - 1, 0)
            worths[kind] = expected_points(track, made + 1, room, chance) - expected_points(
                track, made, room, chance
            )
        return worths

    def _tips_worth(self, counts: list[int]) -> float:
        mine, rivals = standing(self.state, self.me.seat, counts)
        days, swing = days_left(self.state), self.weights.swing
        return expected_tips(mine + 1, rivals, days, self._basket, swing) - expected_tips(
            mine, rivals, days, self._basket, swing
        )

    def worth(self, site: Site) -> float:
        """A delivery here, before the vegetables that it takes."""
        return self.by_kind[site.kind] + self.by_neighborhood[site.neighborhood]

    def _survey(self) -> None:
        """Find where a delivery is possible now, and where it may be next turn."""
        state, me, weights = self.state, self.me, self.weights
        self.open: dict[Hex, float] = {}
        self.nearly_open: dict[Hex, float] = {}
        """Restaurants that one more delivery in their neighborhood would open."""
        self.unlocking = [0.0] * len(state.town.neighborhoods)
        spent = me.doubled if state.players == 2 else me.delivered
        closed = state.served | me.delivered_today | spent | state.town.kinds[Kind.FARM]
        for site in self.sites.values():
            missing = 0
            if site.stars and not site.bit & state.served:
                served = (state.served & site.same_neighborhood).bit_count()
                missing = me.ability.stars_needed(site) - served
                if site.stars - served == 1 and any(
                    r.basket and not r.delivered & site.bit for r in self.rivals
                ):
                    self.unlocking[site.neighborhood] += weights.unlocking * site.stars
            if missing <= 1 and not site.bit & closed:
                (self.nearly_open if missing == 1 else self.open)[site.hex] = self.worth(site)

        self.vegetable = weights.vegetable * sum(self.open.values()) / max(len(self.open), 1)
        contested: Places = 0
        for rival in self.rivals:
            if rival.place and rival.basket:
                contested |= self.sites[rival.place].around & ~rival.delivered
        self.stops = self._as_stops(self.open, contested)
        self.opening_stops = self._as_stops(self.nearly_open, contested)
        self.baskets = [self.basket_worth(count) for count in range(me.basket + 1)]

    def _as_stops(self, worths: dict[Hex, float], contested: Places) -> dict[Hex, float]:
        stops = {}
        for place, worth in worths.items():
            bit = self.sites[place].bit
            if bit & self.me.delivered:
                worth += self.compost - self.vegetable
            stops[place] = worth * self.weights.contested if bit & contested else worth
        return stops

    def basket_worth(self, count: int) -> float:
        """Ending this turn with so many vegetables."""
        usable = min(count, self.turns_left)
        surplus = self.weights.surplus * (count - usable) if self.turns_left else 0
        return self.vegetable * (usable + surplus) + self._stranding(count + 2)

    def _stranding(self, rival_turns: int) -> float:
        if len(self.rivals) != 1:
            return 0.0
        return self.weights.stranded * self.vegetable * max(self.rivals[0].basket - rival_turns, 0)

    def drop_worth(self) -> float:
        """What a dropped vegetable brings, apart from the smaller basket."""
        return self.compost

    def left_with(self, site: Site, basket: int, delivered: Site | None = None) -> float:
        """Ending the turn here with this basket, after delivering there."""
        if not basket or not self.turns_left:
            return self.baskets[basket]
        best = 0.0
        stops = self.stops
        for place in site.adjacent:
            worth = stops.get(place, 0.0)
            if delivered:
                if place == delivered.hex:
                    continue
                if place in self.opening_stops and self.sites[place].bit & delivered.same_neighborhood:
                    worth = self.opening_stops[place]
            if worth > best:
                best = worth
        return self.baskets[basket] + self.weights.next_stop * (best - self.vegetable)

    def delivering(self, site: Site, basket: int, target: Site, worth: float) -> float:
        """Standing on `site` with this basket, and delivering to `target`."""
        if target.bit & self.me.delivered:
            basket -= 1
            worth += self.drop_worth()
        if basket < 1:
            return IMPOSSIBLE
        return worth - self.unlocking[target.neighborhood] + self.left_with(site, basket - 1, target)

    def passing(self, site: Site, basket: int, flipped: bool) -> float:
        if flipped:
            return self.left_with(site, basket - 1) + self.drop_worth()
        return self.left_with(site, basket) - (self.weights.flipped * self.vegetable if basket else 0)

    def arriving(self, site: Site, basket: int, flipped: bool) -> float:
        """The better of delivering and passing."""
        if site.hex in self.open:
            delivering = self.delivering(site, basket, site, self.open[site.hex])
            if basket and not site.bit & self.me.delivered:
                return delivering
            return max(delivering, self.passing(site, basket, flipped))
        return self.passing(site, basket, flipped)

    def rushing(self, site: Site) -> float:
        return self.arriving(site, self.me.basket - 1, flipped=False) + self.drop_worth()

    def resting(self) -> float:
        return self._stranding(1)

    def using_power(self, to: Hex | None) -> float:
        return IMPOSSIBLE

    def morning_at(self, farm: Hex) -> float:
        """The two best shops next to a Farm, and a little for those beyond."""
        shops = {
            place: self.worth(site)
            for place in self.state.town.paths(farm, 2)
            if not ((site := self.sites[place]).is_farm or site.stars or site.bit & self.me.delivered)
        }
        near = sorted(shops.get(place, 0.0) for place in self.sites[farm].adjacent)
        return sum(near[-1:]) + sum(near[-2:]) / 2 + sum(shops.values()) / 5

    def value(self, action: Action) -> float:
        """Of a legal action."""
        me = self.me
        if type(action) is Rush:
            return self.rushing(self.sites[action.to])
        if type(action) is Coast:
            return self.arriving(self.sites[action.to], me.basket, me.flipped)
        match action:
            case Rest(farm):
                return self.resting() + (TIE_BREAK * self.morning_at(farm) if farm else 0)
            case Deliver():
                return self.delivering(self.sites[me.at], me.basket, self.sites[me.at], self.open[me.at])
            case Pass():
                return self.passing(self.sites[me.at], me.basket, me.flipped)
            case Power(to):
                return self.using_power(to)
        assert isinstance(action, Start)
        return self.morning_at(action.to)
