"""Drawing pictures in another process, which is stopped when one takes too long or too much memory."""

import multiprocessing
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import suppress

from game.assets import picture_cache
from game.assets.bounded import TooHeavyError
from game.assets.mipmap import FULL_HD, Mipmap
from game.assets.pictures import is_default
from game.language import tr
from game.worker import Worker, WorkerError

MAX_SECONDS = 10
"""For a level that fills a 1080p screen, or any smaller one. A larger one gets more, by its area."""
MAX_MEGABYTES = 2048
POLL_SECONDS = 0.25

_SLOW, _LARGE = b"slow", b"large"


class PictureWorker:
    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1, "pictures")
        self._lock = threading.Lock()
        self._worker: Worker | None = None
        self._closed = False

    def order(self, mipmap: Mipmap, sides: Sequence[int]) -> Future[None]:
        """Ends once the mipmap has these levels, or with `BadInputError`."""
        return self._queue.submit(self._draw, mipmap, sides)

    def close(self) -> None:
        self._closed = True
        self._stop_worker()
        self._queue.shutdown(cancel_futures=True)

    def _draw(self, mipmap: Mipmap, sides: Sequence[int]) -> None:
        """The verdict on a picture that is too heavy is kept, so that it costs its time only once."""
        note = f"{mipmap.key}-refused"
        if (verdict := picture_cache.read(note)) not in (_SLOW, _LARGE):
            verdict = self._attempt(mipmap, sides)
            if verdict and mipmap.is_unchanged():
                picture_cache.write(note, verdict)
        if verdict:
            raise TooHeavyError(_explained(verdict, mipmap))

    def _attempt(self, mipmap: Mipmap, sides: Sequence[int]) -> bytes:
        job = self._started_worker().submit(mipmap.draw, sides)
        # Counted in short waits, so that a laptop's sleep is not held against the picture.
        polls_left = MAX_SECONDS * max(1, max(sides) / FULL_HD) ** 2 / POLL_SECONDS
        while not (wait([job], POLL_SECONDS).done or job.cancelled()):
            polls_left -= 1
            if polls_left <= 0 and not is_default(mipmap.path):
                self._stop_worker()
                return _SLOW
        try:
            mipmap.keep(job.result())
        except (MemoryError, WorkerError):  # resvg ends its process when it is refused memory.
            if is_default(mipmap.path):
                raise
            self._stop_worker()
            return _LARGE
        return b""

    def _started_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise CancelledError
            # The Studio checks and prints in a worker, and a daemon may start no process of its own.
            multiprocessing.current_process().daemon = False
            worker = self._worker = self._worker or Worker()
            ready = worker.submit(_limit_memory)
        ready.result()
        return worker

    def _stop_worker(self) -> None:
        with self._lock:
            worker, self._worker = self._worker, None
        if worker:
            worker.close()


def _limit_memory() -> None:
    """Only Linux enforces it. Elsewhere the limits on pixels and on time have to do."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # There is a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEGABYTES * 1024 * 1024,) * 2)


def _explained(verdict: bytes, mipmap: Mipmap) -> str:
    if verdict == _SLOW:
        return tr(
            "{path}: it takes more than {seconds} seconds to draw. Use fewer blurs, or export it as a PNG.",
            path=mipmap.path,
            seconds=MAX_SECONDS,
        )
    return tr(
        "{path}: it needs more than {megabytes} MB of memory to draw. Simplify it, or export it as a PNG.",
        path=mipmap.path,
        megabytes=MAX_MEGABYTES,
    )
