"""What the town shows one courier: which doors are shut, how far they can ride, and what each ride brings."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.games.hoppers.pieces.lots import Lot, Standing, Token
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.signs import Runner, Sign
from game.games.hoppers.pieces.tags import AGAIN, COMPOST, FREE, MAGIC, SPARKLE, WHITE, Tag
from game.games.hoppers.pieces.town import Town
from game.games.hoppers.table.controls import Offer
from game.games.hoppers.table.recap import Deed
from game.games.hoppers.table.shown import Shown
from game.games.hoppers.table.town_picture import Ground, Here, Sight
from game.games.hoppers.words.names import compost_club
from game.language import tr, tr_as
from game.match.seats import Seat
from game.rules.hexes import Hex
from game.rules.hoppers.actions import DELIVER, Coast, Power, Rest, Rush, Start
from game.rules.hoppers.events import TipsCounted
from game.rules.hoppers.preview import closed_to, goal_places, reach_of
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.state import HoppersState

COMPOST_COLOUR = "#7a4a2b"


@dataclass
class Outlook:
    town: Town
    seats: Sequence[Seat]
    state: HoppersState
    shown: Shown
    seat: int
    """Through whose eyes."""
    offers: dict[Hex, Offer]
    pointed: Hashable = None
    """The id of the target that has the focus."""
    all_tokens: bool = False

    @property
    def pointed_place(self) -> Hex | None:
        return self.town.place(self.pointed)

    def sight(self, projection: Projection, sign_rows: int, swaps: Sequence[Hex | None]) -> Sight:
        """`swaps` are the places that an ability could take the courier to."""
        place, shown = self.pointed_place, self.shown
        offer = self.offers.get(place) if place else None
        ringed, route = frozenset([place] if place else []), offer.preview.path if offer else ()
        lit = shown.tips.index(shown.tipping) if shown.tipping in shown.tips else None
        match self.pointed:
            case Deed(path=route):
                ringed = frozenset(route[-1:])
            case ("sign", int(number)) if lit is None:
                lit = number
        if lit is not None and lit < len(self.town.districts):
            ringed = self.town.districts[lit].hexes
        lots = self._lots(sorted(self.town.spaces, key=lambda place: projection.centre(place)[1]), swaps)
        signs = tuple(self._sign(tally, sign_rows, number == lit) for number, tally in enumerate(shown.tips))
        return Sight(
            shown.hour, self._ground(), lots, signs, sign_rows, ringed, route, frozenset(self.offers)
        )

    @cached_property
    def reasons(self) -> dict[Hex, Why | None]:
        """Why each place is shut, if it is."""
        reasons = {place: closed_to(self.state, self.seat, place) for place in self.town.spaces}
        for place, offer in self.offers.items():
            if offer.preview.refusal is Why.DOUBLE_UP_NEEDS_TWO:
                reasons[place] = reasons[place] or offer.preview.refusal
        return reasons

    @cached_property
    def goals(self) -> set[Hex]:
        """The open places that would help today's goal, unless all would."""
        open_ones = {place for place, why in self.reasons.items() if why is None}
        helpful = goal_places(self.state, self.seat)
        return set() if open_ones <= helpful else open_ones & helpful

    @cached_property
    def _paid_everywhere(self) -> bool:
        """An ability that pays for most rides would put a badge on every tag."""
        return sum(offer.preview.coins > 0 for offer in self.offers.values()) > max(2, len(self.offers) / 2)

    def _ground(self) -> Ground:
        place, seat = self.shown.riders[self.seat].place, self.seats[self.seat]
        here = Here(place, seat.character, seat.name) if place and not self.shown.all_resting else None
        if self.pointed == ("courier", self.seat) and not self.offers:
            rides = reach_of(self.state, self.seat)
            marks = [(to, "coast") for to, free in rides.items() if free]
        else:
            rides = {
                to: True
                for to, offer in self.offers.items()
                if isinstance(offer.action, Coast | Rush | Power)
            }
            marks = [(to, mark) for to, offer in self.offers.items() if (mark := _mark(offer))]
        idle = frozenset(
            to
            for to, offer in self.offers.items()
            if offer.preview.refusal and not offer.by_power and not isinstance(offer.action, Power)
        )
        return Ground(frozenset([*rides, place] if rides and place else []), tuple(marks), idle, here)

    def _lots(self, places: Sequence[Hex], sparkling: Sequence[Hex | None]) -> tuple[Lot, ...]:
        marked = {*sparkling, *self.goals}
        riders: dict[Hex | None, list[Standing]] = {}
        for seat, rider in sorted(
            enumerate(self.shown.riders), key=lambda each: (each[0] != self.seat, each[1].resting)
        ):
            standing = Standing(self.seats[seat].character, rider.resting, seat == self.seat)
            riders.setdefault(rider.place, []).append(standing)
        return tuple(
            self._lot(place, self.reasons[place], riders.get(place, []), place in marked) for place in places
        )

    def _lot(self, place: Hex, why: Why | None, riders: list[Standing], sparkles: bool) -> Lot:
        closed = self.shown.doors.get(place, why not in (None, Why.FARMS_TAKE_NO_DELIVERIES))
        has, needs = (
            self.state.star_progress(self.seat, place) if why is Why.NEEDS_MORE_DELIVERIES else (0, 0)
        )
        tokens = self.shown.tokens[place]
        if not self.all_tokens:
            # Only the one that explains a shut door.
            today = why is Why.ALREADY_SERVED or place in self.shown.doors
            explains = [token for token in tokens if (token.today if today else token.seat == self.seat)]
            tokens = explains[-1:] if closed and not needs else []
        offer = self.offers.get(place)
        tag = self._tag(offer) if offer else None
        badges = {SPARKLE: sparkles}
        if offer and tag:
            outcome = offer.preview
            helped = sparkles or tag.tint == MAGIC or (outcome.coins > 0 and not self._paid_everywhere)
            badges = {SPARKLE: helped, AGAIN: outcome.double_up, COMPOST: outcome.compost_tips > 0}
        return Lot(
            place,
            self.town.building(place),
            closed,
            needs - has,
            tuple(Token(self.seats[token.seat].character, token.today) for token in tokens),
            tuple(riders),
            tag,
            tuple(icon for icon, applies in badges.items() if applies),
        )

    def _tag(self, offer: Offer) -> Tag | None:
        action, outcome, by_power = offer
        courier = self.seats[self.seat].character
        if isinstance(action, Start | Rest):
            label = tr_as("on a Farm", "Start here") if isinstance(action, Start) else tr("Rest here")
            return Tag(courier, None, tint=FREE, label=label)
        drops = outcome.lost + outcome.double_up
        gain = by_power + outcome.points + outcome.coins
        if by_power or (isinstance(action, Power) and gain):
            return Tag(courier, gain, drops, tint=MAGIC)
        if outcome.refusal:
            return Tag(courier, gain, drops) if outcome.refusal is Why.NOTHING_TO_DELIVER else None
        if action == DELIVER:  # The eye is on the courier, and not on the buttons in the corner.
            return Tag(courier, gain, drops, tint="gold", label=tr("Deliver"))
        return Tag(courier, gain, drops, not drops, WHITE if drops else FREE)

    def _sign(self, tally: TipsCounted, rows: int, lit: bool) -> Sign:
        """The leaders, and always the courier whose town this is."""
        counts, coins = tally.counts, tally.coins
        places: dict[tuple[int, int, int], list[int]] = {}
        for seat in sorted(range(len(counts)), key=lambda seat: (-counts[seat], -coins[seat])):
            if counts[seat]:  # Those who are level and unpaid share a row.
                places.setdefault((counts[seat], coins[seat], seat if coins[seat] else -1), []).append(seat)
        listed, below = [*places.values()][:rows], [*places.values()][rows:]
        if (own := [seats for seats in below if self.seat in seats]) and not coins[listed[-1][0]]:
            listed[-1:] = own
        runners = tuple(
            Runner(
                tuple(self.seats[seat].character for seat in seats),
                counts[seats[0]],
                coins[seats[0]],
                tied=len(seats) > 1 and counts[seats[0]] >= sorted(counts)[-2],
            )
            for seats in listed
        )
        if tally.neighborhood is None:
            return Sign(compost_club(), COMPOST_COLOUR, runners, lit)
        district = self.town.districts[tally.neighborhood]
        return Sign(district.name, district.colour, runners, lit)


def _mark(offer: Offer) -> str | None:
    if isinstance(offer.action, Power):
        return "power"
    return None if offer.preview.lost or offer.preview.double_up else "coast"
