"""The artist's own file from which each candidate came, and following it.

The list is in the per-user folder and never in a pack. So no export carries the artist's paths, and no pack
from somebody else can name a file for the game to read.
"""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game import home
from game.assets.bounded import as_bad_input
from game.assets.pack import Pack, fit_path
from game.assets.pictures import content_of
from game.drafts import drafted
from game.errors import BadInputError
from game.language import tr
from game.studio.auto_fit import fit_by_itself
from game.studio.candidates import Candidates, all_candidates, fit_text, same
from game.studio.edited_files import try_media


class Origin(msgspec.Struct):
    file: str
    followed: bool = False
    fit: str = ""
    """The automatic fit's text. Unless the artist has changed it, each new export is fitted afresh."""


def read_origins() -> dict[Path, Origin]:
    """By the candidate's file."""
    with suppress(OSError, msgspec.DecodeError):
        found = msgspec.json.decode(home.origins_file().read_bytes(), type=dict[str, Origin])
        return {Path(kept): origin for kept, origin in found.items()}
    return {}


def write_origin(kept: Path, origin: Origin | None) -> None:
    origins = {**read_origins(), kept: origin}
    lasting = {str(path): each for path, each in origins.items() if each and os.path.lexists(path)}
    try:
        home.data_folder().mkdir(parents=True, exist_ok=True)
        with suppress(UnicodeError), drafted(home.origins_file()) as draft:
            draft.write_bytes(msgspec.json.encode(lasting))
    except OSError as error:
        raise BadInputError(
            tr("{path} could not be written ({reason}).", path=home.origins_file(), reason=error.strerror)
        ) from error


class Arrival(NamedTuple):
    source: Path
    copy: Path
    """In a temporary folder, with a fit beside it."""


def fitted(pack: Pack, picture: str, file: Path) -> Arrival:
    """The slow part of taking a file in, for any thread. A fit that lies beside the file comes along."""
    try_media(file)
    if len(list(content_of(file))) > 1:
        raise BadInputError(tr("{path}: it links to other pictures. Save it with them embedded.", path=file))
    with as_bad_input(file):
        copy = Path(tempfile.mkdtemp(prefix="harvest-table-"), file.name)
        for each in filter(Path.is_file, (file, fit_path(file))):
            shutil.copyfile(each, copy.with_name(each.name))
    try:
        if not fit_path(copy).exists():
            fit_by_itself(pack, picture, copy)
    except BadInputError as error:
        shutil.rmtree(copy.parent, ignore_errors=True)
        raise BadInputError(str(error).replace(str(copy), str(file))) from error
    return Arrival(file.absolute(), copy)


def take_in(candidates: Candidates, arrival: Arrival) -> Path:
    """Adds it and picks it. Returns the copy that is kept."""
    try:
        before = candidates.kept()
        kept = candidates.add(arrival.copy)
        if not arrival.source.is_relative_to(candidates.pack.folders[0].root):
            followed = (kept,) in before and read_origins().get(kept, Origin("")).followed
            write_origin(kept, Origin(str(arrival.source), followed, fit_text(arrival.copy)))
    finally:
        shutil.rmtree(arrival.copy.parent, ignore_errors=True)
    candidates.pick((kept,))
    return kept


class Renewal(NamedTuple):
    candidates: Candidates
    kept: Path
    arrival: Arrival

    def apply(self) -> None:
        try:
            origin = read_origins().get(self.kept)
            if origin and self.kept.exists():
                refitted = self.candidates.renew(self.kept, self.arrival.copy, origin.fit)
                write_origin(self.kept, replace(origin, fit=fit_text(self.kept)) if refitted else origin)
        finally:
            shutil.rmtree(self.arrival.copy.parent, ignore_errors=True)


class Follower:
    """Looks at the followed files, so that a rename or an export while the game was closed counts too."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._seen: dict[Path, tuple[int, ...]] = {}
        self._tried: dict[Path, tuple[int, ...]] = {}

    def look(self) -> Renewal | None:
        """For any thread, since it changes no file. Raises `BadInputError` once for a broken one."""
        for kept, origin in read_origins().items():
            file = Path(origin.file)
            is_ours = origin.followed and kept.is_relative_to(self.root)
            if is_ours and self._has_settled(kept, file) and not same((kept,), (file,)):
                for candidates in all_candidates(Pack(self.root)):
                    if (kept,) in candidates.kept():
                        return Renewal(candidates, kept, fitted(candidates.pack, candidates.picture, file))
        return None

    def _has_settled(self, kept: Path, file: Path) -> bool:
        """True once for each save, when two looks in a row have found it the same."""
        try:
            status = file.stat()
        except OSError:  # It may be in the middle of a rename.
            return False
        state, before = (status.st_mtime_ns, status.st_size, status.st_ino), self._seen.get(kept)
        self._seen[kept] = state
        if state != before or state == self._tried.get(kept):
            return False
        self._tried[kept] = state
        return True
