"""Autosaves, named saves and finished games, in the per-user folder."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.drafts import moved
from game.errors import BadInputError
from game.language import current_language, number_text, tr
from game.match.match import Match
from game.match.progress import progress_of
from game.match.record import (
    MAX_ACTIONS,
    MAX_MEGABYTES,
    MAX_TITLE_LENGTH,
    Record,
    RecordError,
    decode_record,
    encode_record,
    record_bytes,
)
from game.match.save_files import (
    SaveFile,
    Shelf,
    find_saves,
    is_save_name,
    latest_order,
    replace_whole,
    saves_folder,
    saving,
    unused_path,
)
from game.match.save_stamp import SaveStamp, stamp_of
from game.match.seats import clean_name


class Autosave:
    """One game's own file. It moves to the finished shelf when the game ends."""

    def __init__(
        self, path: Path | None = None, content: bytes = b"", stamp: SaveStamp | None = None
    ) -> None:
        """With no arguments, the first `write` starts a new file. `open_save` continues an old one."""
        self.path = path
        self._content = content
        self._stamp = stamp
        self._latest_order: int | None = None
        self._writer = ThreadPoolExecutor(1, "autosave")

    def write(self, match: Match) -> str | None:
        """Returns a sentence if the player should be told something.

        Raises `BadInputError` if the game could not be saved; the next call tries again.
        """
        return self.begin_write(match).result()

    def begin_write(self, match: Match) -> Future[str | None]:
        """Like `write`, in a thread: a disk may take longer than a frame."""
        shelf: Shelf = "finished" if match.finished else "playing"
        return self._writer.submit(self._store, match.record(), shelf)

    def _store(self, record: Record, shelf: Shelf) -> str | None:
        with saving():
            if self._latest_order is None:
                self._latest_order = latest_order()
            played_elsewhere = self._was_played_elsewhere(record)
            if self.path and self._stamp and not played_elsewhere:
                path, stamp = self.path, self._stamp.renewed(self._latest_order)
            else:
                path, stamp = unused_path(shelf, record.game), SaveStamp.new(self._latest_order)
            content = _encoded(record, stamp)
            replace_whole(path, content)
            self.path, self._content, self._stamp = path, content, stamp
            if path.parent.name != shelf:
                self.path = moved(path, unused_path(shelf, record.game))
        if played_elsewhere:
            return tr(
                "Another window has played on in this game. "
                "Nothing is lost: from here the two are saved apart."
            )
        return None

    def _was_played_elsewhere(self, record: Record) -> bool:
        if self.path is None:
            return False
        try:
            content = self.path.read_bytes()
            return content != self._content and decode_record(content, self.path) != record
        except FileNotFoundError:  # deleted, or finished elsewhere: there is nothing to overwrite
            return False
        except RecordError:
            return True


def open_save(path: Path) -> tuple[Match, Autosave]:
    """Play goes on in the same file only if it is an autosave. Any other file is never written to."""
    content = record_bytes(path)
    match = Match(decode_record(content, path))
    autosave = saves_folder() / "playing" / path.name
    if path.parent.resolve() == autosave.parent.resolve() and is_save_name(path):
        with suppress(OSError):
            status = autosave.stat()
            return match, Autosave(autosave, content, stamp_of(autosave, status.st_mtime, status.st_size))
    return match, Autosave()


def save_as(match: Match, title: str) -> Path:
    """A new named save. It replaces nothing, even under a title already used."""
    record = replace(match.record(), title=clean_name(title, MAX_TITLE_LENGTH))
    path = unused_path("named", record.game, record.title)
    with saving():
        replace_whole(path, _encoded(record, SaveStamp.new(latest_order())))
    return path


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(
            tr("{path} could not be deleted ({reason}).", path=path, reason=error.strerror)
        ) from error


def _encoded(record: Record, stamp: SaveStamp) -> bytes:
    """A save that would be refused must not take the place of one that opens."""
    content = encode_record(record, **asdict(stamp))
    if len(record.actions) > MAX_ACTIONS or len(content) > MAX_MEGABYTES * 2**20:
        raise BadInputError(
            tr(
                "This game has grown too long to save: a save holds {actions} moves and {megabytes} MB. "
                "Earlier saves are safe.",
                actions=number_text(MAX_ACTIONS, ","),
                megabytes=MAX_MEGABYTES,
            )
        )
    return content


class SavedGame(Struct, frozen=True):
    """A line in the list of saves."""

    path: Path
    shelf: Shelf
    date: datetime
    """When it was last saved, by the clock of that place."""
    record: Record | None = None
    """Its game, seats and title. None if the file cannot be opened."""
    progress: str = ""
    finished: bool = False
    problem: str = ""
    """Why the file cannot be opened."""


def describe(file: SaveFile) -> SavedGame:
    try:
        return _described(file, current_language().code)
    except RecordError as error:
        return SavedGame(file.path, file.shelf, file.stamp.saved, problem=error.cause)


def latest_unfinished() -> SavedGame | None:
    """What Continue opens."""
    games = map(describe, find_saves("playing"))
    return next((saved for saved in games if saved.record and not saved.finished), None)


@lru_cache(maxsize=1024)
def _described(file: SaveFile, language: str) -> SavedGame:
    """Remembered until the file or the language changes, since describing a game replays it.

    A file that cannot be read at all raises, and so is tried again: another program may only be holding it.
    """
    content = record_bytes(file.path)
    try:
        record = decode_record(content, file.path)
    except RecordError as error:
        return SavedGame(file.path, file.shelf, file.stamp.saved, problem=error.cause)
    match = Match(record)
    record = replace(record, seats=match.seats)
    return SavedGame(file.path, file.shelf, file.stamp.saved, record, progress_of(match), match.finished)
