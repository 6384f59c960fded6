"""Type styles, and fitting words into the room that they have."""

import io
import math
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import pygame

from game.assets.pack import FONT_SUFFIXES, Pack
from game.assets.theme import Fonts
from game.errors import BadInputError
from game.language import tr

Face = Literal["title", "body", "strong"]

SMALLEST = 14
"""No text shrinks below this many layout units to fit."""
NARROWEST = 0.66
LINE_HEIGHT = 1.25
FINE_SIZE = 32
"""Smaller type is set at least this large and shrunk: on whole pixels its letters are unevenly spaced."""
PROBE_SIZE, NO_LETTER = 500, "\ufdd0"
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
        pygame.font.init()
        self._files = {face: _font_file(pack, getattr(fonts, face)) for face in ("title", "body", "strong")}
        self._fonts: dict[tuple[Face, int], pygame.Font] = {}
        self._has_glyph = cache(self._probe)
        self.width = lru_cache(WIDTHS_KEPT)(self._measure)

    def forget_sizes(self) -> None:
        self._fonts.clear()

    def render(self, text: str, face: Face, size: int, colour: str, width: int) -> pygame.Surface:
        """Narrowed to the width, if it is wider."""
        fineness = _fineness(size)
        font, text = self._font_for(text, face, size * fineness)
        surface = font.render(text if font.size(text)[0] else " ", True, colour)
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
            for word in paragraph.split(" "):
                longer = f"{line} {word}" if line else word
                if line and self.width(longer, face, size) > width:
                    lines.append(line)
                    longer = word
                # A file's path can be longer than a whole line.
                while len(longer) > 1 and self.width(longer, face, size) > width:
                    cut = max(1, len(self._start_of(longer, face, size, width)))
                    lines.append(longer[:cut])
                    longer = longer[cut:]
                line = longer
            lines.append(line)
        return lines

    def _measure(self, text: str, face: Face, size: int) -> int:
        fineness = _fineness(size)
        font, text = self._font_for(text, face, size * fineness)
        return math.ceil(font.size(text)[0] / fineness)

    def _start_of(self, text: str, face: Face, size: int, width: int) -> str:
        """As much of the text as fits the width."""
        fitting = bisect_right(
            range(1, len(text) + 1), width, key=lambda end: self.width(text[:end], face, size)
        )
        return text[:fitting]

    def _font_for(self, text: str, face: Face, size: int) -> tuple[pygame.Font, str]:
        """Names may be in any alphabet: use the widest face for them, and a `?` where even that fails."""
        if text.isascii() and text.isprintable():
            return self._font(face, size), text
        text = "".join(letter for letter in text if unicodedata.category(letter)[0] != "C")
        if not all(self._has_glyph(face, letter) for letter in text):
            face = "strong"
        return self._font(face, size), "".join(
            letter if self._has_glyph(face, letter) else "?" for letter in text
        )

    def _font(self, face: Face, size: int) -> pygame.Font:
        if (face, size) not in self._fonts:
            self._fonts[face, size] = pygame.Font(io.BytesIO(self._files[face]), max(size, 1))
        return self._fonts[face, size]

    def _probe(self, face: Face, letter: str) -> bool:
        """pygame cannot be asked, but a letter that a font lacks measures the same as any other it lacks."""
        font = self._font(face, PROBE_SIZE)
        return ord(letter) <= 0xFFFF and font.metrics(letter) != font.metrics(NO_LETTER)


def _fineness(size: int) -> int:
    return math.ceil(FINE_SIZE / max(size, 1))


def _font_file(pack: Pack, name: str) -> bytes:
    path = pack.find(f"art/fonts/{name}", FONT_SUFFIXES)
    if path is None:
        raise BadInputError(tr("art/theme.toml: there is no font {name}.ttf in art/fonts", name=name))
    try:
        content = path.read_bytes()
        pygame.Font(io.BytesIO(content), SMALLEST).size("a")
    except (OSError, pygame.error) as error:
        raise BadInputError(tr("{path}: not a usable font ({cause})", path=path, cause=error)) from error
    return content
