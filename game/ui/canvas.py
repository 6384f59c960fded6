"""Drawing in layout units. A canvas only lists stamps; the compositor turns them into pixels."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, TypeVarTuple

import pygame

from game.assets.sprites import Picture, Sprites
from game.assets.theme import Theme
from game.ui import surfaces
from game.ui.box import Box, Point
from game.ui.compositor import PixelRect, Stamp
from game.ui.palette import Palette
from game.ui.text import BODY, LINE_HEIGHT, SMALLEST, Style

Fit = Literal["contain", "cover", "stretch"]
Area = tuple[float, float, float, float]
Arguments = TypeVarTuple("Arguments")

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP, BOTTOM = 0.0, 1.0
WHOLE: Area = (0, 0, 1, 1)


class Canvas:
    def __init__(self, palette: Palette, scale: float, area: Box) -> None:
        """`scale` is pixels per layout unit."""
        self.palette = palette
        self.scale = scale
        self.area = area
        self.stamps: list[Stamp] = []

    @property
    def text_scale(self) -> float:
        return self.palette.text_scale

    @property
    def theme(self) -> Theme:
        return self.palette.theme

    @property
    def sprites(self) -> Sprites:
        return self.palette.sprites

    def cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """A surface that is made once for each key. Show it with `stamp`."""
        return self.palette.surface(key, make)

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
        """Animate with `zoom`, not with the size of `box`: each new size is drawn afresh from the file."""
        box = self.placed(picture, box, fit, anchor, part)
        size = self.pixels(box.w / part[2]), self.pixels(box.h / part[3])

        def altered() -> pygame.Surface:
            surface = self.palette.sprite(picture, size)
            surface = surface if part == WHOLE else surfaces.cropped(surface, part)
            surface = pygame.transform.flip(surface, True, False) if mirrored else surface
            surface = surfaces.tinted(surface, self.palette.theme.colour(tint)) if tint else surface
            return surfaces.haloed(surface, surfaces.whitened(surface), self.pixels(1.8)) if halo else surface

        if mirrored or tint or halo or part != WHOLE:
            surface = self.palette.surface((picture, size, part, mirrored, tint, halo), altered)
        else:
            surface = self.palette.sprite(picture, size)
        self.stamp(surface, box.centre, degrees=degrees, zoom=zoom, opacity=opacity)

    def placed(
        self, picture: Picture, box: Box, fit: Fit = "contain", anchor: Point = (0.5, 0.5), part: Area = WHOLE
    ) -> Box:
        """Where `picture` would put it."""
        if fit == "stretch":
            return box
        w, h = self.palette.sprites.natural_size(picture)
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
            source = self.palette.sprite(picture, (3 * third, 3 * third))
            source = surfaces.tinted(source, self.palette.theme.colour(tint)) if tint else source
            return surfaces.nine_sliced(source, self.palette.blank(size))

        self.stamp(self.palette.surface((picture, size, third, tint), sliced), box.centre, opacity=opacity)

    def text(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        *,
        align: float = LEFT,
        colour: str = "ink",
        halo: str | None = None,
        zoom: float = 1,
        opacity: float = 1,
    ) -> None:
        """One line, as large as the player asked for and the box allows."""
        if not text:
            return
        largest = min(style.size * self.palette.text_scale, max(style.size, box.h / 1.1))
        sizes = range(self.pixels(largest), self.pixels(min(style.size, SMALLEST)) - 1, -1)
        room = self.pixels(box.w) + 1

        def rendered() -> pygame.Surface:
            typesetter, theme = self.palette.typesetter, self.palette.theme
            shown, size = typesetter.fit(text, style.face, sizes, room)
            if shown != text:
                self.palette.cut_short.add(text)
            surface = typesetter.render(shown, style.face, size, theme.colour(colour), room)
            if halo is None:
                return surface
            outline = typesetter.render(shown, style.face, size, theme.colour(halo), room)
            return surfaces.haloed(surface, outline, max(2, size // 10))

        surface = self.palette.surface((text, style.face, sizes, room, colour, halo), rendered)
        w = surface.width / self.scale
        self.stamp(
            surface, (box.x + (box.w - w) * align + w / 2, box.y + box.h / 2), zoom=zoom, opacity=opacity
        )

    def paragraph(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        *,
        align: float = LEFT,
        valign: float = TOP,
        colour: str = "ink",
    ) -> None:
        """Wrapped text, as large as the player asked for and the box allows."""

        def draw() -> None:
            size = style.size * self.palette.text_scale
            lines = self._wrapped(text, style.sized(size), box.w)
            while len(lines) * size * LINE_HEIGHT > box.h + 2 and size > min(style.size, SMALLEST):
                size = max(size - 1, min(style.size, SMALLEST))
                lines = self._wrapped(text, style.sized(size), box.w)
            step = size * LINE_HEIGHT
            if len(lines) > (room := max(1, int((box.h + 2.01) / step))):
                lines[room - 1 :] = [" ".join(lines[room - 1 :])]
            top = box.y + (box.h - len(lines) * step) * valign
            exact = style.sized(size / self.palette.text_scale)
            for index, line in enumerate(lines):
                self.text(
                    line, Box(box.x, top + index * step, box.w, step), exact, align=align, colour=colour
                )

        self.memo((text, box, style, align, valign, colour), draw)

    def text_width(self, text: str, style: Style = BODY) -> float:
        size = self.pixels(style.size * self.palette.text_scale)
        return (self.palette.typesetter.width(text, style.face, size) + 1) / self.scale

    def paragraph_height(self, text: str, width: float, style: Style = BODY) -> float:
        size = style.size * self.palette.text_scale
        return len(self._wrapped(text, style.sized(size), width)) * size * LINE_HEIGHT

    def wash(self, box: Box, colour: str = "shade", opacity: float = 1) -> None:
        size = self.pixels(box.w), self.pixels(box.h)

        def filled() -> pygame.Surface:
            surface = self.palette.blank(size, opaque=True)
            surface.fill(self.palette.theme.colour(colour))
            return surface

        self.stamp(self.palette.surface(("wash", size, colour), filled), box.centre, opacity=opacity)

    def plot(self, points: Sequence[Point], colour: str, width: float) -> None:
        """A chart's line."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-width)

        def drawn() -> pygame.Surface:
            # Drawn large and shrunk, for smooth edges.
            fine, ink = 2 * self.scale, pygame.Color(self.palette.theme.colour(colour))
            surface = pygame.Surface((2 * self.pixels(box.w), 2 * self.pixels(box.h)), pygame.SRCALPHA)
            surface.fill((ink.r, ink.g, ink.b, 0))
            spots = [pygame.Vector2(x - box.x, y - box.y) * fine for x, y in points]
            for start, end in pairwise(spots):
                steps = max(1, int(start.distance_to(end) / 2))
                for step in range(steps + 1):
                    pygame.draw.circle(surface, ink, start.lerp(end, step / steps), width * fine / 2)
            return pygame.transform.smoothscale_by(surface, 0.5)

        self.stamp(self.palette.surface((tuple(points), colour, width, self.scale), drawn), box.centre)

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
            inner = Canvas(self.palette, self.scale, Box(0, 0, *size))
            draw(inner)
            surface = inner.flattened(opaque=opaque)
            if corner:
                surfaces.round_corners(surface, self.pixels(corner))
            return surface

        return self.palette.surface((key, size, self.scale), flattened)

    def flattened(self, *, opaque: bool = False) -> pygame.Surface:
        size = self.pixels(self.area.w), self.pixels(self.area.h)
        return self.palette.flattened(self.stamps, size, opaque=opaque)

    def memo(self, key: Hashable, draw: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """Repeat the last frame's stamps in place of calling `draw`. The key must hold all that it shows."""
        key = key, self.scale
        if (stamps := self.palette.recall(key)) is not None:
            self.stamps += stamps
            return
        start = len(self.stamps)
        with self.palette.making(key):
            draw(*arguments)
        self.palette.remember(key, self.stamps[start:])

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
            source, pose = surface, (-round(degrees) % 360, round(zoom * 50) / 50)
            if pose != (0, 1):
                surface = self.palette.surface(
                    (source, pose), lambda: pygame.transform.rotozoom(source, *pose)
                )
        w, h = surface.size
        rect = round(centre[0] * self.scale - w / 2), round(centre[1] * self.scale - h / 2), w, h
        self.stamps.append(Stamp(surface, rect, min(255, round(opacity * 255))))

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

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _wrapped(self, text: str, style: Style, width: float) -> list[str]:
        return self.palette.typesetter.wrap(text, style.face, self.pixels(style.size), self.pixels(width))


def _clip(stamp: Stamp, window: pygame.Rect) -> Stamp:
    x, y, w, h = window.clip(stamp.rect)
    left, top, _, _ = stamp.source or (0, 0, 0, 0)
    source: PixelRect = left + x - stamp.rect[0], top + y - stamp.rect[1], w, h
    return Stamp(stamp.surface, (x, y, w, h), stamp.alpha, source)
