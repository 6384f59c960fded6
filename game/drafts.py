"""Replacing a file whole or not at all."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RETRIES, RETRY_SECONDS = 20, 0.05


def moved(source: Path, target: Path) -> Path:
    """`Path.replace`, with patience: on Windows, a virus scanner holds each new file for a moment."""
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(RETRY_SECONDS)
    return source.replace(target)


@contextmanager
def drafted(path: Path, draft_name: str = "") -> Iterator[Path]:
    """A hidden file to write, which then takes the place of `path`. If anything fails, the old file stays.

    Unless it is named, each process has a draft of its own, so that two never write into one.
    """
    draft = path.with_name(draft_name or f".{path.name}.{os.getpid()}")
    try:
        yield draft
        moved(draft, path)
    except BaseException:
        with suppress(OSError):  # The first error is the one to report.
            draft.unlink()
        raise
