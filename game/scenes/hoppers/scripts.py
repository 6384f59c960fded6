"""Each event of Harvest Hoppers, acted out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.pieces.characters import character_art, riding_frame
from game.pieces.projection import Projection
from game.rules.hexes import Hex
from game.rules.hoppers import events as told
from game.rules.hoppers.table import Delivery
from game.rules.interface import Event
from game.scenes.hoppers import spots
from game.scenes.hoppers.column import Column
from game.scenes.hoppers.shown import Shown
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.effects import banner, burst, die_roll, flight, rising_text
from game.ui.motion import Beat, Motion, Script, arc, between, ease, ease_out, phase, together
from game.words.hoppers import screen as words
from game.words.hoppers.abilities import ability_name

SPARKLES = ["ui/icons/sparkle", "ui/icons/star"]
VEGETABLE_SIZE = 30
PEDAL_FRAMES_PER_HEX = 6
DIE_SIZE = 64


@dataclass
class Stage:
    """What the scripts change, and where its parts are. The view keeps the places up to date."""

    shown: Shown
    couriers: Sequence[str]
    names: Sequence[str]
    districts: Sequence[frozenset[Hex]]
    projection: Projection
    column: Column
    centre: Point

    def script(self, event: Event) -> Script:
        match event:
            case told.Started(seat, farm):
                yield from self._fly_to(seat, self.column.cards[seat].face.centre, farm, "bell")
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
                spot = self._rider_point(seat)
                named = rising_text(ability_name(ability), (spot[0], spot[1] - 36), "ink")
                yield Beat(0.8, together(burst(SPARKLES, spot, 56), named), "ability")
            case told.DieRolled(seat, _, face):
                x, y = self._rider_point(seat)
                landing = Box.around((x + 60, y - 10), DIE_SIZE)
                yield Beat(0.8, die_roll(face, (x - 90, y - 50), landing), "dice")
                yield Beat(0.5, lambda canvas, _: canvas.picture(f"dice/face_{face}", landing))
            case told.CoinsEarned(seat, coins):
                purse = self.column.cards[seat].coins.centre
                yield Beat(
                    0.6, flight("ui/icons/coin", self._rider_point(seat), purse, 28, min(coins, 8)), "coin"
                )
                self.shown.riders[seat].coins += coins
            case told.VegetableGained(seat, dropped_by):
                thrown = flight(
                    self._vegetable(dropped_by),
                    self._rider_point(dropped_by),
                    self._rider_point(seat),
                    VEGETABLE_SIZE,
                )
                yield Beat(0.5, thrown, "croak")
                self.shown.riders[seat].basket += 1
            case told.ShopReopened(_, place, _):
                spot = self.projection.centre(place)
                yield Beat(
                    0.8, together(burst(SPARKLES, spot, 50), rising_text(words.REOPENED, spot)), "bell"
                )

    def _ride(self, event: told.Moved) -> Script:
        rider, courier = self.shown.riders[event.seat], self.couriers[event.seat]
        boxes = [spots.rider_box(self.projection, place) for place in event.path]
        legs = len(boxes) - 1

        def motion(canvas: Canvas, t: float) -> None:
            along = ease(t) * legs
            leg = min(int(along), legs - 1)
            start, end = boxes[leg].centre, boxes[leg + 1].centre
            leftward = end[0] < start[0] - 1
            box = Box.around(between(start, end, along - leg), boxes[0].w)
            if event.rushed:
                puff = Box.around(box.at(1.05 if leftward else -0.05, 0.85), box.w * 0.45)
                canvas.picture("hoppers/marks/dust", puff, mirrored=leftward, opacity=1 - along * 2 % 1)
            canvas.picture(
                riding_frame(courier, int(along * PEDAL_FRAMES_PER_HEX)), box, mirrored=leftward, halo=True
            )

        if legs:
            rider.place = None
            yield Beat(0.35 + 0.17 * legs, motion, "rush" if event.rushed else "wheels")
        rider.place = event.path[-1]

    def _fly_to(self, seat: int, start: Point, farm: Hex | None, sound: str) -> Script:
        """Straight to a Farm; or, with none, to the courier's card."""
        rider = self.shown.riders[seat]
        end = spots.rider_box(self.projection, farm).centre if farm else self.column.cards[seat].face.centre
        size = spots.RIDER_SIZE * self.projection.radius

        def motion(canvas: Canvas, t: float) -> None:
            box = Box.around(arc(start, end, ease(t), 24), size)
            canvas.picture(riding_frame(self.couriers[seat], int(t * 10)), box, mirrored=end[0] < start[0])

        rider.place = None
        yield Beat(0.7, motion, sound)
        rider.place = farm

    def _flip(self, seat: int) -> Script:
        x, y = self._rider_point(seat)

        def motion(canvas: Canvas, t: float) -> None:
            picture = self._vegetable(seat) if t < 0.4 else "hoppers/marks/flipped"
            turning = abs(math.cos(math.pi * phase(t, 0, 0.8)))
            canvas.picture(
                picture,
                Box.around((x, y - 44 * math.sin(math.pi * t * 0.85)), VEGETABLE_SIZE),
                zoom=0.3 + turning,
            )

        yield Beat(0.6, together(motion, rising_text(words.PASS, (x, y - 56), "ink")), "flip")
        self.shown.riders[seat].flipped = True

    def _lose(self, event: told.VegetableLost) -> Script:
        self.shown.riders[event.seat].take_vegetable()
        picture, start = self._vegetable(event.seat), self._rider_point(event.seat)
        end = start[0] - 70, start[1] + 30
        yield Beat(0.55, _bouncing(picture, start, end, fading=not event.composted), "bounce")
        if event.composted:
            yield Beat(0.4, flight(picture, end, self.column.tip_rows[-1].at(0.04, 0.5), VEGETABLE_SIZE))

    def _deliver(self, event: told.Delivered) -> Script:
        rider, tokens = self.shown.riders[event.seat], self.shown.tokens[event.place]
        landing = spots.token_boxes(self.projection, event.place, len(tokens) + 1)[-1].centre
        rider.take_vegetable()
        yield Beat(
            0.35, flight(self._vegetable(event.seat), self._rider_point(event.seat), landing, VEGETABLE_SIZE)
        )
        tokens.append(Delivery(event.seat, today=True))
        door = self.projection.near(event.place, 0.25, -0.3)
        star = flight("ui/icons/star", door, self.column.cards[event.seat].tracks[event.kind].centre, 28)
        yield Beat(
            0.6,
            together(burst(SPARKLES, door, 44, 16), rising_text(f"+{event.points}", door), star),
            "deliver",
        )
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
                together(*(_bouncing(self._vegetable(event.seat), start, end) for end in ends)),
                "bounce",
            )
        yield from self._fly_to(event.seat, start, event.farm, "rest")
        rider.resting = True

    def _pay_tips(self, tally: told.TipsCounted) -> Script:
        self.shown.tipping = tally
        source = self.column.tip_rows[-1].at(0.2, 0.5)
        if tally.neighborhood is not None and (hexes := self.districts[tally.neighborhood]):
            xs, ys = zip(*map(self.projection.centre, hexes), strict=True)
            source = sum(xs) / len(xs), sum(ys) / len(ys)
        if not any(tally.coins):
            yield Beat(0.8, rising_text(words.NO_TIP, source, "ink"))
        for seat, coins in sorted(enumerate(tally.coins), key=lambda paid: -paid[1]):
            if coins:
                thrown = flight("ui/icons/coin", source, self.column.cards[seat].coins.centre, 30, coins)
                yield Beat(
                    0.9, together(thrown, rising_text(words.tipped(self.names[seat], coins), source)), "coin"
                )
                self.shown.riders[seat].coins += coins
        self.shown.tipping = None

    def _start_day(self, event: told.DayStarted) -> Script:
        self.shown.day, self.shown.turn = event.day, event.first
        for rider, basket in zip(self.shown.riders, event.baskets, strict=True):
            rider.basket, rider.resting = basket, False
        for tokens in self.shown.tokens.values():
            tokens[:] = [Delivery(token.seat, today=False) for token in tokens]
        yield Beat(1.3, banner(words.day_begins(event.day), self.centre), "morning")

    def _vegetable(self, seat: int) -> str:
        return character_art(self.couriers[seat], "vegetable")

    def _rider_point(self, seat: int) -> Point:
        place = self.shown.riders[seat].place
        return spots.basket_point(self.projection, place) if place else self.column.cards[seat].face.centre


def _bouncing(picture: str, start: Point, end: Point, *, fading: bool = True) -> Motion:
    def motion(canvas: Canvas, t: float) -> None:
        x, y = between(start, end, ease_out(t))
        hop = abs(math.sin(t * 3 * math.pi)) * 46 * (1 - t) ** 1.5
        opacity = 1 - phase(t, 0.75, 1) if fading else 1
        canvas.picture(
            picture, Box.around((x, y - hop), VEGETABLE_SIZE), degrees=-15 * round(t * 24), opacity=opacity
        )

    return motion
