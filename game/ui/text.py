"""Type styles, and fitting words into the room that they have."""

import math
from bisect import bisect_right
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.assets.pack import Pack
from game.assets.theme import Fonts
from game.ui.fonts import FontShelf, is_wide
from game.ui.line_breaks import tightened, unbreakable

Face = Literal["title", "body", "strong"]

SMALLEST = 14
"""No text shrinks below this many layout units to fit."""
NARROWEST = 0.66
"""Text that is still too long is squeezed, down to this share of its width."""
WIDEST_ALPHABET = "Nunito-ExtraBold"
LINE_HEIGHT = 1.25
FINE_SIZE = 32
"""Smaller type is set at least this large and shrunk: on whole pixels its letters are unevenly spaced."""
THICKENING = 1 / 36
WIDTHS_KEPT = 2048


class Style(NamedTuple):
    face: Face
    size: float

    def sized(self, size: float) -> "Style":
        return Style(self.face, size)


DISPLAY = Style("title", 40)
HEADING = Style("title", 26)
LABEL = Style("title", 19)
NAME = Style("strong", 19)
BODY = Style("body", 17)
SMALL = Style("body", 14)
FIGURE = Style("strong", 15)


class Typesetter:
    """Measures and renders text. All sizes here are in pixels."""

    def __init__(self, pack: Pack, fonts: Fonts) -> None:
        self._shelf = FontShelf(pack, (fonts.strong, WIDEST_ALPHABET))
        self._faces = {face: self._shelf.font(getattr(fonts, face)) for face in ("title", "body", "strong")}
        self.width = lru_cache(WIDTHS_KEPT)(self._measure)

    def forget_sizes(self) -> None:
        self._shelf.forget_sizes()

    def can_draw(self, letter: str, face: Face) -> bool:
        return self._shelf.holder(letter, self._faces[face]) is not None

    def render(self, text: str, face: Face, size: int, colour: str, width: int) -> pygame.Surface:
        """Narrowed to the width, if it is wider."""
        fineness = _fineness(size)
        own = self._faces[face].at(size * fineness)
        runs = [(font, run) for font, run in self._runs(text, face, size * fineness) if font.size(run)[0]]
        if [font for font, _ in runs] == [own]:
            surface = own.render(runs[0][1], True, colour)
        else:
            surface = _on_one_baseline(runs, own, colour)
        w, h = (math.ceil(length / fineness) for length in surface.size)
        return pygame.transform.smoothscale(surface, (min(w, width), h))

    def fit(self, text: str, face: Face, sizes: range, width: int) -> tuple[str, int]:
        """The text at the first size at which it fits; or at the last, to be narrowed or else cut short."""
        for size in sizes:
            if self.width(text, face, size) <= width:
                return text, size
        if self.width(text, face, sizes[-1]) * NARROWEST <= width:
            return text, sizes[-1]
        return self._start_of(
            text, face, sizes[-1], width - self.width("…", face, sizes[-1])
        ).rstrip() + "…", sizes[-1]

    def wrap(self, text: str, face: Face, size: int, width: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in unbreakable(paragraph):
                if line and self.width((line + word).rstrip(" "), face, size) > width:
                    lines.append(line.rstrip(" "))
                    line = ""
                line += word
                # A long word is narrowed. A file's path can be too long even for that.
                if self.width(line.rstrip(" "), face, size) * NARROWEST > width:
                    while len(line) > 1 and self.width(line.rstrip(" "), face, size) > width:
                        cut = max(1, len(self._start_of(line, face, size, width)))
                        lines.append(line[:cut])
                        line = line[cut:]
            lines.append(line.rstrip(" "))
        return lines

    def _measure(self, text: str, face: Face, size: int) -> int:
        fineness = _fineness(size)
        runs = self._runs(text, face, size * fineness)
        return math.ceil(sum(font.size(run)[0] for font, run in runs) / fineness)

    def _start_of(self, text: str, face: Face, size: int, width: int) -> str:
        """As much of the text as fits the width."""
        fitting = bisect_right(
            range(1, len(text) + 1), width, key=lambda end: self.width(text[:end], face, size)
        )
        return text[:fitting]

    def _runs(self, text: str, face: Face, size: int) -> list[tuple[pygame.Font, str]]:
        return [(file.at(size), run) for file, run in self._shelf.runs(tightened(text), self._faces[face])]


def _fineness(size: int) -> int:
    return math.ceil(FINE_SIZE / max(size, 1))


def _on_one_baseline(runs: list[tuple[pygame.Font, str]], own: pygame.Font, colour: str) -> pygame.Surface:
    """The line has the height of its own font, unless another needs more."""
    fonts = [own, *(font for font, _ in runs)]
    ascent, descent = max(font.get_ascent() for font in fonts), min(font.get_descent() for font in fonts)
    line = pygame.Surface(
        (sum(font.size(run)[0] for font, run in runs) or 1, ascent - descent + 1), pygame.SRCALPHA
    )
    line.fill((*pygame.Color(colour)[:3], 0))  # Black, however clear, would darken the edges when shrunk.
    x = 0
    for font, run in runs:
        piece, y = font.render(run, True, colour), ascent - font.get_ascent()
        # Our Chinese font is much lighter than the others, so it is printed again, a little to the right.
        bolder = round(font.point_size * THICKENING) if font is not own and any(map(is_wide, run)) else 0
        for right in range(bolder + 1):
            line.blit(piece, (x + right, y))
        x += font.size(run)[0]
    return line
