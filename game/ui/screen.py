"""Getting frames into the window: through resizes, and from one scene to the next."""

import pygame

from game.ui.canvas import Canvas
from game.ui.compositor import Compositor, paint
from game.ui.materials import Materials
from game.ui.motion import ease
from game.ui.spinner import draw_spinner
from game.ui.vision import VisionFilter
from game.ui.window import Window

SETTLE_SECONDS = 0.2
"""A window that is being dragged shows a stretched picture until it has been still this long."""
PATIENCE_SECONDS = 0.15
"""How long a new scene waits for its pictures before it makes do with rough ones, or shows that it waits."""


class Screen:
    def __init__(self, window: Window, materials: Materials) -> None:
        self.vision_filter = VisionFilter()
        self._window = window
        self._materials = materials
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
        self._fit_window()

    @property
    def changing(self) -> bool:
        return self._leaving is not None or self.resizing or not self._materials.sprites.complete

    @property
    def waiting(self) -> bool:
        """Whether the old picture still hides the top scene."""
        return self._leaving is not None and not self._faded

    @property
    def resizing(self) -> bool:
        return self._stretched is not None

    def repaint(self) -> None:
        self._compositor.invalidate()

    def fade(self, seconds: float, patience: float = PATIENCE_SECONDS) -> None:
        """Keep the present picture until the next is complete, then let it fade."""
        shown = self._window.surface
        if self._last_frame is None:  # The first picture of all comes at once, over plain grass.
            shown.fill(self._materials.theme.colours.grass)
            seconds = 0
        if not (self._leaving and self.waiting and self._leaving.size == shown.size):
            self._leaving = pygame.Surface(shown.size)
            self._leaving.blit(shown)
        self._fade_seconds, self._faded, self._waited = seconds, 0.0, 0.0
        self._patience = patience

    def follow_resize(self, seconds: float) -> bool:
        """Whether the window has come to rest at a new size, for which scenes must be laid out."""
        size = self._window.surface.size
        self._still_for = self._still_for + seconds if size == self._size_seen else 0.0
        self._size_seen = size
        if size == self._window.laid_out_for and self._stretched is None:
            return False
        if self._last_frame and self._still_for < SETTLE_SECONDS:
            self._stretch(self._last_frame)
            return False
        self._stretched = None
        self._window.laid_out_for = size
        self._fit_window()
        self.repaint()
        self.fade(0.1)
        return True

    def present(self, canvas: Canvas, seconds: float) -> None:
        canvas.stamps[:] = self.vision_filter.seen(canvas.stamps)
        if self._leaving:
            self._draw_leaving(canvas, self._leaving, seconds)
        self._last_frame = canvas
        if self._compositor.present(self._window.surface, canvas.stamps):
            self._window.flip()

    def _fit_window(self) -> None:
        self._materials.forget()
        self._materials.cache.fit(self._window.laid_out_for)
        self._materials.sprites.draw_ahead(self._window.scale)

    def _stretch(self, frame: Canvas) -> None:
        shown = self._window.surface
        if self._stretched is None:
            # Scaling copies pixels as they are. So if the window has alpha, as a Mac's does, this must too.
            self._stretched = pygame.Surface(self._window.laid_out_for, shown.get_flags(), shown)
            self._stretched.fill("black")
            paint(self._stretched, frame.stamps)
        pygame.transform.scale(self._stretched, shown.size, shown)
        self._window.flip()

    def _draw_leaving(self, canvas: Canvas, leaving: pygame.Surface, seconds: float) -> None:
        sprites, impatient = self._materials.sprites, self._waited > self._patience
        if self._faded or sprites.complete or (impatient and not sprites.missing):
            self._faded += max(seconds, 1e-6)
            if self._faded >= self._fade_seconds:
                self._leaving = None
            else:
                canvas.stamp(leaving, canvas.area.centre, opacity=1 - ease(self._faded / self._fade_seconds))
            return
        self._waited += seconds
        canvas.stamps.clear()
        canvas.stamp(leaving, canvas.area.centre)
        if impatient:
            draw_spinner(canvas, self._waited)
