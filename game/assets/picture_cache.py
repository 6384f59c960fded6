"""Where drawn pictures are kept: those that come with the program, and the user's cache behind them."""

from contextlib import suppress
from pathlib import Path

from game import home
from game.assets.pack import default_folder
from game.drafts import drafted

MAX_BYTES = 200 * 1024 * 1024
PREDRAWN = default_folder() / "predrawn"
"""Filled by tools/packaging/predrawn.py."""


def folder() -> Path:
    return home.cache_folder() / "sprites"


def has(name: str) -> bool:
    with suppress(OSError):
        return (PREDRAWN / name).exists() or (folder() / name).exists()
    return False


def read(name: str) -> bytes:
    """Empty if there is no such entry. The cache comes first, so that it can mend a damaged installation."""
    for place in (folder(), PREDRAWN):
        with suppress(OSError):
            return (place / name).read_bytes()
    return b""


def write(name: str, content: bytes) -> bool:
    """Whether it could be written. A cache that cannot only costs time."""
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        with drafted(folder() / name) as draft:
            draft.write_bytes(content)
        return True
    return False


def prune() -> None:
    """Drop the oldest entries once the cache is over its limit."""
    with suppress(OSError):
        entries = sorted(
            ((entry.stat(), entry) for entry in folder().iterdir()), key=lambda e: -e[0].st_mtime
        )
        total = 0
        for stat, entry in entries:
            total += stat.st_size
            if total > MAX_BYTES:
                entry.unlink()
