"""The base of a canvas: surfaces at places, in layout units. The compositor turns them into pixels."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVarTuple

import pygame

from game.assets.theme import Theme
from game.ui.box import Box, Point
from game.ui.compositor import PixelRect, Stamp, paint
from game.ui.materials import Materials

Arguments = TypeVarTuple("Arguments")


class StampList:
    def __init__(self, materials: Materials, scale: float, area: Box) -> None:
        """`scale` is pixels per layout unit."""
        self.materials = materials
        self.scale = scale
        self.area = area
        self.stamps: list[Stamp] = []

    @property
    def theme(self) -> Theme:
        return self.materials.theme

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """A surface that is made once for each key. Show it with `stamp`."""
        return self.materials.cache.surface(key, make)

    def stamp(
        self,
        surface: pygame.Surface,
        centre: Point,
        *,
        degrees: float = 0,
        zoom: float = 1,
        opacity: float = 1,
    ) -> None:
        if opacity <= 0 or zoom <= 0.02:
            return
        if degrees or zoom != 1:
            surface = self.posed(surface, degrees, zoom)
        w, h = surface.size
        rect = round(centre[0] * self.scale - w / 2), round(centre[1] * self.scale - h / 2), w, h
        self.stamps.append(Stamp(surface, rect, min(255, round(opacity * 255))))

    def posed(self, surface: pygame.Surface, degrees: float, zoom: float) -> pygame.Surface:
        pose = -round(degrees) % 360, round(zoom * 50) / 50
        if pose == (0, 1):
            return surface
        return self.cached((surface, pose), lambda: pygame.transform.rotozoom(surface, *pose))

    def play_loops(self) -> None:
        """Widgets draw an animation's first frame, and may remember it. This puts in the one that is due."""
        if loops := dict(self.materials.cache.loops):
            self.stamps[:] = [
                stamp._replace(surface=due()) if (due := loops.get(stamp.surface)) else stamp
                for stamp in self.stamps
            ]

    def memo(self, key: Hashable, draw: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """Repeat the last frame's stamps in place of calling `draw`. The key must hold all that it shows."""
        key = key, self.scale
        if (stamps := self.materials.cache.recall(key)) is not None:
            self.stamps += stamps
            return
        start = len(self.stamps)
        draw(*arguments)
        self.materials.cache.remember(key, self.stamps[start:])

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        start = len(self.stamps)
        yield
        window = pygame.Rect([round(length * self.scale) for length in box])
        self.stamps[start:] = [
            stamp if window.contains(stamp.rect) else _clip(stamp, window)
            for stamp in self.stamps[start:]
            if window.colliderect(stamp.rect)
        ]

    def flattened(self, *, opaque: bool = False) -> pygame.Surface:
        size = self.pixels(self.area.w), self.pixels(self.area.h)
        surface = pygame.Surface(size, 0 if opaque else pygame.SRCALPHA)
        paint(surface, self.stamps)
        return surface


def _clip(stamp: Stamp, window: pygame.Rect) -> Stamp:
    x, y, w, h = window.clip(stamp.rect)
    left, top, _, _ = stamp.source or (0, 0, 0, 0)
    source: PixelRect = left + x - stamp.rect[0], top + y - stamp.rect[1], w, h
    return Stamp(stamp.surface, (x, y, w, h), stamp.alpha, source)
