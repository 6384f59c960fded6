"""What lies on the table: where a vegetable may go, and what it is worth. Whose turn it is, is in `turns`."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules.hexes import Hex
from game.rules.hoppers.abilities.catalog import ability_from
from game.rules.hoppers.abilities.hooks import Ability, PendingRoll
from game.rules.hoppers.events import AbilityUsed, Delivered, Loss, Moved, TipsCounted, VegetableLost
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.roads import Path
from game.rules.hoppers.setup import ESTABLISHMENTS, HoppersSetup, Kind
from game.rules.hoppers.tips import tips
from game.rules.hoppers.town import Places, Site, town_of
from game.rules.interface import Event, State


class Delivery(Struct, frozen=True):
    """One vegetable lying on a space."""

    seat: int
    today: bool


class ScoreSources(Struct, frozen=True):
    reputation: dict[Kind, int]
    tips: int
    ability_coins: int
    head_start: int


class Table(State):
    __slots__ = ("couriers", "day", "players", "rolls", "served", "setup", "town")

    def __init__(self, setup: HoppersSetup) -> None:
        self.setup = setup
        self.players = setup.players
        self.town = town_of(tuple(setup.town))
        abilities = [ability_from(spec) for spec in setup.abilities] or [Ability()] * setup.players
        self.couriers = [
            Courier(seat, ability, coins=setup.head_start_of(seat)) for seat, ability in enumerate(abilities)
        ]
        self.day = 1
        self.served: Places = 0
        self.rolls: tuple[PendingRoll, ...] = ()
        """Dice to roll before play goes on."""

    @property
    def is_last_day(self) -> bool:
        return self.day == self.setup.days

    def riding_rivals(self, courier: Courier) -> list[Courier]:
        """Those who are not resting, in turn order."""
        others = self.couriers[courier.seat + 1 :] + self.couriers[: courier.seat]
        return [rival for rival in others if not rival.resting]

    def delivery_refusal(self, courier: Courier, site: Site, basket: int) -> HoppersRefusal | None:
        """Why this courier, holding `basket` vegetables, may not deliver here, if there is a reason."""
        if site.bit & (self.served | courier.delivered_today):
            return HoppersRefusal.ALREADY_SERVED
        return self.refusal_if_open(courier, site, basket)

    def refusal_if_open(self, courier: Courier, site: Site, basket: int) -> HoppersRefusal | None:
        if site.is_farm:
            return HoppersRefusal.FARMS_TAKE_NO_DELIVERIES
        if site.bit & courier.delivered:
            if self.players > 2:
                return HoppersRefusal.DELIVERED_HERE_BEFORE
            if site.bit & courier.doubled:
                return HoppersRefusal.NO_THIRD_DELIVERY
            if basket < 2:
                return HoppersRefusal.DOUBLE_UP_NEEDS_TWO
        if site.stars and self._others_served(site) < courier.ability.stars_needed(site):
            return HoppersRefusal.NEEDS_MORE_DELIVERIES
        if not basket:
            return HoppersRefusal.NOTHING_TO_DELIVER
        return None

    def _others_served(self, site: Site) -> int:
        return (self.served & site.same_neighborhood & ~site.bit).bit_count()

    def gain(self, courier: Courier, site: Site) -> int:
        """The Reputation that one more delivery to this kind of establishment brings."""
        track = self.setup.tracks[site.kind]
        made = courier.deliveries(site.same_kind)
        return track[made + 1] - track[made] if made + 1 < len(track) else 0

    def ride(self, courier: Courier, path: Path, *, rushed: bool = False, by_ability: bool = False) -> Moved:
        courier.place = path[-1]
        return Moved(courier.seat, path, rushed, self.town.sites[path[-1]].kind, by_ability)

    def deliver(self, courier: Courier, site: Site) -> list[Event]:
        points = self.gain(courier, site)
        double_up = bool(site.bit & courier.delivered)
        coins = courier.ability.coins_for_delivery(self, courier, site)
        courier.take_vegetable()
        courier.reputation += points
        courier.delivered |= site.bit
        courier.delivered_today |= site.bit
        self.served |= site.bit
        events: list[Event] = [Delivered(courier.seat, site.hex, site.kind, points, double_up)]
        if coins:
            events += self.reward(courier, coins)
        if double_up:
            courier.doubled |= site.bit
            events.append(self.drop(courier, Loss.DOUBLE_UP))
        return events

    def drop(self, courier: Courier, cause: Loss) -> VegetableLost:
        composted = self.players == 2
        courier.take_vegetable()
        courier.lost_today += 1
        courier.compost += composted
        if self.setup.abilities:
            for rival in self.riding_rivals(courier):
                if rival.ability.rolls_for_drop(self, rival, courier):
                    self.rolls += (PendingRoll(rival.seat, rival=courier.seat),)
        return VegetableLost(courier.seat, cause, composted)

    def count_use(self, courier: Courier) -> AbilityUsed:
        courier.uses_today += 1
        return AbilityUsed(courier.seat, courier.ability.id)

    def reward(self, courier: Courier, coins: int) -> list[Event]:
        return [self.count_use(courier), courier.earn(coins)]

    def standings(self, counts: Sequence[int]) -> list[float]:
        """Deliveries by seat as they rank for tips."""
        if not self.setup.abilities:
            return [*counts]
        return [
            count + 0.5 if count and courier.ability.wins_ties(self.day) else count
            for courier, count in zip(self.couriers, counts, strict=True)
        ]

    def tips_now(self) -> list[TipsCounted]:
        """What each neighborhood, and then the Compost Club, would pay if the day ended now."""
        tallies: dict[int | None, tuple[int, ...]] = {
            number: tuple([courier.deliveries(places) for courier in self.couriers])
            for number, places in enumerate(self.town.neighborhoods)
        }
        if self.players == 2:
            tallies[None] = tuple([courier.compost for courier in self.couriers])
        return [
            TipsCounted(where, counts, tips(self.standings(counts), self.day))
            for where, counts in tallies.items()
        ]

    def scores(self) -> list[int]:
        return [courier.reputation + courier.coins for courier in self.couriers]

    def score_sources(self) -> list[ScoreSources]:
        """By seat."""
        return [
            ScoreSources(
                self.reputation_by_kind(courier.seat),
                courier.coins - courier.ability_coins - self.setup.head_start_of(courier.seat),
                courier.ability_coins,
                self.setup.head_start_of(courier.seat),
            )
            for courier in self.couriers
        ]

    def deliveries_by_kind(self, seat: int) -> dict[Kind, int]:
        return {kind: self.couriers[seat].deliveries(self.town.kinds[kind]) for kind in ESTABLISHMENTS}

    def reputation_by_kind(self, seat: int) -> dict[Kind, int]:
        tracks = self.setup.tracks
        return {
            kind: tracks[kind][min(made, len(tracks[kind]) - 1)]
            for kind, made in self.deliveries_by_kind(seat).items()
        }

    def deliveries_at(self, place: Hex) -> list[Delivery]:
        """The vegetables lying on a space, earlier days' first."""
        bit = self.town.sites[place].bit
        earlier, today = [], []
        for courier in self.couriers:
            fresh = (courier.delivered_today & bit).bit_count()
            earlier += [Delivery(courier.seat, today=False)] * (courier.deliveries(bit) - fresh)
            today += [Delivery(courier.seat, today=True)] * fresh
        return earlier + today

    def star_progress(self, seat: int, place: Hex) -> tuple[int, int]:
        """How many of the deliveries that a restaurant waits for it has, and how many it needs."""
        site = self.town.sites[place]
        needed = self.couriers[seat].ability.stars_needed(site)
        return min(self._others_served(site), needed), needed
