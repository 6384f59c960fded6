"""Each event of Harvest Hoppers, acted out."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.table import spots
from game.games.hoppers.table.column import Column
from game.games.hoppers.table.movements import VEGETABLE_SIZE, bouncing, flipping, leap, ride
from game.games.hoppers.table.shown import Shown
from game.games.hoppers.words import screen as words
from game.games.hoppers.words.abilities import ability_name
from game.pieces.characters import character_art
from game.rules.hexes import Hex
from game.rules.hoppers import events as told
from game.rules.hoppers.setup import AbilitySpec
from game.rules.hoppers.table import Delivery
from game.rules.interface import Event
from game.ui.box import Box, Point
from game.ui.effects import banner, burst, caption, die_roll, flight
from game.ui.motion import Beat, Motion, Script, together

SPARKLES = ["ui/icons/sparkle", "ui/icons/star"]
DIE_SIZE = 64


@dataclass
class Stage:
    """What the scripts change, and where its parts are. The view keeps the places up to date."""

    shown: Shown
    couriers: Sequence[str]
    names: Sequence[str]
    abilities: Sequence[AbilitySpec]
    districts: Sequence[frozenset[Hex]]
    projection: Projection
    column: Column
    centre: Point

    def script(self, event: Event) -> Script:
        match event:
            case told.Started(seat, farm):
                yield from self._leap_to(seat, farm, "bell")
            case told.Moved():
                yield from self._ride(event)
            case told.VegetableFlipped(seat):
                yield from self._flip(seat)
            case told.VegetableLost():
                yield from self._lose(event)
            case told.Delivered():
                yield from self._deliver(event)
            case told.Rested():
                yield from self._rest(event)
            case told.LastCall(seat):
                yield Beat(1.3, banner(words.last_call(self.names[seat]), self.centre), "bell")
            case told.DayEnded(day):
                yield Beat(1.3, banner(words.day_ends(day), self.centre), "evening")
            case told.TipsCounted():
                yield from self._pay_tips(event)
            case told.DayStarted():
                yield from self._start_day(event)
            case told.GameEnded():
                yield Beat(1.2, banner(words.CEREMONY, self.centre), "whoosh")
            case _:
                yield from self._ability(event)

    def _ability(self, event: Event) -> Script:
        match event:
            case told.AbilityUsed(seat, ability):
                sparkles = burst(SPARKLES, self._rider_point(seat), 56)
                yield Beat(0.9, together(sparkles, self._remark(seat, ability_name(ability))), "ability")
            case told.DieRolled(seat, _, face):
                yield from self._roll(seat, face)
            case told.CoinsEarned(seat, coins):
                purse = self.column.cards[seat].coins.centre
                thrown = flight("ui/icons/coin", self._rider_point(seat), purse, 28, min(coins, 8))
                yield Beat(0.8, together(thrown, self._remark(seat, words.earned(coins), "good")), "coin")
                self.shown.riders[seat].coins += coins
            case told.VegetableGained(seat, dropped_by):
                start, end = self._rider_point(dropped_by), self._rider_point(seat)
                yield Beat(0.5, flight(self._vegetable(dropped_by), start, end, VEGETABLE_SIZE), "croak")
                self.shown.riders[seat].basket += 1
            case told.ShopReopened(seat, place, _):
                sparkles = burst(SPARKLES, self.projection.centre(place), 50)
                yield Beat(0.9, together(sparkles, self._remark(seat, words.REOPENED, "good")), "bell")

    def _roll(self, seat: int, face: int) -> Script:
        x, y = self._rider_point(seat)
        landing, spec = Box.around((x + 64, y + 6), DIE_SIZE), self.abilities[seat]
        needs = spec.numbers.get("needs")
        rolling = die_roll(face, (x - 90, y - 20), landing)
        yield Beat(1.1, together(rolling, self._remark(seat, words.rolling_for(spec.id, needs))), "dice")
        lying: list[Motion] = [lambda canvas, _: canvas.picture(f"dice/face_{face}", landing)]
        if needs is not None:
            verdict = (words.GOOD_ROLL, "good") if face >= needs else (words.BAD_ROLL, "bad")
            lying.append(self._remark(seat, *verdict))
        yield Beat(0.7, together(*lying))

    def _ride(self, event: told.Moved) -> Script:
        rider = self.shown.riders[event.seat]
        if len(event.path) > 1:
            rider.place = None
            stops = [spots.rider_box(self.projection, place) for place in event.path]
            yield from ride(self.couriers[event.seat], stops, rushed=event.rushed)
        rider.place = event.path[-1]

    def _leap_to(self, seat: int, farm: Hex | None, sound: str) -> Script:
        """With no Farm, to the courier's card."""
        rider, card = self.shown.riders[seat], self.column.cards[seat].face
        start = spots.rider_box(self.projection, rider.place) if rider.place else card
        size = spots.RIDER_SIZE * self.projection.radius
        landing = spots.rider_box(self.projection, farm) if farm else card.centred(size)
        rider.place = None
        yield from leap(self.couriers[seat], start.centre, landing, sound)
        rider.place = farm

    def _flip(self, seat: int) -> Script:
        turning = flipping(self._vegetable(seat), self._rider_point(seat))
        yield Beat(0.7, together(self._remark(seat, words.PASS), turning), "flip")
        self.shown.riders[seat].flipped = True

    def _lose(self, event: told.VegetableLost) -> Script:
        self.shown.riders[event.seat].take_vegetable()
        picture, start = self._vegetable(event.seat), self._rider_point(event.seat)
        end = start[0] - 70, start[1] + 30
        why = self._remark(event.seat, words.LOSSES[event.cause], "bad")
        yield Beat(0.7, together(why, bouncing(picture, start, end, fading=not event.composted)), "bounce")
        if event.composted:
            yield Beat(0.5, flight(picture, end, self.column.tip_rows[-1].at(0.04, 0.5), VEGETABLE_SIZE))

    def _deliver(self, event: told.Delivered) -> Script:
        rider, tokens = self.shown.riders[event.seat], self.shown.tokens[event.place]
        in_row = len(self.shown.seats_at(event.place)[1:]) + len(tokens) + 1
        landing = spots.token_boxes(self.projection, event.place, in_row)[-1].centre
        rider.take_vegetable()
        yield Beat(
            0.35, flight(self._vegetable(event.seat), self._rider_point(event.seat), landing, VEGETABLE_SIZE)
        )
        tokens.append(Delivery(event.seat, today=True))
        door = self.projection.near(event.place, 0.25, -0.3)
        star = flight("ui/icons/star", door, self.column.cards[event.seat].tracks[event.kind].centre, 28)
        gain = caption(f"+{event.points}", self.projection.near(event.place, 0.25, -0.8))
        yield Beat(0.7, together(burst(SPARKLES, door, 44, 16), gain, star), "deliver")
        rider.reputation[event.kind] += event.points

    def _rest(self, event: told.Rested) -> Script:
        rider, start = self.shown.riders[event.seat], self._rider_point(event.seat)
        rider.basket, rider.flipped = 0, False
        if event.leftovers:
            ends = [
                (start[0] - 70 + 140 * (index + 0.5) / event.leftovers, start[1] + 34)
                for index in range(event.leftovers)
            ]
            yield Beat(
                0.55,
                together(*(bouncing(self._vegetable(event.seat), start, end) for end in ends)),
                "bounce",
            )
        yield from self._leap_to(event.seat, event.farm, "rest")
        rider.resting = True

    def _pay_tips(self, tally: told.TipsCounted) -> Script:
        self.shown.tipping = tally
        source = self.column.tip_rows[-1].at(0.2, 0.5)
        if tally.neighborhood is not None and (hexes := self.districts[tally.neighborhood]):
            xs, ys = zip(*map(self.projection.centre, hexes), strict=True)
            source = sum(xs) / len(xs), sum(ys) / len(ys)
        if not any(tally.coins):
            yield Beat(0.8, caption(words.NO_TIP, source, "ink"))
        for seat, coins in sorted(enumerate(tally.coins), key=lambda paid: -paid[1]):
            if coins:
                thrown = flight("ui/icons/coin", source, self.column.cards[seat].coins.centre, 30, coins)
                yield Beat(
                    0.9, together(thrown, caption(words.tipped(self.names[seat], coins), source)), "coin"
                )
                self.shown.riders[seat].coins += coins
        self.shown.tipping = None

    def _start_day(self, event: told.DayStarted) -> Script:
        self.shown.day, self.shown.turn = event.day, event.first
        for rider, basket in zip(self.shown.riders, event.baskets, strict=True):
            rider.basket, rider.resting = basket, False
        for tokens in self.shown.tokens.values():
            tokens[:] = [Delivery(token.seat, today=False) for token in tokens]
        yield Beat(1.6, banner(words.day_begins(event.day), self.centre), "morning")

    def _remark(self, seat: int, text: str, colour: str = "ink") -> Motion:
        """A caption over a courier's head."""
        x, y = self._rider_point(seat)
        return caption(text, (x, y - 0.5 * self.projection.radius - 16), colour)

    def _vegetable(self, seat: int) -> str:
        return character_art(self.couriers[seat], "vegetable")

    def _rider_point(self, seat: int) -> Point:
        place = self.shown.riders[seat].place
        return spots.basket_point(self.projection, place) if place else self.column.cards[seat].face.centre
