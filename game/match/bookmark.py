"""A note of how far the latest autosave has got, so that the menu need not load the rules and replay it."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import home
from game.drafts import drafted
from game.match.save_files import SaveFile
from game.words.titles import GAME_NAMES


class Bookmark(NamedTuple):
    path: Path
    game: str
    progress: str


def leave_bookmark(save: bytes, game: str, progress: str) -> None:
    with suppress(OSError):  # Without one, the menu only takes longer.
        _note().parent.mkdir(parents=True, exist_ok=True)
        with drafted(_note()) as draft:
            draft.write_bytes(msgspec.json.encode((len(save), zlib.crc32(save), game, progress)))


def bookmark_in(file: SaveFile) -> Bookmark | None:
    """None unless the note was left for exactly what this file holds."""
    with suppress(OSError, ValueError):
        size, checksum, game, progress = msgspec.json.decode(
            _note().read_bytes(), type=tuple[int, int, str, str]
        )
        if game in GAME_NAMES and size == file.size and checksum == zlib.crc32(file.path.read_bytes()):
            return Bookmark(file.path, game, progress)
    return None


def _note() -> Path:
    return home.cache_folder() / "bookmark.json"
