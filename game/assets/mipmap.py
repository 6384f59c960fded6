"""A picture at a few sizes, each twice the last, from which any other size is scaled quickly.

The levels are kept on disk under a hash of the file's content, so none is ever out of date.
"""

import hashlib
import math
import struct
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import pygame

from game.assets import picture_cache
from game.assets.picture_limits import raise_if_refused
from game.assets.pictures import Size, content_of, drawn, is_svg, picture_size
from game.assets.scaling import scaled, with_bled_edges
from game.language import tr

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

READING = b"1"
"""Goes into every key. Change it whenever the same file would be drawn differently."""
FULL_HD = 1920
SIDES = (240, 480, 960, FULL_HD, 3840)
"""The longer side of each level. The last two fill a 1080p and a 4K screen with no scaling."""
HEADROOM = 1.4
"""Shrinking by less than this softens fine lines. A backdrop does without, as its last level takes 33 MB."""
QUICK_PACKING, TIGHT_PACKING = 7, 17
"""zstd's levels. The second takes ten times as long, saves an eighth, and is as quick to unpack."""

NATURAL_SIZE = struct.Struct("<dd")


class Mipmap:
    def __init__(self, path: Path) -> None:
        """Raises `BadInputError` if the file is not a picture, or has proved too heavy to draw."""
        self.path = path
        self.key = _key_of(path)
        raise_if_refused(self.key, path)
        self._unsaved: dict[int, bytes] = {}
        self._is_blank: bool | None = None
        self.natural_size = self._measure()

    def side_for(self, size: tuple[float, float]) -> int:
        """The level that shows it sharply at this size."""
        width, height = self.natural_size
        needed = max((size[0] - 1) / width, (size[1] - 1) / height) * max(width, height)
        needed = max(needed, min(needed * HEADROOM, self.usual_sides[-1], FULL_HD))
        return next((side for side in self.sides if side >= needed), self.sides[-1])

    def next_side_for(self, size: Size) -> int:
        """The level to draw first. A large SVG gets a draft, which also shows sooner that it is too slow."""
        side = self.side_for(size)
        return FULL_HD if side > FULL_HD and is_svg(self.path) and not self.has(FULL_HD) else side

    def drawn_along_with(self, side: int) -> list[int]:
        """Once a bitmap is decoded, its smaller levels cost next to nothing."""
        smaller = [] if is_svg(self.path) else [each for each in self.sides if each < side]
        return [side, *(each for each in smaller if not self.has(each))]

    @property
    def sides(self) -> list[int]:
        """A bitmap's last level is the bitmap itself, unless that is larger still."""
        largest = SIDES[-1] if is_svg(self.path) else round(max(self.natural_size))
        return sorted({min(side, largest) for side in SIDES})

    @property
    def usual_sides(self) -> list[int]:
        """The levels that the default art needs on screens up to 4K, and that come with the program."""
        return [side for side in self.sides if side <= max(SIDES[0], 4 * max(self.natural_size))]

    def size_of(self, side: int) -> Size:
        width, height = (
            max(1, round(side * length / max(self.natural_size))) for length in self.natural_size
        )
        return width, height

    def has(self, side: int) -> bool:
        return side in self._unsaved or picture_cache.has(self.name_of(side))

    def name_of(self, side: int) -> str:
        return f"{self.key}-{side}"

    def sharp(self, size: Size) -> pygame.Surface | None:
        """None until the level for this size has been drawn."""
        level = self._level(self.side_for(size))
        return level and scaled(level, size)

    def rough(self, size: Size) -> pygame.Surface | None:
        """From the nearest level that has been drawn, if any has."""
        wanted = self.side_for(size)
        nearest = sorted(self.sides, key=lambda side: (side < wanted, abs(side - wanted)))
        level = next(filter(None, map(self._level, nearest)), None)
        return level and scaled(level, size)

    def flaws(self) -> list[str]:
        """Why it may not look as it did in its editor. That it is blank shows only once it has been drawn."""
        if self._is_blank is None and (level := next(filter(None, map(self._level, self.sides)), None)):
            self._is_blank = not level.get_bounding_rect()
        if self._is_blank and not self._svg_flaws:
            return [tr("{path}: the picture is wholly transparent, so nothing is shown.", path=self.path)]
        return self._svg_flaws

    def draw(self, sides: Sequence[int], packing: int = QUICK_PACKING) -> dict[int, bytes]:
        """The slow part: these levels from the file, packed for `keep`."""
        levels = drawn(self.path, [self.size_of(side) for side in sides])
        return {side: _packed(level, packing) for side, level in zip(sides, levels, strict=True)}

    def keep(self, levels: dict[int, bytes]) -> None:
        unchanged = self.is_unchanged()
        for side, packed in levels.items():
            if not (unchanged and picture_cache.write(self.name_of(side), packed)):
                self._unsaved[side] = packed

    def is_unchanged(self) -> bool:
        """If the file was saved again meanwhile, what was just read does not belong under this key."""
        return _key_of(self.path) == self.key

    @cached_property
    def _svg_flaws(self) -> list[str]:
        from game.assets.svg_flaws import flaws_of

        return flaws_of(self.path) if is_svg(self.path) else []

    def _level(self, side: int) -> pygame.Surface | None:
        packed = self._unsaved.get(side) or picture_cache.read(self.name_of(side))
        with suppress(zstd.ZstdError, ValueError):  # A damaged entry is drawn again.
            return pygame.image.frombuffer(zstd.decompress(packed), self.size_of(side), "BGRA")
        return None

    def _measure(self) -> tuple[float, float]:
        with suppress(struct.error):
            width, height = NATURAL_SIZE.unpack(picture_cache.read(self.key))
            if 0 < width < math.inf and 0 < height < math.inf:
                return width, height
        size = picture_size(self.path)
        if self.is_unchanged():
            picture_cache.write(self.key, NATURAL_SIZE.pack(*size))
        return size


def _key_of(path: Path) -> str:
    digest = hashlib.blake2b(READING, digest_size=12)
    for content in content_of(path):
        digest.update(content)
    return digest.hexdigest()


def _packed(level: pygame.Surface, packing: int) -> bytes:
    """As BGRA, which pygame draws as it is. zstd unpacks it faster than zlib does."""
    options: dict[int, int] = {
        zstd.CompressionParameter.compression_level: packing,
        zstd.CompressionParameter.checksum_flag: 1,
    }
    return zstd.compress(pygame.image.tobytes(with_bled_edges(level), "BGRA"), options=options)
