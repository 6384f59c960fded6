"""What differs between two packs, as far as one game is concerned."""

import filecmp
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from game.assets.pack import MAP_SUFFIXES, PICTURE_SUFFIXES, SOUND_SUFFIXES, TOML_SUFFIXES, Pack
from game.assets.pack_files import is_unchanged_copy
from game.assets.toml_files import merged_toml
from game.match.games import GAMES
from game.studio.new_game import open_box
from game.studio.tools import tools_of

Kind: TypeAlias = Literal["numbers", "maps", "names", "theme", "pictures", "sounds"]


class Change(Struct, frozen=True):
    kind: Kind
    name: str
    before: Any
    after: Any
    """A value of a TOML file, or a file's path. None where a pack has no such thing."""


def pack_changes(before: Pack, after: Pack, game: str) -> list[Change]:
    """Raises `BadInputError` if either pack makes no game."""
    packs = before, after
    boards = [open_box(pack, game).boards for pack in packs]
    tomls: dict[Kind, str | None] = {
        "numbers": tools_of(game).house_numbers,
        "names": "art/names",
        "theme": "art/theme",
    }
    changes: list[Change] = []
    for kind, name in tomls.items():
        if name:
            changes += _value_changes(kind, "", merged_toml(before, name), merged_toml(after, name))
    for board in sorted({*boards[0], *boards[1]}):
        old, new = (_map(pack, game, board) for pack in packs)
        changes += _file_change("maps", board, old, new)
    elsewhere = (*(f"art/{other}/" for other in GAMES if other != game), *filter(None, tomls.values()))
    media: list[tuple[Kind, str, tuple[str, ...]]] = [
        ("pictures", "art", PICTURE_SUFFIXES),
        ("pictures", "art", TOML_SUFFIXES),  # How they are fitted.
        ("sounds", "sounds", SOUND_SUFFIXES),
    ]
    for kind, folder, suffixes in media:
        for name in sorted({*before.names(folder, suffixes), *after.names(folder, suffixes)}):
            short = name.partition("/")[2]
            fits_a_new_picture = any(
                short.startswith(f"{each.name}.") for each in changes if each.kind == kind
            )
            if not (name.startswith(elsewhere) or fits_a_new_picture):
                old, new = (_file(pack, name, suffixes) for pack in packs)
                changes += _file_change(kind, short, old, new)
    return changes


def _value_changes(kind: Kind, name: str, old: Any, new: Any) -> Iterator[Change]:
    """A thing that only one pack has, such as a new card, is one change."""
    is_top_table = "." not in name and isinstance(old or new, dict)
    if is_top_table:
        old, new = old or {}, new or {}
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _value_changes(kind, f"{name}.{key}".lstrip("."), old.get(key), new.get(key))
    elif old != new:
        yield Change(kind, name, old, new)


def _map(pack: Pack, game: str, board: str) -> Path | None:
    folders = [pack.default] if board in tools_of(game).unfinished_maps(pack) else pack.folders
    return next(filter(None, (folder.find(f"maps/{board}", MAP_SUFFIXES) for folder in folders)), None)


def _file(pack: Pack, name: str, suffixes: tuple[str, ...]) -> Path | None:
    path = pack.find(name, suffixes)
    return pack.default.find(name, suffixes) if path and is_unchanged_copy(path, name, pack) else path


def _file_change(kind: Kind, name: str, old: Path | None, new: Path | None) -> list[Change]:
    with suppress(OSError):
        if old == new or (old and new and filecmp.cmp(old, new, shallow=False)):
            return []
    return [Change(kind, name, old, new)]
