"""A picture at a few sizes, each twice the last, from which any other size is scaled quickly.

The levels are kept on disk under a hash of the file's content, so none is ever out of date.
"""

import hashlib
import math
import struct
import sys
from bisect import bisect
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, islice
from pathlib import Path

import pygame

from game.assets import picture_cache
from game.assets.fit import NO_FIT, Fit, read_fit
from game.assets.picture_limits import raise_if_refused
from game.assets.pictures import Size, content_of, drawn, is_svg, picture_size
from game.assets.scaling import scaled, with_bled_edges
from game.language import tr

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

READING = b"2"
"""Goes into every key. Change it whenever the same file would be drawn differently."""
FULL_HD = 1920
SIDES = (240, 480, 960, FULL_HD, 3840)
"""The longer side of each level. The last two fill a 1080p and a 4K screen with no scaling."""
HEADROOM = 1.4
"""Shrinking by less than this softens fine lines. A backdrop does without, as its last level takes 33 MB."""
QUICK_PACKING, TIGHT_PACKING = 7, 19
"""zstd's levels. The second is far slower, saves a sixth, and is as quick to unpack."""

MOST_LEVEL_PIXELS = 32 * 10**6
"""In all the frames of one level. A long animation does without the largest levels."""
USUAL_FPS = 8

NATURAL_SIZE = struct.Struct("<dd")
"""In the cache, each frame's seconds follow it, if there are several frames."""


class Mipmap:
    def __init__(self, path: Path, run: Sequence[Path] = (), fit: Fit | None = None) -> None:
        """Raises `BadInputError` if the file is not a picture, or has proved too heavy to draw.

        `run` holds all the numbered frames, if it is the first of some. `fit` overrules the one beside it.
        """
        self.path, self.files = path, run or [path]
        self.fit = read_fit(path) if fit is None else fit
        self.key = self._present_key()
        raise_if_refused(self.key, path)
        self._unsaved: dict[str, bytes] = {}
        self._is_blank: bool | None = None
        width, height, *self.timing = self._measure()
        self.natural_size = width, height
        self.frame_count = max(1, len(self.timing))

    @property
    def loops(self) -> bool:
        return self.frame_count > 1

    def frame_at(self, seconds: float) -> int:
        fps = self.fit.fps
        ends = list(accumulate(1 / fps if fps else each or 1 / USUAL_FPS for each in self.timing or [0]))
        return bisect(ends, seconds % ends[-1])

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
        scalable = is_svg(self.path) or self.fit.pixels or self.fit.canvas
        largest = SIDES[-1] if scalable else round(max(self.natural_size))
        affordable = (side for side in SIDES if side * side * self.frame_count <= MOST_LEVEL_PIXELS)
        return sorted({max(1, min(side, largest)) for side in affordable})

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
        return self.name_of(side) in self._unsaved or picture_cache.has(self.name_of(side))

    def name_of(self, side: int, frame: int = 0) -> str:
        return f"{self.key}-{side}-{frame}" if frame else f"{self.key}-{side}"

    def sharp(self, size: Size, frame: int = 0) -> pygame.Surface | None:
        """None until the level for this size has been drawn."""
        level = self.level(self.side_for(size), frame % self.frame_count)
        return level and scaled(level, size)

    def rough(self, size: Size, frame: int = 0) -> pygame.Surface | None:
        """From the nearest level that has been drawn, if any has."""
        wanted = self.side_for(size)
        nearest = sorted(self.sides, key=lambda side: (side < wanted, abs(side - wanted)))
        level = next(filter(None, (self.level(side, frame % self.frame_count) for side in nearest)), None)
        return level and scaled(level, size)

    def flaws(self) -> list[str]:
        """Why it may not look as it did in its editor. That it is blank shows only once it has been drawn."""
        if self._is_blank is None and (side := next(filter(self.has, self.sides), None)):
            levels = (self.level(side, frame) for frame in range(self.frame_count))
            self._is_blank = all(level and not level.get_bounding_rect() for level in levels)
        if self._is_blank and not self._file_flaws:
            return [tr("{path}: the picture is wholly transparent, so nothing is shown.", path=self.path)]
        return self._file_flaws

    def draw(self, sides: Sequence[int], packing: int = QUICK_PACKING) -> dict[str, bytes]:
        """The slow part: these levels of every frame, by name and packed for `keep`."""
        return {
            self.name_of(side, frame): _packed(level, packing)
            for frame, levels in enumerate(self._drawn([self.size_of(side) for side in sides]))
            for side, level in zip(sides, levels, strict=True)
        }

    def keep(self, levels: dict[str, bytes]) -> None:
        unchanged = self.is_unchanged()
        for name, packed in reversed(levels.items()):  # Once the first frame is there, all are.
            if not (unchanged and picture_cache.write(name, packed)):
                self._unsaved[name] = packed

    def is_unchanged(self) -> bool:
        """If the file was saved again meanwhile, what was just read does not belong under this key."""
        return self._present_key() == self.key

    @cached_property
    def _file_flaws(self) -> list[str]:
        from game.assets.frames import past_limit
        from game.assets.svg_flaws import flaws_of

        return [*(flaws_of(self.path) if is_svg(self.path) else []), *filter(None, [past_limit(self.files)])]

    def _drawn(self, sizes: Sequence[Size]) -> Iterable[list[pygame.Surface]]:
        if self.fit == NO_FIT and not self.loops:
            return [drawn(self.path, sizes)]
        from game.assets.fitted import fitted_frames

        return islice(fitted_frames(self.files, self.fit, sizes), self.frame_count)

    def level(self, side: int, frame: int) -> pygame.Surface | None:
        name = self.name_of(side, frame)
        packed = self._unsaved.get(name) or picture_cache.read(name)
        with suppress(zstd.ZstdError, ValueError):  # A damaged entry is drawn again.
            return pygame.image.frombuffer(zstd.decompress(packed), self.size_of(side), "BGRA")
        return None

    def _measure(self) -> Sequence[float]:
        """Its width and height, and the timing of its frames."""
        with suppress(struct.error):
            known = [number for (number,) in struct.iter_unpack("<d", picture_cache.read(self.key))]
            if len(known) >= 2 and all(known[:2]) and all(0 <= number < math.inf for number in known):
                return known
        if is_svg(self.path) and len(self.files) == self.fit.strip == 1:  # The default art needs no Pillow.
            size, seconds = picture_size(self.path), [0.0]
        else:
            from game.assets.frames import frame_size, timing

            size, seconds = frame_size(self.files, self.fit), timing(self.files, self.fit)
        numbers = [*(self.fit.canvas or self.fit.trimmed(size)), *(seconds if len(seconds) > 1 else [])]
        if self.is_unchanged():
            picture_cache.write(self.key, struct.pack(f"<{len(numbers)}d", *numbers))
        return numbers

    def _present_key(self) -> str:
        digest = hashlib.blake2b(READING, digest_size=12)
        for file in self.files:
            for content in content_of(file):
                digest.update(content)
        if self.fit != NO_FIT:
            digest.update(repr(self.fit).encode())
        return digest.hexdigest()


def _packed(level: pygame.Surface, packing: int) -> bytes:
    """As BGRA, which pygame draws as it is. zstd unpacks it faster than zlib does."""
    options: dict[int, int] = {
        zstd.CompressionParameter.compression_level: packing,
        zstd.CompressionParameter.checksum_flag: 1,
    }
    return zstd.compress(pygame.image.tobytes(with_bled_edges(level), "BGRA"), options=options)
