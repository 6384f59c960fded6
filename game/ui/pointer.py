"""The mouse, the trackpad and the touch screen, as intents. SDL reports a first finger as the mouse."""

import math
from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.box import Point
from game.ui.intents import Aim, Command, Drag, Dropped, Hover, Intent, Press, Scroll, Zoom

DRAG_DISTANCE = 20
"""In layout units. A small hand slips this far while it clicks."""
ZOOM_PER_LINE = 1.15
ZOOM_PER_PINCH = 6
"""SDL gives a pinch as a share of the screen, and fingers start about a sixth of it from their middle."""


class Pointer:
    def __init__(self, to_layout: Callable[[Point], Point], position: Callable[[], Point]) -> None:
        self._to_layout = to_layout
        self._position = position
        self._point: Point = (-1, -1)
        self._start: Point | None = None
        """Where the button went down, while it is down."""
        self._dragged_to: Point | None = None

    def intent(self, event: pygame.Event) -> Intent | None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._point = self._to_layout(event.pos)
        match event.type:
            case pygame.MOUSEMOTION if event.buttons[0] and self._start:
                return self._drag(self._start, done=False)
            case pygame.MOUSEMOTION:
                # If the button came up unheard, as when another window took over, a drag still ends.
                return self._let_go() if self._dragged_to else Hover(self._point)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._start, self._dragged_to = self._point, None
                return Aim(self._point)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Command.INSPECT
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._let_go()
            case pygame.MOUSEWHEEL:
                return self._wheel(event)
            case pygame.MULTIGESTURE if event.num_fingers == 2:
                self._dragged_to = self._dragged_to or self._start  # A pinch presses nothing.
                return Zoom(math.exp(event.pinched * ZOOM_PER_PINCH), self._point)
            case pygame.DROPFILE:
                return Dropped(Path(event.file), self._to_layout(self._position()))
        return None

    def _drag(self, start: Point, *, done: bool) -> Drag | None:
        if self._dragged_to is None and math.dist(start, self._point) <= DRAG_DISTANCE:
            return None
        (x, y), self._dragged_to = self._dragged_to or start, self._point
        return Drag(start, self._point, (self._point[0] - x, self._point[1] - y), done)

    def _let_go(self) -> Drag | Press | None:
        intent = self._start and (self._drag(self._start, done=True) or Press(self._start))
        self._start = self._dragged_to = None
        return intent

    def _wheel(self, event: pygame.Event) -> Scroll | Zoom:
        up = getattr(event, "precise_y", event.y)
        if pygame.key.get_mods() & pygame.KMOD_CTRL:  # This is how Windows reports a trackpad's pinch.
            return Zoom(ZOOM_PER_LINE**up, self._point)
        return Scroll(-up, self._point, getattr(event, "precise_x", 0))
