"""What the scripts change, where its parts are, and the movements that they share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.games.bunny.pieces.cards import seed_sprite
from game.games.bunny.table.farms import CARROT
from game.games.bunny.table.giant import Giant
from game.games.bunny.table.layout import Layout
from game.games.bunny.table.shown import Shown
from game.match.seats import Seat
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.effects import flight
from game.ui.motion import Beat, Motion, Script, arc, ease, phase, together

CARROT_SIZE = 34
MOST_IN_FLIGHT = 8


@dataclass
class Stage:
    shown: Shown
    seats: Sequence[Seat]
    layout: Layout
    giant: Giant = field(default_factory=Giant)
    sown_from: Box | None = None
    """Where the seed that a person is sowing was last seen."""
    remark: str = ""
    """Why the table is doing what it does, for the heading."""

    def pile_top(self, seat: int, field: int) -> Box:
        piles = self.shown.farms[seat].piles
        return self.layout.plot(seat, field).card(len(piles[field]) if field < len(piles) else 0)

    def purse(self, seat: int) -> Point:
        return self.layout.yards[seat].carrots

    def cards(self, seeds: Sequence[int | None], start: Box, end: Box) -> Motion:
        """Seeds that fly one just after the other, the top one first."""
        flying = list(reversed(seeds))[:MOST_IN_FLIGHT]
        lag = 0.35 / len(flying) if len(flying) > 1 else 0
        width = self.layout.plot(0, 0).card(0).w
        height = min(70.0, math.dist(start.centre, end.centre) / 5)

        def motion(canvas: Canvas, t: float) -> None:
            for index, seed in reversed(list(enumerate(flying))):
                own = ease(phase(t, index * lag, 1 - (len(flying) - 1 - index) * lag))
                if own < 1:
                    canvas.stamp(
                        seed_sprite(canvas, seed, width),
                        arc(start.centre, end.centre, own, height),
                        degrees=4 * round(3 * math.sin(math.pi * own)),
                        zoom=(start.w + (end.w - start.w) * own) / width,
                    )

        return motion

    def carrots(self, count: int, start: Point, end: Point) -> Motion:
        return flight(CARROT, start, end, CARROT_SIZE, max(1, min(count, MOST_IN_FLIGHT)))

    def pay(self, seat: int, count: int, start: Point, *with_it: Motion, sound: str = "carrot") -> Script:
        yield Beat(0.85, together(self.carrots(count, start, self.purse(seat)), *with_it), sound)
        self.shown.farms[seat].carrots += count

    def discard(self, seeds: Sequence[int | None], start: Box) -> Motion:
        return self.cards(seeds, start, small(self.layout.discards))

    def lift_pile(self, seat: int, field: int) -> Box:
        """Empty a field, and say where its top seed lay."""
        top = self.pile_top(seat, field)
        self.shown.farms[seat].piles[field] = ()
        return top


def small(heap: Box) -> Box:
    """A card as it goes into a heap or comes out of one."""
    return heap.centred(26)
