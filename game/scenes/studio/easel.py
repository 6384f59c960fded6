"""A picture whose fit is being changed, and the handles that change it."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame
from msgspec.structs import replace
from PIL import Image

from game.assets.fit import Fit
from game.assets.fitted import placed
from game.assets.frames import as_surface
from game.assets.mipmap import Mipmap
from game.assets.pictures import Size
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import HEADINGS, Command
from game.ui.widgets import Role, Target

NUDGE = 0.01


class Draft(Mipmap):
    """Placed afresh for each change, from frames that are cut and lifted already.

    Each change counts as further frames of a loop, so whatever shows the picture follows at once.
    """

    def __init__(self, source: Mipmap, frames: Sequence[Image.Image]) -> None:
        super().__init__(source.path, source.files, source.fit)
        self.frames = frames
        self.cell = source.natural_size
        self._changes = 0

    @property
    def loops(self) -> bool:
        return True

    def change(self, fit: Fit) -> None:
        self.fit, self.natural_size = fit, fit.canvas or fit.trimmed(self.cell)
        self._changes += 1

    def frame_at(self, seconds: float) -> int:
        return self._changes * self.frame_count + super().frame_at(seconds)

    def sharp(self, size: Size, frame: int = 0) -> pygame.Surface:
        # Pixel art is enlarged already. A picture may be asked for stretched.
        own = self.size_of(max(size))
        image = placed(self.frames[frame % len(self.frames)], replace(self.fit, pixels=False), own)
        return as_surface(image if own == size else image.resize(size))

    def draw_in(self, canvas: Canvas, box: Box, *, whole: bool) -> None:
        """With `whole`, as it is before it is trimmed and placed."""
        size, frame = (canvas.pixels(box.w), canvas.pixels(box.h)), self.frame_at(canvas.sprites.clock)
        if whole:
            frame %= len(self.frames)
            surface = canvas.cached(
                (self, "whole", size, frame), lambda: as_surface(self.frames[frame].resize(size))
            )
        else:
            surface = canvas.cached((self, size, frame), lambda: self.sharp(size, frame))
        canvas.stamp(surface, box.centre)


@dataclass(eq=False)
class Handle(Target):
    """Dragged with the pointer. The keys and the gamepad pick it up with a press, and then steer it."""

    _: KW_ONLY
    held: bool
    on_move: Callable[[Point], object]
    """Given shares of the picture's width and height."""
    knob: bool = False
    role: Role | None = Role.PICTURE
    repeats: bool = True

    def press(self, point: Point | None) -> None:
        if point is None:
            super().press(point)

    def steer(self, command: Command) -> bool:
        if self.held:
            self.on_move((HEADINGS[command][0] * NUDGE, HEADINGS[command][1] * NUDGE))
        return self.held

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.knob:
            canvas.picture("ui/knob", self.box.centred(28))
        if self.held:
            canvas.frame("ui/highlight", self.box.inset(-6))
        super().draw(canvas, focused)
