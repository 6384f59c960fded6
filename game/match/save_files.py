"""Where saves lie, and writing them so that a crash or a full disk leaves the old file whole."""

import errno
import os
import re
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, get_args

from game import home
from game.drafts import drafted
from game.errors import BadInputError
from game.language import tr
from game.match.save_stamp import SaveStamp, stamp_of

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

Shelf: TypeAlias = Literal["playing", "named", "finished"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)
NEWEST_READ = 20
"""More than one, since file times may be coarse."""


def saves_folder() -> Path:
    return home.data_folder() / "saves"


class SaveFile(NamedTuple):
    written: float
    size: int
    path: Path
    shelf: Shelf
    stamp: SaveStamp


def find_saves(*shelves: Shelf) -> list[SaveFile]:
    """The files on these shelves, or on all, the last played first. None is replayed, so it is quick."""
    files = (
        SaveFile(written, size, path, shelf, stamp_of(path, written, size))
        for shelf in shelves or SHELVES
        for written, size, path in files_in(saves_folder() / shelf)
    )
    return sorted(files, key=lambda file: (file.stamp.order, file.path), reverse=True)


def latest_order() -> int:
    """The highest order of any save, without reading years of finished games.

    It is that of the file written last, unless the clock was put back: then some files date from the future.
    """
    with suppress(BadInputError):  # A shelf that cannot be listed may still be written to.
        files = sorted((file for shelf in SHELVES for file in files_in(saves_folder() / shelf)), reverse=True)
        now = time.time()
        newest = files[: sum(written > now for written, _, _ in files) + NEWEST_READ]
        return max((stamp_of(path, written, size).order for written, size, path in newest), default=0)
    return 0


def is_save_name(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.name.startswith(".")


def files_in(folder: Path) -> Iterator[tuple[float, int, Path]]:
    try:
        paths = list(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        raise BadInputError(
            tr(
                "The saved games in {folder} could not be listed ({reason}).",
                folder=folder,
                reason=error.strerror,
            )
        ) from error
    for path in paths:
        if is_save_name(path):
            try:
                status = path.stat()
            except OSError:  # Reading it will say why.
                yield 0, 0, path
            else:
                yield status.st_mtime, status.st_size, path


def unused_path(shelf: Shelf, game: str, title: str = "") -> Path:
    """Only plain letters and digits of the title go into the name, so any title is safe on any system."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    parts = [game, *re.findall(r"[a-z0-9]+", plain[:40]), os.urandom(6).hex()]
    return saves_folder() / shelf / f"{'-'.join(parts)}.json"


@contextmanager
def saving() -> Iterator[None]:
    """Keeps other copies of the program from saving meanwhile, and words a failure for the player."""
    folder = saves_folder()
    try:
        for shelf in SHELVES:
            (folder / shelf).mkdir(parents=True, exist_ok=True)
        # The system drops the lock when the file closes, however the process ends.
        with (folder / ".lock").open("wb") as lock:
            if sys.platform == "win32":
                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            else:
                fcntl.flock(lock, fcntl.LOCK_EX)
            yield
    except OSError as error:
        raise BadInputError(_not_saved(folder, error)) from error


def replace_whole(path: Path, data: bytes) -> None:
    """Call it while `saving`: there is one draft file, so that crashes cannot litter the folder."""
    with drafted(path, ".draft") as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _not_saved(folder: Path, error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr(
            "The game could not be saved, because the disk is full. Earlier saves are safe in {folder}.",
            folder=folder,
        )
    if error.errno in (errno.EACCES, errno.EROFS):
        return tr(
            "The game could not be saved, because {folder} is read-only. Earlier saves are safe.",
            folder=folder,
        )
    return tr(
        "The game could not be saved in {folder} ({reason}). Earlier saves are safe.",
        folder=folder,
        reason=error.strerror,
    )
