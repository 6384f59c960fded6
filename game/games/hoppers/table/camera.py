"""Zooming and panning. A point of the whole view is on screen at `point * zoom + offset`."""

import math

from game.ui.box import Box, Point
from game.ui.motion import between

LEVELS = (1.0, 1.25, 1.6, 2.0)
"""The zoom comes to rest on one of these, since each needs its pictures drawn afresh."""
EASING = 16


class Camera:
    def __init__(self) -> None:
        self.window = Box(0, 0, 1, 1)
        self.zoom = self.level = self._asked = 1.0
        self.offset: Point = (0, 0)
        self._goal: Point = (0, 0)

    @property
    def zooming(self) -> bool:
        return self.zoom != self.level

    @property
    def moving(self) -> bool:
        return self.zooming or self.offset != self._goal

    def fit(self, window: Box) -> None:
        if window != self.window:
            self.window = window
            self.show_all()
            self.update(math.inf)

    def zoom_by(self, factor: float, fixed: Point) -> None:
        """Small factors add up, as a trackpad gives them."""
        self._asked = min(LEVELS[-1], max(LEVELS[0], self._asked * factor))
        level = min(LEVELS, key=lambda level: abs(math.log(level / self._asked)))
        goal, self.level = between(fixed, self._goal, level / self.level), level
        self._goal = self._kept_in(goal)

    def pan(self, by: Point, *, at_once: bool = False) -> None:
        """`by` is how far the picture moves."""
        self._goal = self._kept_in((self._goal[0] + by[0], self._goal[1] + by[1]))
        if at_once and not self.zooming:
            self.offset = self._goal

    def show_all(self) -> None:
        self.level = self._asked = 1.0
        self._goal = 0, 0

    def reveal(self, box: Box, room: Box) -> None:
        """Bring a part of the whole view into the room."""
        x, y, w, h = (length * self.level for length in box)
        there = Box(x + self._goal[0], y + self._goal[1], w, h)
        inside = there.kept_inside(room)
        self.pan((inside.x - there.x, inside.y - there.y))

    def update(self, seconds: float) -> None:
        share = 1 - math.exp(-EASING * seconds)
        self.zoom += (self.level - self.zoom) * share
        self.offset = between(self.offset, self._goal, share)
        if abs(self.zoom - self.level) < 0.004:
            self.zoom = self.level
            if math.dist(self.offset, self._goal) < 1:
                self.offset = self._goal

    def _kept_in(self, offset: Point) -> Point:
        left, top = (-(self.level - 1) * length for length in (self.window.w, self.window.h))
        return min(0.0, max(left, offset[0])), min(0.0, max(top, offset[1]))
