"""Finding the files that the game will never read, why not, and the name that was meant.

A check and the gallery both go by this.
"""

import difflib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.assets.file_kinds import placeholder
from game.assets.pack import (
    FIT_SUFFIX,
    FONT_SUFFIXES,
    LANGUAGE_SUFFIXES,
    MAP_SUFFIXES,
    MAX_DEPTH,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    TOML_SUFFIXES,
    Pack,
    PackFolder,
    is_litter,
    stand_ins,
    without_take,
)
from game.assets.pack_details import CANDIDATES, DETAILS
from game.assets.pack_files import is_unchanged_copy
from game.errors import BadInputError
from game.language import tr
from game.studio.catalogue import is_retired
from game.studio.check.links import linked_names
from game.studio.starter_pack import ORIGINALS
from game.studio.tools import all_tools
from game.tour.challenge import FOLDER as CHALLENGES

MAX_FOLDERS = 1000
FAMILIES: tuple[tuple[str, ...], ...] = (
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    MAP_SUFFIXES,
    FONT_SUFFIXES,
    LANGUAGE_SUFFIXES,
    TOML_SUFFIXES,
)
SOURCE_SUFFIXES = (".kra", ".ora", ".tif", ".tiff")
"""Pictures that are read, but are as often kept beside their export."""

_KEPT_BY_THE_STUDIO = f"{CANDIDATES}/", "maps/tilesets/shown/"
_PAPERS = "", ".txt", ".md", ".rtf", ".html"
_PLACEHOLDER = re.compile(
    r"\.?(.+?)(?:\.\w+)?(?: - shortcut)?(?:\.(?:icloud|lnk|url|crdownload|part)| alias)"
)
_COPY_MARK = re.compile(r"(?:_copy(?:_\d+)?|_?\(\d+\))+$")
_ADVISED = {PICTURE_SUFFIXES: (".png", ".svg", ".jpg", ".webp"), SOUND_SUFFIXES: SOUND_SUFFIXES[:4]}


class Unused(NamedTuple):
    path: Path
    sentence: str
    names: tuple[str, ...] = ()
    """The name that it has, and any that it was probably meant to have."""


def unused_files(pack: Pack) -> list[Unused]:
    if pack.own is None or pack.own.root.resolve() == pack.default.root:
        return []
    return _unused(pack, pack.own, pack.own.scanned_at)


@lru_cache(maxsize=1)
def _unused(pack: Pack, own: PackFolder, scanned_at: float) -> list[Unused]:
    locked: list[OSError] = []
    files = [each for each in _named_files(own, locked.append) if not each[0].startswith(_KEPT_BY_THE_STUDIO)]
    judge = _Judge(own, pack, [path for name, path in files if not name.startswith(f"{ORIGINALS}/")])
    return [
        *(
            Unused(path, why, (name, meant))
            for name, path in files
            for why, meant in judge.causes(name, path)
        ),
        *(
            Unused(
                Path(each.filename),
                tr("{path}: cannot be opened ({cause})", path=each.filename, cause=each.strerror),
            )
            for each in locked
        ),
    ]


class _Judge:
    def __init__(self, own: PackFolder, pack: Pack, files: list[Path]) -> None:
        self.own, self.pack = own, pack
        self.known = {family: _known_names(pack.default, family) for family in FAMILIES}
        for tools in all_tools().values():
            with suppress(BadInputError):  # Named when the house numbers are checked.
                self.known[PICTURE_SUFFIXES] |= _with_stand_ins(
                    {f"art/{each}" for each in tools.added_pictures(pack)}
                )
        self.linked = linked_names(pack, files)
        for name, run in own.runs.items():
            if f"art/{name}" in self.known[PICTURE_SUFFIXES]:
                self.known[PICTURE_SUFFIXES] |= set(map(own.name_of, run))

    def causes(self, name: str, path: Path) -> Iterator[tuple[str, str]]:
        """At most one: the sentence, and the name that the file was meant for."""
        family = _family_of(path)
        if real := _PLACEHOLDER.fullmatch(path.name.lower()):
            yield placeholder(path), self.own.name_of(path.with_name(f"{real[1]}.png"))
        elif path.name.endswith(FIT_SUFFIX) or (
            name.startswith(f"{CHALLENGES}/") and path.suffix.lower() == ".json"
        ):
            yield from self._companion(name, path)
        elif family is None:
            yield from self._wrong_format(name, path)
        elif name.startswith(f"{ORIGINALS}/"):
            meant = name.removeprefix(f"{ORIGINALS}/")
            if not (is_retired(meant) or is_unchanged_copy(path, meant, self.pack)):
                yield _did_you_mean(path, meant)
        elif name in self.linked and (name not in self.known[family] or is_retired(name)):
            return
        elif family == PICTURE_SUFFIXES and is_retired(name):
            if not is_unchanged_copy(path, name, self.pack):
                yield (
                    tr(
                        "{path}: an earlier version drew this picture, but the game no longer does", path=path
                    ),
                    name,
                )
        elif _is_read(name, family, self.known[family]):
            used = self.own.find(name, family)
            is_spare = path.suffix.lower() in SOURCE_SUFFIXES or is_unchanged_copy(path, name, self.pack)
            if used and used != path and not is_spare:
                yield _shadowed(path, used), name
        elif path != self.own.root / DETAILS:
            yield from self._misnamed(name, path, family)

    def _companion(self, name: str, path: Path) -> Iterator[tuple[str, str]]:
        is_fit = path.name.endswith(FIT_SUFFIX)
        other = path.name.removesuffix(FIT_SUFFIX) if is_fit else f"{path.stem}.toml"
        if not (path.with_name(other).exists() or (not is_fit and self.own.find(name, TOML_SUFFIXES))):
            yield (
                tr("{path}: the game never uses this file without {other} beside it", path=path, other=other),
                name,
            )

    def _misnamed(self, name: str, path: Path, family: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        original = _COPY_MARK.sub("", name)
        if original != name and original in self.known[family] and (used := self.own.find(original, family)):
            yield _shadowed(path, used), original
        elif family == FONT_SUFFIXES and name.rpartition("/")[0] == "art/fonts":
            yield tr("{path}: not used until art/theme.toml names it under [fonts]", path=path), name
        elif guess := _likely_name(original, family, self.known[family]):
            yield _did_you_mean(path, guess)
        elif name in self.own.served:
            yield tr("{path}: the game never uses this file", path=path), name

    def _wrong_format(self, name: str, path: Path) -> Iterator[tuple[str, str]]:
        """An editor's own file is welcome beside its export, but not in place of it."""
        if any(self.own.find(name, family) for family in FAMILIES):
            return
        # Windows hides suffixes, which leads to `theme.toml.txt`.
        meant = [(each, family) for family in FAMILIES for each in (name, name.rpartition(".")[0])]
        meant = [(each, family) for each, family in meant if without_take(each) in self.known[family]]
        if not meant and name.startswith(("art/", "sounds/")) and path.suffix.lower() not in _PAPERS:
            folders = {"art/fonts/": FONT_SUFFIXES, "art/": PICTURE_SUFFIXES, "sounds/": SOUND_SUFFIXES}
            meant = [(name, family) for folder, family in folders.items() if name.startswith(folder)]
        for each, family in meant[:1]:
            suffixes = " ".join(_ADVISED.get(family, family))
            yield (
                tr(
                    "{path}: the game cannot read this format. Save it as one of: {suffixes}.",
                    path=path,
                    suffixes=suffixes,
                ),
                each,
            )


def _did_you_mean(path: Path, meant: str) -> tuple[str, str]:
    return tr(
        "{path}: the game never uses this file. Did you mean {name}?", path=path, name=meant + path.suffix
    ), meant


def _shadowed(path: Path, used: Path) -> str:
    return tr("{path}: not used, because {other} has the same name", path=path, other=used.name)


def _named_files(own: PackFolder, on_error: Callable[[OSError], None]) -> Iterator[tuple[str, Path]]:
    """All of them, since a common slip is to leave a file outside art/, maps/ and sounds/."""
    for folder, inner, files in islice(os.walk(own.root, onerror=on_error), MAX_FOLDERS):
        too_deep = len(Path(folder).relative_to(own.root).parts) > MAX_DEPTH
        inner[:] = [] if too_deep else sorted(name for name in inner if not is_litter(name))
        for path in (Path(folder, name) for name in sorted(files)):
            if not is_litter(path.name) or path.suffix == ".icloud":
                yield own.name_of(path), path


def _family_of(path: Path) -> tuple[str, ...] | None:
    return next((family for family in FAMILIES if path.suffix.lower() in family), None)


def _known_names(default: PackFolder, family: Sequence[str]) -> set[str]:
    return _with_stand_ins({without_take(name) for name in default.files if default.find(name, family)})


def _with_stand_ins(names: set[str]) -> set[str]:
    return names | {f"art/{each}" for name in names for each in stand_ins(name.removeprefix("art/"))}


def _is_read(name: str, family: Sequence[str], known: set[str]) -> bool:
    folder = name.rpartition("/")[0]
    if family == MAP_SUFFIXES:
        return folder == "maps"
    if family == LANGUAGE_SUFFIXES:
        return folder == "languages"
    if family == TOML_SUFFIXES and name.startswith(f"{CHALLENGES}/"):
        return True
    return without_take(name) in known


def _likely_name(name: str, family: Sequence[str], known: set[str]) -> str | None:
    stem = PurePosixPath(name).name
    if family == MAP_SUFFIXES:
        return f"maps/{stem}"
    if family == FONT_SUFFIXES:
        return f"art/fonts/{stem}"
    if family == LANGUAGE_SUFFIXES:
        return f"languages/{stem}"
    stem = re.sub(r"[\s-]+", "_", stem.partition(".")[0])
    stems = difflib.get_close_matches(stem, {each.rpartition("/")[2] for each in known}, cutoff=0.7)
    namesakes = [each for each in sorted(known) if each.rpartition("/")[2] in stems]

    def likeness(other: str) -> float:
        by_stem = difflib.SequenceMatcher(None, stem, other.rpartition("/")[2]).ratio()
        return by_stem + difflib.SequenceMatcher(None, name, other).ratio()

    return max(namesakes, key=likeness, default=None)
