"""Replacing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def drafted(path: Path, draft_name: str = "") -> Iterator[Path]:
    """A hidden file to write, which then takes the place of `path`. If anything fails, the old file stays.

    Unless it is named, each process has a draft of its own, so that two never write into one.
    """
    draft = path.with_name(draft_name or f".{path.name}.{os.getpid()}")
    try:
        yield draft
        draft.replace(path)
    except OSError:
        with suppress(OSError):  # The first error is the one to report.
            draft.unlink()
        raise
