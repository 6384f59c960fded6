"""Finding the files that the game will never read, and guessing the name that was meant."""

import difflib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath

from game.assets.pack import (
    FONT_SUFFIXES,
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
from game.assets.pack_files import is_unchanged_copy
from game.language import tr
from game.studio.catalogue import is_retired
from game.studio.starter_pack import ORIGINALS
from game.tour.challenge import FOLDER as CHALLENGES

MAX_FOLDERS = 1000
FAMILIES: tuple[tuple[str, ...], ...] = (
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    MAP_SUFFIXES,
    FONT_SUFFIXES,
    TOML_SUFFIXES,
)


def name_warnings(own: PackFolder, pack: Pack, linked: set[Path]) -> Iterator[str]:
    """`linked` holds the pictures that a map, a tileset or an SVG points at."""
    known = {family: _known_names(pack.default, family) for family in FAMILIES}
    locked: list[OSError] = []
    for name, path in _named_files(own, locked.append):
        if path in linked and (name not in known[PICTURE_SUFFIXES] or is_retired(name)):
            continue
        family = _family_of(path)
        if name.startswith(f"{CHALLENGES}/") and path.suffix.lower() == ".json":
            if not own.find(name, TOML_SUFFIXES):
                yield tr(
                    "{path}: the game never uses this file without {other} beside it",
                    path=path,
                    other=f"{path.stem}.toml",
                )
        elif family is None:
            yield from _wrong_format(name, path, own, known)
        elif name.startswith(f"{ORIGINALS}/"):
            meant = name.removeprefix(f"{ORIGINALS}/")
            if not (is_retired(meant) or is_unchanged_copy(path, meant, pack)):
                yield tr(
                    "{path}: the game never uses this file. Did you mean {name}?",
                    path=path,
                    name=meant + path.suffix,
                )
        elif family == PICTURE_SUFFIXES and is_retired(name):
            if not is_unchanged_copy(path, name, pack):
                yield tr(
                    "{path}: an earlier version drew this picture, but the game no longer does", path=path
                )
        elif _is_read(name, family, known[family]):
            used = own.find(name, family)
            if used and used != path and not is_unchanged_copy(path, name, pack):
                yield tr("{path}: not used, because {other} has the same name", path=path, other=used.name)
        elif guess := _likely_name(name, family, known[family]):
            yield tr(
                "{path}: the game never uses this file. Did you mean {name}?",
                path=path,
                name=guess + path.suffix,
            )
        elif name in own.served:
            yield tr("{path}: the game never uses this file", path=path)
    for error in locked:
        yield tr("{path}: cannot be opened ({cause})", path=error.filename, cause=error.strerror)


def _named_files(own: PackFolder, on_error: Callable[[OSError], None]) -> Iterator[tuple[str, Path]]:
    """All of them, since a common slip is to leave a file outside art/, maps/ and sounds/."""
    for folder, inner, files in islice(os.walk(own.root, onerror=on_error), MAX_FOLDERS):
        too_deep = len(Path(folder).relative_to(own.root).parts) > MAX_DEPTH
        inner[:] = [] if too_deep else sorted(name for name in inner if not is_litter(name))
        for path in (Path(folder, name) for name in sorted(files) if not is_litter(name)):
            yield own.name_of(path), path


def _family_of(path: Path) -> tuple[str, ...] | None:
    return next((family for family in FAMILIES if path.suffix.lower() in family), None)


def _known_names(default: PackFolder, family: Sequence[str]) -> set[str]:
    names = {without_take(name) for name in default.files if default.find(name, family)}
    return names | {f"art/{each}" for name in names for each in stand_ins(name.removeprefix("art/"))}


def _is_read(name: str, family: Sequence[str], known: set[str]) -> bool:
    folder = name.rpartition("/")[0]
    if family == MAP_SUFFIXES:
        return folder == "maps"
    if family == FONT_SUFFIXES:
        return folder == "art/fonts"
    if family == TOML_SUFFIXES and name.startswith(f"{CHALLENGES}/"):
        return True
    return without_take(name) in known


def _wrong_format(
    name: str, path: Path, own: PackFolder, known: dict[tuple[str, ...], set[str]]
) -> Iterator[str]:
    """An editor's own file is welcome beside its export, but not in place of it."""
    for family, names in known.items():
        # Windows hides suffixes, which leads to `theme.toml.txt`.
        if any(without_take(each) in names for each in (name, name.rpartition(".")[0])) and not own.find(
            name, family
        ):
            yield tr(
                "{path}: the game cannot read this format. Save it as one of: {suffixes}.",
                path=path,
                suffixes=" ".join(family),
            )


def _likely_name(name: str, family: Sequence[str], known: set[str]) -> str | None:
    stem = PurePosixPath(name).name
    if family == MAP_SUFFIXES:
        return f"maps/{stem}"
    if family == FONT_SUFFIXES:
        return f"art/fonts/{stem}"
    stem = re.sub(r"[\s-]+", "_", stem.partition(".")[0])
    stems = difflib.get_close_matches(stem, {each.rpartition("/")[2] for each in known}, cutoff=0.7)
    namesakes = [each for each in sorted(known) if each.rpartition("/")[2] in stems]

    def likeness(other: str) -> float:
        by_stem = difflib.SequenceMatcher(None, stem, other.rpartition("/")[2]).ratio()
        return by_stem + difflib.SequenceMatcher(None, name, other).ratio()

    return max(namesakes, key=likeness, default=None)
