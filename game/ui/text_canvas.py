"""The part of a canvas that sets text."""

import pygame

from game.ui import surfaces
from game.ui.box import Box
from game.ui.stamp_list import StampList
from game.ui.text import BODY, LINE_HEIGHT, NARROWEST, SMALLEST, Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP, BOTTOM = 0.0, 1.0
NARROWINGS = 0.92, 0.84, 0.76, 0.68
"""A paragraph that is too long at the smallest size has all its lines narrowed, by as little as will do."""


class TextCanvas(StampList):
    @property
    def text_scale(self) -> float:
        return self.materials.text_scale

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
        sizes, room = self.room_for(box, style)

        def rendered() -> pygame.Surface:
            typesetter, theme = self.materials.typesetter, self.theme
            shown, size = typesetter.fit(text, style.face, sizes, room)
            if shown != text:
                self.materials.cut_short.add(text)
            surface = typesetter.render(shown, style.face, size, theme.colour(colour), room)
            if halo is None:
                return surface
            outline = typesetter.render(shown, style.face, size, theme.colour(halo), room)
            return surfaces.haloed(surface, outline, max(2, size // 10))

        surface = self.cached((text, style.face, sizes, room, colour, halo), rendered)
        w = surface.width / self.scale
        self.stamp(
            surface, (box.x + (box.w - w) * align + w / 2, box.y + box.h / 2), zoom=zoom, opacity=opacity
        )

    def room_for(self, box: Box, style: Style) -> tuple[range, int]:
        """The sizes that a line may have, largest first, and its width, in pixels."""
        largest = min(style.size * self.text_scale, max(style.size, box.h / 1.1))
        return range(self.pixels(largest), self.pixels(min(style.size, SMALLEST)) - 1, -1), self.pixels(
            box.w
        ) + 1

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
            size = style.size * self.text_scale
            lines = self._wrapped(text, style.sized(size), box.w)
            while len(lines) * size * LINE_HEIGHT > box.h + 2 and size > min(style.size, SMALLEST):
                size = max(size - 1, min(style.size, SMALLEST))
                lines = self._wrapped(text, style.sized(size), box.w)
            step = size * LINE_HEIGHT
            room = max(1, int((box.h + 2.01) / step))
            for share in NARROWINGS:
                if len(lines) > room:
                    lines = self._wrapped(text, style.sized(size), box.w / share)
            if len(lines) > room:
                lines[room - 1 :] = [" ".join(lines[room - 1 :])]
            top = box.y + (box.h - len(lines) * step) * valign
            exact = style.sized(size / self.text_scale)
            for index, line in enumerate(lines):
                self.text(
                    line, Box(box.x, top + index * step, box.w, step), exact, align=align, colour=colour
                )

        self.memo((text, box, style, align, valign, colour), draw)

    def text_width(self, text: str, style: Style = BODY) -> float:
        size = self.pixels(style.size * self.text_scale)
        return (self.materials.typesetter.width(text, style.face, size) + 1) / self.scale

    def fits(self, text: str, width: float, style: Style = BODY) -> bool:
        """Whether a line can be shown whole, however small and narrow."""
        size = self.pixels(min(style.size, SMALLEST))
        return self.materials.typesetter.width(text, style.face, size) * NARROWEST <= self.pixels(width) + 1

    def paragraph_height(self, text: str, width: float, style: Style = BODY) -> float:
        size = style.size * self.text_scale
        return len(self._wrapped(text, style.sized(size), width)) * size * LINE_HEIGHT

    def _wrapped(self, text: str, style: Style, width: float) -> list[str]:
        return self.materials.typesetter.wrap(text, style.face, self.pixels(style.size), self.pixels(width))
