"""Pictures by name, at the exact size asked for, without holding up a frame."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar
from weakref import WeakValueDictionary

import pygame

from game import home
from game.assets import sprite_cache
from game.assets.pack import Pack
from game.assets.pictures import picture_size
from game.assets.sprite_cache import Size
from game.errors import BadInputError
from game.worker import Worker

Picture: TypeAlias = str | Path
"""A name in art/, or a file that a map points at."""

SECONDS_PER_FRAME = 0.02
"""How long one frame may spend on loading pictures before the rest must wait."""
SECONDS_UNSEEN = 0.3
"""The same while the old picture is held. Short turns would be wasted on composing the scene again."""
SMALL_AREA = 200 * 200
"""Up to this many pixels, drawing at once is quicker than asking the worker."""

T = TypeVar("T")


class Sprites:
    """A broken file is noted in `problems`, and its last good version or the default's stands in."""

    def __init__(self, pack: Pack, *, blocking: bool = False) -> None:
        self.pack = pack
        self.problems: dict[Path, str] = {}
        self._blocking = blocking
        self._folder = home.cache_folder() / "sprites"
        self._worker = Worker()
        self._jobs: dict[tuple[Picture, Size], tuple[Path, Future[bytes]]] = {}
        self._sizes: dict[Picture, tuple[float, float]] = {}
        self._latest: dict[Picture, pygame.Surface] = {}
        self._sizes_by_content: dict[str, tuple[float, float]] = {}
        self._in_memory: WeakValueDictionary[Path, pygame.Surface] = WeakValueDictionary()
        """By cache entry, so that a reload costs little more than the files that changed."""
        self._seconds_spent = 0.0
        self._allowance = SECONDS_PER_FRAME
        self._reloaded = self._hurrying = False
        """The frame after a reload draws even large pictures itself, rather than start a worker."""

    def begin_frame(self, *, unseen: bool = False) -> None:
        self._seconds_spent = 0.0
        self._allowance = SECONDS_UNSEEN if unseen else SECONDS_PER_FRAME
        self._hurrying, self._reloaded = self._reloaded, False

    @property
    def working(self) -> bool:
        return not all(job.done() for _, job in self._jobs.values())

    def exists(self, picture: Picture) -> bool:
        return bool(self._files(picture))

    def natural_size(self, picture: Picture) -> tuple[float, float]:
        if picture not in self._sizes:
            latest = self._latest.get(picture)
            fallback = latest.get_size() if latest else (1, 1)
            self._sizes[picture] = self._from_good_file(picture, self._size_of) or fallback
        return self._sizes[picture]

    def load(self, picture: Picture, size: Size) -> pygame.Surface | None:
        """The picture, or None while it is still being drawn."""
        if not self._blocking and self._seconds_spent > self._allowance:
            return None
        started = time.perf_counter()
        surface = self._from_good_file(picture, lambda path: self._surface(picture, path, size))
        if surface is None:
            return self.stand_in(picture, size) or pygame.Surface(size, pygame.SRCALPHA)
        if surface is False:
            return None
        self._latest[picture] = surface
        self._seconds_spent += time.perf_counter() - started
        return surface

    def stand_in(self, picture: Picture, size: Size) -> pygame.Surface | None:
        """The picture as it was last loaded, stretched to this size."""
        latest = self._latest.get(picture)
        return pygame.transform.smoothscale(latest, size) if latest else None

    def abandon_jobs(self) -> None:
        """Forget pictures that are on order, when their sizes or files no longer apply."""
        for _, job in self._jobs.values():
            job.cancel()
        self._jobs.clear()

    def reload(self, pack: Pack) -> None:
        if pack is not self.pack:
            self._latest.clear()
        self.pack, self._reloaded = pack, True
        self.abandon_jobs()
        self._sizes.clear()
        self.problems.clear()

    def close(self) -> None:
        self._worker.close()
        sprite_cache.prune(self._folder)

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
            if picture in self._latest:
                break
        return None

    def _size_of(self, path: Path) -> tuple[float, float]:
        content = sprite_cache.fingerprint(path)
        if content not in self._sizes_by_content:
            self._sizes_by_content[content] = picture_size(path)
        return self._sizes_by_content[content]

    def _surface(self, picture: Picture, path: Path, size: Size) -> pygame.Surface | Literal[False]:
        """False while the worker has it."""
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
            if not (self._blocking or self._hurrying or entry.exists() or size[0] * size[1] <= SMALL_AREA):
                self._jobs[picture, size] = (
                    entry,
                    self._worker.submit(sprite_cache.cached_pixels, path, size, entry),
                )
                return False
            pixels = sprite_cache.cached_pixels(path, size, entry)
        surface = self._in_memory[entry] = pygame.image.frombuffer(pixels, size, "RGBA").convert_alpha()
        return surface
