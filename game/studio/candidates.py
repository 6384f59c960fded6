"""A picture's versions. They are kept in `candidates/`, and the one that is picked is copied into `art/`.

So all else reads a pack as it always did, and which one is picked shows in the files' content alone.
"""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.assets.bounded import CANNOT_WRITE_PACK, MAX_BITMAP_MEGABYTES, MEGABYTE, as_bad_input
from game.assets.pack import PICTURE_SUFFIXES, Pack, fit_path, is_litter
from game.assets.pack_details import CANDIDATES
from game.drafts import drafted
from game.errors import BadInputError
from game.language import tr
from game.studio.catalogue import Asset, catalogue
from game.studio.pack_export import is_inside
from game.studio.workshop import file_name, new_folder

Files: TypeAlias = tuple[Path, ...]
"""One file, or the numbered frames of an animation. None at all stands for the default."""

_NUMBER = re.compile(r"(\d{1,6}) ")


class Candidate(NamedTuple):
    label: str
    files: Files
    shown: Path
    """The file to draw: the copy in `art/` if it is picked, since that has the latest fit."""
    picked: bool


class Candidates:
    """One picture's candidates. A method that changes the pack raises `BadInputError` if it cannot."""

    def __init__(self, pack: Pack, asset: Asset) -> None:
        self.pack, self.asset = pack, asset
        self.picture = asset.name.removeprefix("art/")
        self._own = pack.folders[0]
        self.folder = self._own.root / CANDIDATES / self.picture

    def all(self) -> list[Candidate]:
        """The default, those that are kept, and any others that lie in `art/`."""
        in_art = self._in_art()
        others = (path for path in self.pack.pictures(self.asset.frames[0]) if not self._is_own(path))
        found = [Candidate(tr("Default"), (), path, not in_art) for path in others][:1]
        for files in [*self.kept(), *in_art]:
            if not (self._is_default(files) or any(same(files, other.files) for other in found)):
                picked = bool(in_art) and same(files, in_art[0])
                label = files[0].name if len(files) == 1 else files[0].parent.name
                found.append(Candidate(label, files, (in_art[0] if picked else files)[0], picked))
        return found

    def kept(self) -> list[Files]:
        """In the order of their numbers. A numbered folder holds an animation's frames."""

        def pictures(paths: Sequence[Path]) -> Files:
            named = (path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES)
            return tuple(path for path in named if path.is_file() and is_inside(path, self._own.root))

        entries = _listed(self.folder)
        found = (pictures(_listed(each) if each.is_dir() and _number(each) else [each]) for each in entries)
        return [files for files in found if files]

    def add(self, file: Path) -> Path:
        """Returns the copy that is kept."""
        with self._writing():
            self._put_away()
            if known := self._kept_like((file,)):
                return known[0]
            copy = self._next_place(file.stem, file.suffix.lower())
            self._copy(file, copy)
            self._copy_fit(file, copy)
            return copy

    def pick(self, files: Files) -> None:
        with self._writing():
            leaving = self._put_away()
            kept = self._kept_like(files) or ()
            for number, file in enumerate(kept, 1):
                name = f"{self.asset.name}_{number}" if len(kept) > 1 else self.asset.name
                suffix = file.suffix.lower()
                spelled = (path for path in self._own.files.get(name, ()) if path.suffix.lower() == suffix)
                target = next(spelled, self._own.root / f"{name}{suffix}")
                self._copy_within(file, target)
                leaving.discard(target)
            for path in leaving:
                path.unlink()
                fit_path(path).unlink(missing_ok=True)

    def renew(self, kept: Path, file: Path, old_fit: str) -> bool:
        """Gives a candidate this file's content. True if it still had the old fit, and so took the file's."""
        with self._writing():
            self._put_away()
            in_art, refit = self._in_art(), fit_text(kept) == old_fit
            picked = bool(in_art) and same((kept,), in_art[0])
            self._copy(file, kept)
            if refit:
                self._copy_fit(file, kept)
            if picked:
                self._copy_within(kept, in_art[0][0])
            return refit

    def discard(self, files: Files) -> Path:
        """Moves one that is not picked out of the pack, and returns where it now is."""
        with self._writing():
            self._refuse_links(*files)
            folder = new_folder("replaced")
            for path in (*files, *filter(Path.exists, map(fit_path, files))):
                shutil.move(path, folder / path.name)
            return folder

    def _is_own(self, path: Path) -> bool:
        """Whether it is the pack's file for this very picture, and not a stand-in or the default's."""
        if self.pack.own is None or not path.is_relative_to(self._own.root):
            return False
        return self._own.name_of(path) == self.asset.name or path in self._own.runs.get(self.picture, ())

    def _is_default(self, files: Files) -> bool:
        """Whether it is an untouched copy of the default, of which a new pack is full."""
        return self.pack.default.has_same(files[0], self.asset.name) and not fit_path(files[0]).exists()

    def _in_art(self) -> list[Files]:
        """The one in use comes first."""
        singles = self._own.rivals(self.asset.name, PICTURE_SUFFIXES) if self.pack.own else []
        found = [tuple(self._own.runs.get(self.picture, ())), *((path,) for path in singles)]
        return [files for files in found if files and not self._is_default(files)]

    def _kept_like(self, files: Files) -> Files | None:
        return next((kept for kept in self.kept() if same(kept, files)), None)

    def _next_place(self, name: str, suffix: str = "") -> Path:
        number = max(map(_number, _listed(self.folder)), default=0) + 1
        return self.folder / f"{number} {file_name(name)}{suffix}"

    def _put_away(self) -> set[Path]:
        """Makes sure that all of this name in `art/` is kept, with its latest fit. Returns those files."""
        self.pack.rescan()
        in_art = self._in_art()
        for files in reversed(in_art):
            kept = self._kept_like(files)
            if kept is None and len(files) == 1:
                kept = (self._next_place(files[0].stem, files[0].suffix.lower()),)
            elif kept is None:
                folder = self._next_place(self.folder.name)
                kept = tuple(folder / f"frame_{at:02}{path.suffix}" for at, path in enumerate(files, 1))
            for file, copy in zip(files, kept, strict=True):
                self._copy_within(file, copy)
        return {path for files in in_art for path in files}

    def _copy_within(self, source: Path, target: Path) -> None:
        self._refuse_links(source, fit_path(source))
        self._copy(source, target)
        self._copy_fit(source, target)

    def _copy_fit(self, source: Path, target: Path) -> None:
        if fit_path(source).is_file():
            self._copy(fit_path(source), fit_path(target))
        else:
            fit_path(target).unlink(missing_ok=True)

    def _copy(self, source: Path, target: Path) -> None:
        self._refuse_links(target.parent)
        target.parent.mkdir(parents=True, exist_ok=True)
        if not same((source,), (target,)):
            with drafted(target) as draft:
                shutil.copyfile(source, draft)

    def _refuse_links(self, *paths: Path) -> None:
        for path in paths:
            if not is_inside(path, self._own.root):
                raise BadInputError(tr("{path}: it links outside the pack, so it is left alone.", path=path))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        assert self.pack.own is not None
        try:
            with as_bad_input(self.folder, CANNOT_WRITE_PACK):
                yield
        finally:
            self.pack.rescan()


def all_candidates(pack: Pack) -> list[Candidates]:
    """One entry for each picture that has a version in `candidates/`."""
    every = (Candidates(pack, asset) for asset in catalogue(pack) if asset.frames and pack.own)
    return [candidates for candidates in every if candidates.kept()]


def fit_text(file: Path) -> str:
    return fit_path(file).read_text("utf-8", "replace") if fit_path(file).is_file() else ""


def same(some: Files, others: Files) -> bool:
    def alike(one: Path, other: Path) -> bool:
        size = one.stat().st_size
        fair = one.is_file() and size == other.stat().st_size <= MAX_BITMAP_MEGABYTES * MEGABYTE
        return fair and one.read_bytes() == other.read_bytes()

    try:
        return len(some) == len(others) and (some == others or all(map(alike, some, others)))
    except OSError:
        return False


def _listed(folder: Path) -> list[Path]:
    entries = (path for path in folder.glob("*") if not is_litter(path.name))
    return sorted(entries, key=lambda path: (not _number(path), _number(path), path.name))


def _number(path: Path) -> int:
    return int(found[1]) if (found := _NUMBER.match(path.name)) else 0
