"""Which font draws each letter: the pack's, then ours, then one of the system's."""

import io
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path

import pygame

from game.assets.font_files import read_font
from game.assets.pack import FONT_SUFFIXES, Pack
from game.errors import BadInputError
from game.language import tr

CHINESE = "Huninn-Regular"
SYSTEM_FONTS = (
    *("microsoftyahei", "yugothic", "malgungothic"),
    *("pingfangsc", "hiraginosansgb", "applesdgothicneo", "arialunicodems"),
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei"),
)
"""Of Windows, macOS and Linux, for a name in rare or simplified characters, or in Korean."""
PROBE_SIZE, NO_LETTER = 500, "\ufdd0"


class FontFile:
    def __init__(self, path: Path) -> None:
        """Read whole, so that the file can be replaced while it is in use."""
        self.sizes: dict[int, pygame.Font] = {}
        self._content = read_font(path)

    def at(self, size: int) -> pygame.Font:
        if size not in self.sizes:
            self.sizes[size] = pygame.Font(io.BytesIO(self._content), max(size, 1))
        return self.sizes[size]

    @cached_property
    def ascii(self) -> set[str]:
        """Those of the printable ASCII letters that it has."""
        letters, font = [chr(code) for code in range(32, 127)], self.at(PROBE_SIZE)
        *found, lacking = font.metrics("".join(letters) + NO_LETTER)
        return {letter for letter, metrics in zip(letters, found, strict=True) if metrics != lacking}

    def has(self, letter: str) -> bool:
        """pygame cannot be asked, but a letter that a font lacks measures the same as any other it lacks."""
        font = self.at(PROBE_SIZE)
        return ord(letter) <= 0xFFFF and font.metrics(letter) != font.metrics(NO_LETTER)


class FontShelf:
    """A spare font is opened only when a letter needs it."""

    def __init__(self, pack: Pack, spares: tuple[str, ...]) -> None:
        pygame.font.init()
        self._pack = pack
        self._spares = (*spares, CHINESE)
        self._open: dict[Path, FontFile] = {}
        self.holder = cache(self._find_holder)

    def font(self, name: str) -> FontFile:
        path = self._pack.find(f"art/fonts/{name}", FONT_SUFFIXES)
        if path is None:
            raise BadInputError(tr("art/theme.toml: there is no font {name}.ttf in art/fonts", name=name))
        return self._file(path)

    def runs(self, text: str, first: FontFile) -> list[tuple[FontFile, str]]:
        """The text in stretches of one font each. A letter that no font has becomes `?`."""
        if text.isascii() and set(text) <= first.ascii:
            return [(first, text)]
        letters = (
            (holder, letter) if (holder := self.holder(letter, first)) else (first, "?")
            for letter in text
            if unicodedata.category(letter)[0] != "C"
        )
        runs = groupby(letters, key=lambda pair: pair[0])
        return [(font, "".join(letter for _, letter in run)) for font, run in runs]

    def forget_sizes(self) -> None:
        for file in self._open.values():
            file.sizes.clear()

    def _find_holder(self, letter: str, first: FontFile) -> FontFile | None:
        if first.has(letter):
            return first
        for path in self._spare_files(letter):
            with suppress(BadInputError):
                if self._file(path).has(letter):
                    return self._file(path)
        return None

    def _spare_files(self, letter: str) -> Iterator[Path]:
        for name in self._spares:
            yield from self._pack.versions(f"art/fonts/{name}", FONT_SUFFIXES)
        if letter.isalpha() and is_wide(letter):  # Listing the system's fonts takes a while.
            yield from map(Path, filter(None, map(pygame.font.match_font, SYSTEM_FONTS)))

    def _file(self, path: Path) -> FontFile:
        if path not in self._open:
            self._open[path] = FontFile(path)
        return self._open[path]


def is_wide(letter: str) -> bool:
    """Chinese, Japanese or Korean."""
    return unicodedata.east_asian_width(letter) in ("W", "F")
