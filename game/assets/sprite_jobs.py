"""Getting the pixels of large pictures away from the frame: read in a thread, or drawn by a worker."""

import os
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.assets import sprite_cache
from game.assets.sprite_cache import Size
from game.worker import Worker

WORKER_IDLE_SECONDS = 3
NICENESS = 10


class SpriteJobs:
    def __init__(self) -> None:
        self._reader = ThreadPoolExecutor(1, "sprite reader")
        self._collector = ThreadPoolExecutor(1, "sprite collector")
        self._worker: Worker | None = None
        self._needed_at = 0.0

    def read(self, picture: Path, size: Size, entry: Path) -> Future[bytes]:
        return self._reader.submit(sprite_cache.cached_pixels, picture, size, entry)

    def draw(self, picture: Path, size: Size, entry: Path) -> Future[bytes]:
        if self._worker is None:
            self._worker = Worker()
            self._worker.submit(_give_way)
        return self._collector.submit(_collect, self._worker, picture, size, entry)

    def tend(self, *, busy: bool) -> None:
        """An idle worker is dismissed, since it holds on to the memory of its largest picture."""
        if busy:
            self._needed_at = time.monotonic()
        elif time.monotonic() > self._needed_at + WORKER_IDLE_SECONDS:
            self._dismiss_worker()

    def close(self) -> None:
        self._dismiss_worker()
        for thread in (self._reader, self._collector):
            thread.shutdown(cancel_futures=True)

    def _dismiss_worker(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


def _give_way() -> None:
    """Where cores are few, the window comes first. Windows favours the foreground by itself."""
    if sys.platform != "win32":
        os.nice(NICENESS)


def _collect(worker: Worker, picture: Path, size: Size, entry: Path) -> bytes:
    """The pixels travel packed: unpickling them would hold the interpreter's lock, and zlib does not."""
    packed = worker.submit(sprite_cache.draw_entry, picture, size, entry).result()
    return sprite_cache.unpacked_pixels(packed, size)
