"""Drawing pictures in another process, which is stopped when one takes too long or too much memory."""

import multiprocessing
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import suppress

from game.assets import picture_limits as limits
from game.assets.mipmap import FULL_HD, Mipmap
from game.assets.pictures import is_default, is_svg
from game.worker import Worker, WorkerError

POLL_SECONDS = 0.25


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
        limits.raise_if_refused(mipmap.key, mipmap.path)  # Its other sizes may have been in the queue.
        if cause := self._attempt(mipmap, sides):
            if mipmap.is_unchanged():
                limits.note_refusal(mipmap.key, cause)
            raise limits.refusal(cause, mipmap.path)

    def _attempt(self, mipmap: Mipmap, sides: Sequence[int]) -> bytes | None:
        """Returns the cause, if it has to be refused."""
        job = self._started_worker().submit(_drawn_within_memory, mipmap, sides)
        # Counted in short waits, so that a laptop's sleep is not held against the picture.
        polls_left = limits.MAX_SECONDS * max(1, max(sides) / FULL_HD) ** 2 / POLL_SECONDS
        while not (wait([job], POLL_SECONDS).done or job.cancelled()):
            polls_left -= 1
            if polls_left <= 0 and is_svg(mipmap.path) and not is_default(mipmap.path):
                self._stop_worker()
                return limits.TOO_SLOW
        try:
            mipmap.keep(job.result())
        except (MemoryError, WorkerError):  # resvg ends its process when it is refused memory.
            if is_default(mipmap.path):
                raise
            self._stop_worker()
            return limits.TOO_LARGE
        return None

    def _started_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise CancelledError
            # The Studio checks and prints in a worker, and a daemon may start no process of its own.
            multiprocessing.current_process().daemon = False
            worker = self._worker = self._worker or Worker()
            ready = worker.submit(_start_up)
        ready.result()
        return worker

    def _stop_worker(self) -> None:
        with self._lock:
            worker, self._worker = self._worker, None
        if worker:
            worker.close()


def _start_up() -> None:
    """Running this imports the drawing code, whose time is not a picture's fault."""


def _drawn_within_memory(mipmap: Mipmap, sides: Sequence[int]) -> dict[str, bytes]:
    """Only Linux enforces the limit. Elsewhere the limits on pixels and on time have to do."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # There is a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.MAX_MEGABYTES * 1024 * 1024,) * 2)
    return mipmap.draw(sides)
