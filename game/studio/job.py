"""Long work behind a window that keeps drawing: it reports progress, and can be stopped."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import closing
from multiprocessing.shared_memory import SharedMemory
from struct import Struct
from threading import Event
from typing import Any, Generic, NamedTuple, TypeVar

from game.match.games import GAMES, Game
from game.worker import Worker

POLL_SECONDS = 0.05

_COUNTS = Struct("II")

T = TypeVar("T")
R = TypeVar("R")


class Job(Generic[T]):
    """`work` runs in a thread, which should leave all that is heavy to other processes."""

    def __init__(self, work: Callable[["Job[T]"], T]) -> None:
        self.progress = 0, 0
        """How much is done, and out of how much; nothing out of nothing while that is unknown."""
        self.stopping = Event()
        thread = ThreadPoolExecutor(1, "job")
        self.outcome = thread.submit(work, self)
        thread.shutdown(wait=False)

    def in_worker(self, function: Callable[..., R], *args: Any, reports: bool = False) -> R:
        """Raises `CancelledError` if stopped. With `reports`, it adds a `progress(done, total)` argument."""
        counts = SharedMemory(create=True, size=_COUNTS.size)
        assert counts.buf is not None
        try:
            with closing(Worker()) as worker:
                future: Future[R] = worker.submit(
                    _among, list(GAMES.values()), function, *args, *[_Reporter(counts)] * reports
                )
                while not wait([future], POLL_SECONDS).done:
                    if self.stopping.is_set():
                        raise CancelledError
                    if reports:
                        self.progress = _COUNTS.unpack_from(counts.buf)
                return future.result()
        finally:
            counts.close()
            counts.unlink()


def _among(games: list[Game], function: Callable[..., R], *args: Any) -> R:
    """The games register themselves in the worker as they arrive."""
    return function(*args)


class _Reporter(NamedTuple):
    counts: SharedMemory

    def __call__(self, done: int, total: int) -> None:
        assert self.counts.buf is not None
        self.counts.buf[: _COUNTS.size] = _COUNTS.pack(done, total)
