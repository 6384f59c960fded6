"""What the scripts change, where its parts are, and the movements that they share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from game.games.bunny.pieces.cards import seed_sprite
from game.games.bunny.pieces.own_art import crop_art
from game.games.bunny.table.giant import Giant
from game.games.bunny.table.layout import Layout, lay_out
from game.games.bunny.table.marks import CARROT
from game.games.bunny.table.race import Track
from game.games.bunny.table.shown import Shown
from game.games.bunny.table.yard import FarmSize
from game.match.seats import Seat
from game.rules.bunny.preview import could_win
from game.rules.bunny.state import BunnyState
from game.ui.box import Box, Point
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.effects import burst, caption, flight
from game.ui.motion import Beat, Motion, Script, arc, ease, ease_out, overshoot, phase, together

CARROT_SIZE = 36
FLYING_WIDTH = 64
MOST_IN_FLIGHT = 8
DIRT = ["bunny/farm/dirt"]


@dataclass
class Stage:
    shown: Shown
    seats: Sequence[Seat]
    area: Box
    text_scale: float
    state: BunnyState
    """The position before the step that is being acted out."""
    giant: Giant = field(default_factory=Giant)
    moods: dict[int, str] = field(default_factory=dict)
    """The pose of each family that is reacting to something."""
    lit: Sequence[tuple[int, int]] = ()
    """The fields that show the dice's total."""
    sprouting: tuple[int, int] | None = None
    running: int | None = None
    """The seat that is moving along the track."""
    let_go_at: Box | None = None
    """Where a person dropped the seed that they are sowing."""
    flick: Point | None = None
    """How far a person has dragged the dice."""
    thrown: Sequence[int] = ()
    """The dice that are off the mat."""

    @property
    def home(self) -> int:
        return self.shown.home(self.seats)

    @property
    def sizes(self) -> tuple[FarmSize, ...]:
        return tuple(
            FarmSize(tuple(len(set(built.cards)) for built in farm.buildings), len(farm.tools))
            for farm in self.shown.farms
        )

    @property
    def layout(self) -> Layout:
        return lay_out(self.area, self.text_scale, self.home, self.sizes)

    @cached_property
    def close_to_winning(self) -> list[int]:
        return [seat for seat in range(self.state.players) if could_win(self.state, seat)]

    @property
    def track(self) -> Track:
        return Track.across(
            self.layout.race, self.text_scale, self.state.setup.goal, bool(self.close_to_winning)
        )

    @property
    def giant_called(self) -> bool:
        return self.shown.settled is not None and self.shown.settled.giant_bunny

    def purse(self, seat: int) -> Point:
        return self.layout.yards[seat].carrots

    def say(self, seat: int, text: str, colour: str = "good") -> Motion:
        """A caption beside a family, so that its face stays in view."""
        yard = self.layout.yards[seat]
        return caption(text, (yard.family.right + 70, yard.plate.bottom + 40), colour)

    def cards(self, seeds: Sequence[int], start: Box, end: Box) -> Motion:
        """Seeds that fly one just after the other, the top one first."""
        flying = list(reversed(seeds))[:MOST_IN_FLIGHT]
        lag = 0.35 / len(flying) if len(flying) > 1 else 0
        height = min(70.0, math.dist(start.centre, end.centre) / 5)

        def motion(canvas: Canvas, t: float) -> None:
            for index, seed in reversed(list(enumerate(flying))):
                own = ease(phase(t, index * lag, 1 - (len(flying) - 1 - index) * lag))
                if own < 1:
                    canvas.stamp(
                        seed_sprite(canvas, seed, FLYING_WIDTH),
                        arc(start.centre, end.centre, own, height),
                        degrees=4 * round(3 * math.sin(math.pi * own)),
                        zoom=(start.w + (end.w - start.w) * own * own) / FLYING_WIDTH,
                    )

        return motion

    def carrots(self, count: int, start: Point, end: Point) -> Motion:
        return flight(CARROT, start, end, CARROT_SIZE, max(1, min(count, MOST_IN_FLIGHT)))

    def pay(
        self,
        seat: int,
        count: int,
        start: Point,
        *with_it: Motion,
        sound: str = "carrot",
        seconds: float = 0.5,
    ) -> Script:
        self.moods[seat] = "cheer"
        yield Beat(seconds, together(self.carrots(count, start, self.purse(seat)), *with_it), sound)
        self.shown.farms[seat].carrots += count

    def plant(
        self, seat: int, field: int, seeds: tuple[int, ...], start: Box, seconds: float, *with_it: Motion
    ) -> Script:
        """Cards go into the soil, and a plant comes up."""
        piles, plot = self.shown.farms[seat].piles, self.layout.plot(seat, field)
        spot = plot.plants(len(piles[field]) + len(seeds))[-1]
        foot = spot.at(0.5, 0.9)
        yield Beat(seconds * 0.6, together(self.cards(seeds, start, Box.around(foot, 22)), *with_it))
        piles[field] += seeds
        self.sprouting = seat, field

        def growing(canvas: Canvas, t: float) -> None:
            zoom = overshoot(t)
            box = spot.moved(0, spot.h * (1 - zoom) / 2)
            canvas.picture(crop_art(canvas.sprites, seeds[-1]), box, anchor=(CENTRE, BOTTOM), zoom=zoom)

        yield Beat(seconds * 0.4, together(burst(DIRT, foot, spot.w, 12, 5), growing), "sow")
        self.sprouting = None

    def pull(self, seat: int, field: int, end: Point, becomes: str | None = None) -> Motion:
        """Empty a field. Its plants pop out of the soil and fly off, as another picture if one is named."""
        piles, plot = self.shown.farms[seat].piles, self.layout.plot(seat, field)
        seeds, piles[field] = piles[field], ()
        spots = plot.plants(len(seeds))

        def motion(canvas: Canvas, t: float) -> None:
            crop = crop_art(canvas.sprites, seeds[-1])
            for index, spot in enumerate(spots):
                lag = 0.25 * index / len(spots)
                own = phase(t, lag, 0.75 + lag)
                lifted = spot.moved(0, -spot.h * 0.6 * ease_out(phase(own, 0, 0.35)))
                if own < 0.35:
                    canvas.picture(crop, lifted)
                elif own < 1:
                    centre = arc(lifted.centre, end, ease(phase(own, 0.35, 1)), 30)
                    canvas.picture(becomes or crop, Box.around(centre, CARROT_SIZE))

        return together(burst(DIRT, plot.bed.at(0.5, 0.4), plot.bed.w * 0.6, 14), motion)


def small(heap: Box) -> Box:
    """A card as it goes into a heap or comes out of one."""
    return heap.centred(26)


def pop(picture: str, box: Box) -> Motion:
    return lambda canvas, t: canvas.picture(
        picture, box, zoom=overshoot(phase(t, 0, 0.3)), opacity=1 - phase(t, 0.8, 1)
    )
