"""Getting frames into the window: through resizes, and from one scene to the next."""

import pygame

from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.compositor import Compositor, paint
from game.ui.memory import return_freed_memory
from game.ui.motion import ease
from game.ui.palette import Palette
from game.ui.vision import VisionFilter
from game.ui.window import Window

SETTLE_SECONDS = 0.2
"""A window that is being dragged shows a stretched picture until it has been still this long."""
PATIENCE_SECONDS = 0.15
"""How long a new scene waits for its pictures before it makes do with stand-ins, or shows that it waits."""


class Screen:
    def __init__(self, window: Window, palette: Palette) -> None:
        self.vision_filter = VisionFilter()
        self._window = window
        self._palette = palette
        self._compositor = Compositor()
        self._size_seen = window.laid_out_for
        self._still_for = 0.0
        self._last_frame: Canvas | None = None
        self._stretched: pygame.Surface | None = None
        self._leaving: pygame.Surface | None = None
        self._fade_seconds = 0.0
        self._faded = 0.0
        self._waited = 0.0
        self._patience = PATIENCE_SECONDS
        palette.forget(window.laid_out_for)

    @property
    def changing(self) -> bool:
        return self._leaving is not None or self._stretched is not None or not self._palette.complete

    @property
    def waiting(self) -> bool:
        """Whether the old scene still hides the new one."""
        return self._leaving is not None and not self._faded

    def repaint(self) -> None:
        self._compositor.invalidate()

    def fade(self, seconds: float, patience: float = PATIENCE_SECONDS) -> None:
        """Keep the present picture until the next is complete, then let it fade."""
        shown = self._window.surface
        if self._last_frame is None:  # The first picture of all comes at once, over plain grass.
            shown.fill(self._palette.theme.colours.grass)
            seconds = 0
        if not (self._leaving and self.waiting and self._leaving.size == shown.size):
            self._leaving = self._palette.sheets.take(shown.size, opaque=True)
            self._leaving.blit(shown)
        self._fade_seconds, self._faded, self._waited = seconds, 0.0, 0.0
        self._patience = patience

    def follow_resize(self, seconds: float) -> bool:
        """Whether the window has come to rest at a new size, for which scenes must be laid out."""
        size = self._window.surface.size
        self._still_for = self._still_for + seconds if size == self._size_seen else 0.0
        self._size_seen = size
        self._palette.sheets.fit(size)
        if size == self._window.laid_out_for and self._stretched is None:
            return False
        if self._last_frame and self._still_for < SETTLE_SECONDS:
            if self._stretched is None:
                self._stretched = self._palette.sheets.take(self._window.laid_out_for, opaque=True)
                paint(self._stretched, self._last_frame.stamps)
            pygame.transform.scale(self._stretched, size, self._window.surface)
            self._window.flip()
            return False
        self._stretched = None
        self._window.laid_out_for = size
        self._palette.forget(size)
        self.repaint()
        self.fade(0.1)
        return True

    @property
    def resizing(self) -> bool:
        return self._stretched is not None

    def present(self, canvas: Canvas, seconds: float) -> None:
        canvas.stamps[:] = self.vision_filter.seen(canvas.stamps)
        if self._leaving:
            self._draw_leaving(canvas, self._leaving, seconds)
        self._last_frame = canvas
        if self._compositor.present(self._window.surface, canvas.stamps):
            self._window.flip()

    def _draw_leaving(self, canvas: Canvas, leaving: pygame.Surface, seconds: float) -> None:
        impatient = self._waited > self._patience
        if self._faded or self._palette.complete or (impatient and self._palette.presentable):
            self._faded += max(seconds, 1e-6)
            if self._faded >= self._fade_seconds:
                self._leaving = None
                if self._last_frame:
                    return_freed_memory()
                return
            canvas.stamp(leaving, canvas.area.centre, opacity=1 - ease(self._faded / self._fade_seconds))
            return
        self._waited += seconds
        canvas.stamps.clear()
        canvas.stamp(leaving, canvas.area.centre)
        if impatient:
            self._palette.insist()
            spot = Box.around(canvas.area.centre, 96)
            canvas.picture("ui/disc", spot)
            canvas.picture("ui/icons/sun", spot.inset(16), degrees=10 * round(self._waited * 18))
