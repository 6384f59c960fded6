"""Work done in another process, so that the window keeps its frame rate."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, TypeVar

from game.language import Language, current_language, use_language

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

ATTEMPTS = 3
"""How many processes may die over one job before the job gets the blame."""

T = TypeVar("T")


class WorkerError(RuntimeError):
    """A job ended with neither a result nor an exception that could be handed back."""


class _Child(NamedTuple):
    process: BaseProcess
    pipe: Connection


class Worker:
    """Runs jobs in order in one process, which starts with the first job and never outlives its parent.

    If the process is killed, another takes over the job. So a job must be safe to run twice.
    """

    def __init__(self) -> None:
        self._dispatcher = ThreadPoolExecutor(max_workers=1, thread_name_prefix="worker")
        self._lock = threading.Lock()
        self._child: _Child | None = None
        self._closed = False
        self._childs_language: Language | None = None

    def submit(self, function: Callable[..., T], *args: Any) -> Future[T]:
        """The arguments are copied at once. `function` must be importable by name. It speaks our language."""
        return self._dispatcher.submit(self._run, pickle.dumps((function, args)), current_language())

    def close(self) -> None:
        """Stop at once. Unfinished jobs end with `CancelledError`."""
        with self._lock:
            self._closed = True
            if self._child:
                self._child.process.kill()
        self._dispatcher.shutdown(cancel_futures=True)
        self._bury()

    def _run(self, job: bytes, language: Language) -> Any:
        for _ in range(ATTEMPTS):
            pipe = self._pipe()
            try:
                if language is not self._childs_language:
                    pipe.send_bytes(pickle.dumps((use_language, (language,))))
                    pipe.recv_bytes()
                    self._childs_language = language
                pipe.send_bytes(job)
                reply = pipe.recv_bytes()
            except (EOFError, OSError):
                self._bury()
                continue
            result, error = pickle.loads(reply)
            if error is not None:
                raise error
            return result
        raise WorkerError(f"{ATTEMPTS} worker processes in a row died over one job")

    def _pipe(self) -> Connection:
        with self._lock:
            if self._closed:
                raise CancelledError
            self._child = self._child or _spawn()
            return self._child.pipe

    def _bury(self) -> None:
        with self._lock:
            if self._child:
                self._child.process.kill()
                self._child.process.join()
                self._child.pipe.close()
                self._child = self._childs_language = None


def _spawn() -> _Child:
    if sys.platform != "win32":
        # The child inherits this thread's mask, so Ctrl-C cannot reach it while it is still importing.
        # The tracker comes first because starting it clears the mask.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return _Child(process, ours)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send_bytes(_reply(pipe.recv_bytes()))
    except (EOFError, OSError):
        return  # The parent has gone.


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _reply(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((function(*args), None))
    except Exception as error:  # noqa: BLE001 - raised again in the parent
        return pickle.dumps((None, _portable(error)))


def _portable(error: Exception) -> Exception:
    """The error with its traceback as a note, or a stand-in if it would not survive the trip."""
    story = "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except (pickle.PickleError, TypeError, AttributeError):
        return WorkerError(story)
    copy.add_note(story)
    return copy
