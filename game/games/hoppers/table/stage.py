"""Where things are on screen, and the flourishes that go on while the game does."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from game.games.hoppers.pieces.lots import rider_foot
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.siting import Siting
from game.games.hoppers.table.camera import Camera
from game.games.hoppers.table.layout import Layout
from game.games.hoppers.table.movements import Spot
from game.rules.hexes import Hex
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.motion import STILL_MOMENT, Motion


@dataclass
class Flourish:
    motion: Motion
    seconds: float
    elapsed: float = 0


@dataclass
class Stage:
    layout: Layout
    siting: Siting
    camera: Camera = field(default_factory=Camera)
    flourishes: dict[Hashable, Flourish] = field(default_factory=dict)

    @property
    def projection(self) -> Projection:
        return self.siting.projection.zoomed(self.camera.zoom, self.camera.offset)

    @property
    def radius(self) -> float:
        """For sizes, which keep to the camera's levels."""
        return self.siting.projection.radius * self.camera.level

    def near(self, place: Hex, right: float, down: float) -> Spot:
        return lambda: self.projection.near(place, right, down)

    def foot(self, place: Hex) -> Spot:
        return lambda: rider_foot(self.projection, place)

    def sign(self, number: int) -> Box:
        return self.siting.sign(number, self.camera.zoom).moved(*self.camera.offset)

    def reveal(self, places: Sequence[Hex | None]) -> None:
        """When the camera is close, it follows. The last place matters most."""
        for place in filter(None, places):
            self.camera.reveal(self.siting.projection.cell(place).inset(-12), self.layout.town)

    def flourish(self, seconds: float, motion: Motion, slot: Hashable = None) -> None:
        """Shown alongside whatever comes next, so that nobody waits for it. It ends the last in its slot."""
        self.flourishes[slot or motion] = Flourish(motion, seconds)

    def advance(self, seconds: float) -> None:
        for each in self.flourishes.values():
            each.elapsed += seconds
        self.flourishes = {
            slot: each for slot, each in self.flourishes.items() if each.elapsed < each.seconds
        }

    def draw_flourishes(self, canvas: Canvas, *, still: bool) -> None:
        for each in self.flourishes.values():
            each.motion(canvas, STILL_MOMENT if still else each.elapsed / each.seconds)


def following(make: Callable[[], Motion]) -> Motion:
    """A motion that is laid out anew in each frame, and so keeps its place in a town that is panned."""
    return lambda canvas, t: make()(canvas, t)
