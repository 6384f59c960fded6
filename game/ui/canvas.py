"""Drawing in layout units: pictures and shapes, on top of text and plain stamps."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Literal

import pygame

from game.assets.scaling import round_corners
from game.assets.sprites import Picture, Sprites
from game.ui import surfaces
from game.ui.box import Box, Point
from game.ui.text_canvas import BOTTOM, CENTRE, LEFT, RIGHT, TOP, TextCanvas

__all__ = ["BOTTOM", "CENTRE", "LEFT", "RIGHT", "TOP", "WHOLE", "Area", "Canvas", "Fit"]

Fit = Literal["contain", "cover", "stretch"]
Area = tuple[float, float, float, float]

WHOLE: Area = (0, 0, 1, 1)


class Canvas(TextCanvas):
    @property
    def sprites(self) -> Sprites:
        return self.materials.sprites

    def sprite(self, picture: Picture, size: tuple[int, int], frame: int = 0) -> pygame.Surface:
        """The picture at this size in pixels."""
        return self.cached((picture, size, frame), lambda: self.sprites.load(picture, size, frame=frame))

    def picture(
        self,
        picture: Picture,
        box: Box,
        *,
        fit: Fit = "contain",
        anchor: Point = (CENTRE, CENTRE),
        part: Area = WHOLE,
        mirrored: bool = False,
        tint: str | None = None,
        halo: bool = False,
        degrees: float = 0,
        zoom: float = 1,
        opacity: float = 1,
    ) -> None:
        """Animate with `zoom`, not with the size of `box`: each new size is loaded afresh."""
        box = self.placed(picture, box, fit, anchor, part)
        size = self.pixels(box.w / part[2]), self.pixels(box.h / part[3])

        def altered(frame: int) -> pygame.Surface:
            surface = self.sprite(picture, size, frame)
            surface = surface if part == WHOLE else surfaces.cropped(surface, part)
            surface = pygame.transform.flip(surface, True, False) if mirrored else surface
            surface = surfaces.tinted(surface, self.theme.colour(tint)) if tint else surface
            return surfaces.haloed(surface, surfaces.whitened(surface), self.pixels(1.8)) if halo else surface

        def shown(frame: int) -> pygame.Surface:
            if mirrored or tint or halo or part != WHOLE:
                return self.cached((picture, size, part, mirrored, tint, halo, frame), lambda: altered(frame))
            return self.sprite(picture, size, frame)

        self.stamp(shown(0), box.centre, degrees=degrees, zoom=zoom, opacity=opacity)
        self.materials.drew_pixel_art |= self.sprites.fit(picture).pixels
        if self.sprites.loops(picture):
            self.materials.cache.loops[self.posed(shown(0), degrees, zoom)] = lambda: self.posed(
                shown(self.sprites.frame_now(picture)), degrees, zoom
            )

    def placed(
        self, picture: Picture, box: Box, fit: Fit = "contain", anchor: Point = (0.5, 0.5), part: Area = WHOLE
    ) -> Box:
        """Where `picture` would put it."""
        if fit == "stretch":
            return box
        w, h = self.sprites.natural_size(picture)
        w, h = w * part[2], h * part[3]
        factor = (min if fit == "contain" else max)(box.w / w, box.h / h)
        w, h = w * factor, h * factor
        return Box(box.x + (box.w - w) * anchor[0], box.y + (box.h - h) * anchor[1], w, h)

    def backdrop(self, picture: Picture, anchor: Point = (CENTRE, CENTRE)) -> Box:
        """A picture that covers everything, as one opaque stamp. Returns where it lies."""
        size = self.area.w, self.area.h
        surface = self.composed(
            (picture, anchor),
            size,
            lambda inner: inner.picture(picture, inner.area, fit="cover", anchor=anchor),
            opaque=True,
        )
        self.stamp(surface, self.area.centre)
        return self.placed(picture, self.area, "cover", anchor)

    def frame(
        self, picture: Picture, box: Box, *, corner: float = 16, tint: str | None = None, opacity: float = 1
    ) -> None:
        """A nine-sliced picture: a panel, a button or a ring."""
        size = self.pixels(box.w), self.pixels(box.h)
        third = max(1, min(self.pixels(corner), size[0] // 2, size[1] // 2))

        def sliced() -> pygame.Surface:
            source = self.sprite(picture, (3 * third, 3 * third))
            source = surfaces.tinted(source, self.theme.colour(tint)) if tint else source
            return surfaces.nine_sliced(source, pygame.Surface(size, pygame.SRCALPHA))

        self.stamp(self.cached((picture, size, third, tint), sliced), box.centre, opacity=opacity)

    def wash(self, box: Box, colour: str = "shade", opacity: float = 1) -> None:
        size = self.pixels(box.w), self.pixels(box.h)

        def filled() -> pygame.Surface:
            surface = pygame.Surface(size)
            surface.fill(self.theme.colour(colour))
            return surface

        self.stamp(self.cached(("wash", size, colour), filled), box.centre, opacity=opacity)

    def plot(self, points: Sequence[Point], colour: str, width: float) -> None:
        """A chart's line."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-width)

        def drawn() -> pygame.Surface:
            # Drawn large and shrunk, for smooth edges.
            fine, ink = 2 * self.scale, pygame.Color(self.theme.colour(colour))
            surface = pygame.Surface((2 * self.pixels(box.w), 2 * self.pixels(box.h)), pygame.SRCALPHA)
            surface.fill((ink.r, ink.g, ink.b, 0))
            spots = [pygame.Vector2(x - box.x, y - box.y) * fine for x, y in points]
            for start, end in pairwise(spots):
                steps = max(1, int(start.distance_to(end) / 2))
                for step in range(steps + 1):
                    pygame.draw.circle(surface, ink, start.lerp(end, step / steps), width * fine / 2)
            return pygame.transform.smoothscale_by(surface, 0.5)

        self.stamp(self.cached((tuple(points), colour, width, self.scale), drawn), box.centre)

    def composed(
        self,
        key: Hashable,
        size: Point,
        draw: Callable[["Canvas"], None],
        *,
        opaque: bool = False,
        corner: float = 0,
    ) -> pygame.Surface:
        """A picture made of others, drawn once for each key and size. Show it with `stamp`."""

        def flattened() -> pygame.Surface:
            inner = Canvas(self.materials, self.scale, Box(0, 0, *size))
            draw(inner)
            surface = inner.flattened(opaque=opaque)
            if corner:
                round_corners(surface, self.pixels(corner))
            return surface

        return self.cached((key, size, self.scale), flattened)
