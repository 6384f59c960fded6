"""Keeping the album up with the saves. Its files are in the cache, and any of them may be lost."""

import math
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.album.album import Album, cache_path
from game.album.entry import Entry, entry_of
from game.album.people import People
from game.drafts import drafted
from game.match.games import GAMES, Game
from game.match.record import RecordError, decode_record, record_bytes
from game.match.save_files import files_in, saves_folder
from game.match.save_stamp import stamp_of

SHELVES = "finished", "playing"
"""A crash just after the last move leaves a finished game among those being played."""


class Indexed(Struct, frozen=True, array_like=True):
    """What a file held when it had this time and size."""

    written: float
    size: int
    entry: Entry | None = None
    damaged: bool = False


class Progress(NamedTuple):
    done: int
    total: int
    album: Album | None = None
    """Once every file has been read."""


def update(seconds: float = math.inf, games: tuple[Game, ...] = ()) -> Progress:
    """Reads new saves for about this long; call it until it gives the album. Raises `BadInputError`.

    `games` register themselves in a worker's process as they arrive.
    """
    files = {
        f"{shelf}/{path.name}": (written, size, path)
        for shelf in SHELVES
        for written, size, path in files_in(saves_folder() / shelf)
    }
    old = load_index()
    index = {name: each for name, each in old.items() if files.get(name, ())[:2] == (each.written, each.size)}
    held, deadline = [], time.monotonic() + seconds
    for name in [name for name in files if name not in index]:
        try:
            index[name] = _read(name, *files[name])
        except RecordError:  # Another program may only be holding it, so it is tried again next time.
            held.append(name)
            continue
        if time.monotonic() > deadline and len(index) < len(files):
            if store("index", index):
                return Progress(len(index), len(files))
            deadline = math.inf  # With no cache, what has been read would be lost between calls.
    if index != old:
        store("index", index)
    return Progress(len(files), len(files), _album_of(index, held))


def load_index() -> dict[str, Indexed]:
    with suppress(OSError, ValueError):
        return msgspec.msgpack.decode(cache_path("index").read_bytes(), type=dict[str, Indexed])
    return {}


def store(name: str, content: object) -> bool:
    path = cache_path(name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafted(path) as draft:
            draft.write_bytes(msgspec.msgpack.encode(content))
    except OSError:
        return False
    return True


def _read(name: str, written: float, size: int, path: Path) -> Indexed:
    content = record_bytes(path)
    try:
        entry = entry_of(decode_record(content, path), stamp_of(path, written, size))
    except RecordError:
        return Indexed(written, size, damaged=True)
    return Indexed(written, size, entry and replace(entry, file=name))


def _album_of(index: dict[str, Indexed], held: list[str]) -> Album:
    from game.album.tally import put_together  # The window's process never needs the rating's library.

    entries = [each.entry for each in index.values() if each.entry and each.entry.game in GAMES]
    unreadable = sorted([*held, *(name for name, each in index.items() if each.damaged)])
    store("album", album := put_together(entries, People(), unreadable))
    return album
