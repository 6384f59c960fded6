"""Pictures by name, at the exact size asked for, without holding up a frame."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar
from weakref import WeakValueDictionary

import pygame

from game import home
from game.assets import sprite_cache
from game.assets.last_versions import LastVersions, area, draft_size
from game.assets.pack import Pack
from game.assets.pictures import picture_size, screen_pixels
from game.assets.sprite_cache import Size
from game.errors import BadInputError

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game.assets.sprite_jobs import SpriteJobs

Picture: TypeAlias = str | Path
"""A name in art/, or a file that a map points at."""
Order: TypeAlias = tuple[Picture, Size]

SECONDS_PER_FRAME = 0.015
"""How long one frame may spend on loading pictures before the rest must wait."""
PATIENT_SECONDS = 0.3
"""The same for the first frame of all, and the one that shows a saved file: there, only the end counts."""
SMALL_AREA = 200 * 200
"""Up to this many pixels, drawing at once is quicker than asking the worker."""
HUGE_AREA = 1500 * 1000
"""From this many pixels, even reading a picture from the cache would hold up a frame."""

T = TypeVar("T")


class Sprites:
    """A broken file is noted in `problems`, and its last good version or the default's stands in."""

    def __init__(self, pack: Pack, *, blocking: bool = False, disk_cache: bool = True) -> None:
        """Without the `disk_cache`, every picture is drawn here and now."""
        self.pack = pack
        self.problems: dict[Path, str] = {}
        self._blocking = blocking
        self._folder = home.cache_folder() / "sprites" if disk_cache else None
        self._background: SpriteJobs | None = None
        self._awaited: list[Order] = []
        self._arrived: dict[Order, pygame.Surface] = {}
        self._jobs: dict[Order, tuple[Path, Future[bytes]]] = {}
        self._sizes: dict[Picture, tuple[float, float]] = {}
        self.last_versions = LastVersions()
        self._in_memory: WeakValueDictionary[Path, pygame.Surface] = WeakValueDictionary()
        """By cache entry, so that a reload costs little more than the files that changed."""
        self._seconds_spent = 0.0
        self._allowance = self._next_allowance = PATIENT_SECONDS
        self._reloaded = self._insisting = False

    def begin_frame(self) -> None:
        """Goes on with the pictures that had to wait, so that a scene need only ask again once."""
        self._seconds_spent = 0.0
        self._allowance, self._next_allowance = self._next_allowance, SECONDS_PER_FRAME
        self._insisting = False
        if self._reloaded:
            self._reloaded = False
            self.insist()
        for order in self._awaited[:]:
            if surface := self.load(*order):
                self._arrived[order] = surface
        if self._background:
            self._background.tend(busy=bool(self._jobs))

    def insist(self) -> None:
        """For the rest of this frame, draw all but huge pictures here rather than wait for the worker."""
        self._seconds_spent, self._allowance, self._insisting = 0.0, PATIENT_SECONDS, True

    @property
    def patient(self) -> bool:
        """Whether this frame may take long."""
        return self._blocking or self._allowance == PATIENT_SECONDS

    @property
    def working(self) -> bool:
        return bool(self._awaited)

    @property
    def has_stand_ins(self) -> bool:
        return all(picture in self.last_versions for picture, _ in self._awaited)

    def exists(self, picture: Picture) -> bool:
        return bool(self._files(picture))

    def natural_size(self, picture: Picture) -> tuple[float, float]:
        if picture not in self._sizes:
            latest = self.last_versions.get(picture)
            fallback = latest.get_size() if latest else (1, 1)
            self._sizes[picture] = self._from_good_file(picture, self._size_of) or fallback
        return self._sizes[picture]

    def load(self, picture: Picture, size: Size) -> pygame.Surface | None:
        """The picture, or None while it is still being drawn."""
        order = picture, size
        surface = self._arrived.pop(order, None) or self._load_in_time(picture, size)
        if surface is None and order not in self._awaited:
            self._awaited.append(order)
        elif surface and order in self._awaited:
            self._awaited.remove(order)
        return surface

    def is_on_its_way(self, picture: Picture, size: Size) -> bool:
        """Whether it is only being read from the cache, which is hardly slower than making a stand-in."""
        return (picture, size) in self._jobs and self._jobs[picture, size][0].exists()

    def abandon_jobs(self) -> None:
        """Forget pictures that are on order, when their sizes or files no longer apply."""
        for _, job in self._jobs.values():
            job.cancel()
        self._jobs.clear()
        self._awaited.clear()
        self._arrived.clear()

    def reload(self, pack: Pack) -> None:
        if pack is not self.pack:
            self.last_versions.clear()
        self.pack, self._reloaded = pack, True
        self.abandon_jobs()
        self._sizes.clear()
        self.problems.clear()

    def close(self) -> None:
        if self._background:
            self._background.close()
        if self._folder:
            sprite_cache.prune(self._folder)

    def _load_in_time(self, picture: Picture, size: Size) -> pygame.Surface | None:
        if not self._blocking and self._seconds_spent > self._allowance:
            return None
        started = time.perf_counter()
        surface = self._from_good_file(picture, lambda path: self._surface(picture, path, size))
        self._seconds_spent += time.perf_counter() - started
        if surface is None:
            return self.last_versions.stretched(picture, pygame.Surface(size, pygame.SRCALPHA))
        if surface:
            self.last_versions.keep(picture, surface)
        return surface or None

    def _files(self, picture: Picture) -> list[Path]:
        if isinstance(picture, Path):
            return [picture]
        return self.pack.pictures(picture)

    def _from_good_file(self, picture: Picture, read: Callable[[Path], T]) -> T | None:
        """None when no file will do, or when a broken one should leave its last good version in place."""
        files = self._files(picture)
        if not files:
            self.problems[Path("art", picture)] = f"art/{picture}: there is no such picture"
        for path in files:
            if path not in self.problems:
                try:
                    return read(path)
                except BadInputError as error:
                    self.problems[path] = str(error)
            if picture in self.last_versions:
                break
        return None

    def _size_of(self, path: Path) -> tuple[float, float]:
        return sprite_cache.cached_size(path, self._folder) if self._folder else picture_size(path)

    def _surface(self, picture: Picture, path: Path, size: Size) -> pygame.Surface | Literal[False]:
        """False while it is on order."""
        if self._folder is None:
            latest = self.last_versions.get(picture)
            return latest if latest and latest.size == size else _surface_of(screen_pixels(path, size), size)
        if (picture, size) in self._jobs:
            entry, job = self._jobs[picture, size]
            if not job.done():
                return False
            del self._jobs[picture, size]
            pixels = job.result()
        else:
            entry = sprite_cache.entry_for(path, size, self._folder)
            if surface := self._in_memory.get(entry):
                return surface
            if not self._is_quick(size, entry):
                self._order(picture, path, size, entry)
                return False
            pixels = sprite_cache.cached_pixels(path, size, entry)
        surface = self._in_memory[entry] = _surface_of(pixels, size)
        return surface

    def _is_quick(self, size: Size, entry: Path) -> bool:
        if self._blocking or area(size) <= SMALL_AREA:
            return True
        return area(size) < HUGE_AREA and (self._insisting or entry.exists())

    def _order(self, picture: Picture, path: Path, size: Size, entry: Path) -> None:
        """A huge picture takes seconds to draw. So a draft goes first, and so do all smaller pictures."""
        from game.assets.sprite_jobs import SpriteJobs  # Most launches reach the menu without it.

        self._background = self._background or SpriteJobs()
        if entry.exists():
            self._jobs[picture, size] = entry, self._background.read(path, size, entry)
        elif area(size) < HUGE_AREA or self._is_last_in_line(picture, size):
            self._jobs[picture, size] = entry, self._background.draw(path, size, entry)
        elif picture not in self.last_versions:
            self.load(picture, draft_size(size))

    def _is_last_in_line(self, picture: Picture, size: Size) -> bool:
        only_huge = all(area(other) >= HUGE_AREA for _, other in self._awaited)
        return only_huge and picture in self.last_versions and (picture, size) in self._awaited


def _surface_of(pixels: bytes, size: Size) -> pygame.Surface:
    return pygame.image.frombuffer(pixels, size, "BGRA")
