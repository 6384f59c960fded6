"""Autosaves, named saves and finished games, in the per-user folder."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.errors import BadInputError
from game.match.bookmark import leave_bookmark
from game.match.match import Match
from game.match.progress import progress_of
from game.match.record import (
    MAX_TITLE_LENGTH,
    Record,
    RecordError,
    decode_record,
    encode_record,
    read_record,
    record_bytes,
)
from game.match.save_files import (
    SaveFile,
    Shelf,
    find_saves,
    replace_whole,
    saves_folder,
    saving,
    unused_path,
)
from game.match.seats import clean_name
from game.words import saves as words


class Autosave:
    """One game's own file. It moves to the finished shelf when the game ends."""

    def __init__(self, path: Path | None = None, content: bytes = b"") -> None:
        """With no arguments, the first `write` starts a new file. `open_save` continues an old one."""
        self.path = path
        self._content = content
        self._writer = ThreadPoolExecutor(1, "autosave")

    def write(self, match: Match) -> str | None:
        """Returns a sentence if the player should be told something.

        Raises `BadInputError` if the game could not be saved; the next call tries again.
        """
        return self.begin_write(match).result()

    def begin_write(self, match: Match) -> Future[str | None]:
        """Like `write`, in a thread: a disk may take longer than a frame."""
        shelf: Shelf = "finished" if match.finished else "playing"
        content = encode_record(match.record())
        return self._writer.submit(self._store, content, shelf, match.game, progress_of(match))

    def _store(self, content: bytes, shelf: Shelf, game: str, progress: str) -> str | None:
        with saving():
            played_elsewhere = self._was_played_elsewhere(content)
            path = unused_path(shelf, game) if played_elsewhere or not self.path else self.path
            replace_whole(path, content)
            self.path, self._content = path, content
            if path.parent.name != shelf:
                self.path = path.replace(unused_path(shelf, game))
        if shelf == "playing":
            leave_bookmark(content, game, progress)
        return words.PLAYED_ELSEWHERE if played_elsewhere else None

    def _was_played_elsewhere(self, content: bytes) -> bool:
        try:
            return self.path is not None and self.path.read_bytes() not in (self._content, content)
        except FileNotFoundError:  # deleted, or finished elsewhere: there is nothing to overwrite
            return False


def open_save(path: Path) -> tuple[Match, Autosave]:
    """Play goes on in the same file only if it is an autosave. Any other file is never written to."""
    content = record_bytes(path)
    match = Match(decode_record(content, path))
    is_autosave = path.parent.resolve() == (saves_folder() / "playing").resolve()
    return match, Autosave(saves_folder() / "playing" / path.name, content) if is_autosave else Autosave()


def save_as(match: Match, title: str) -> Path:
    """A new named save. It replaces nothing, even under a title already used."""
    record = replace(match.record(), title=clean_name(title, MAX_TITLE_LENGTH))
    path = unused_path("named", record.game, record.title)
    with saving():
        replace_whole(path, encode_record(record))
    return path


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(words.NOT_DELETED.format(path=path, reason=error.strerror)) from error


class SavedGame(Struct, frozen=True):
    """A line in the list of saves."""

    path: Path
    shelf: Shelf
    date: datetime
    """When it was last written, in local time."""
    record: Record | None = None
    """Its game, seats and title. None if the file cannot be opened."""
    progress: str = ""
    finished: bool = False
    problem: str = ""
    """Why the file cannot be opened."""


def describe(file: SaveFile) -> SavedGame:
    try:
        return _described(file.path, file.shelf, file.written, file.size)
    except RecordError as error:
        return SavedGame(file.path, file.shelf, _date(file.written), problem=error.cause)


def latest_unfinished() -> SavedGame | None:
    """What Continue opens."""
    games = map(describe, find_saves("playing"))
    return next((saved for saved in games if saved.record and not saved.finished), None)


@lru_cache(maxsize=1024)
def _described(path: Path, shelf: Shelf, written: float, size: int) -> SavedGame:
    """Remembered until the file's time or size changes, since describing a game replays it."""
    record = read_record(path)
    match = Match(record)
    return SavedGame(path, shelf, _date(written), record, progress_of(match), match.finished)


def _date(timestamp: float) -> datetime:
    return datetime.fromtimestamp(max(timestamp, 0))
