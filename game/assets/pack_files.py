"""Opening a pack from its folder or its zip file."""

import os
from pathlib import Path

from game.assets.bounded import CANNOT_OPEN, as_bad_input
from game.assets.pack import FOLDERS, NOT_A_PACK, Pack, asset_key, is_litter
from game.assets.pack_details import CANDIDATES, DETAILS
from game.errors import BadInputError
from game.language import tr

ARCHIVE_SUFFIXES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")
MOST_WRAPPERS = 4


def open_pack(path: Path) -> Pack:
    """An empty folder is a pack too, to which nothing has been added yet."""
    with as_bad_input(path, CANNOT_OPEN):
        if not path.exists():
            raise BadInputError(tr("{path}: there is no such folder or zip file", path=path))
        folder = path
        if not path.is_dir():
            from game.assets.pack_zip import unpacked  # Most launches need no zip reader.

            folder = unpacked(path)
        root = pack_root(folder)
        inner = [] if root else [each for each in folder.iterdir() if each.suffix.lower() in ARCHIVE_SUFFIXES]
    if root is None:
        if asset_key(folder.name) in FOLDERS:
            raise BadInputError(
                tr("{path}: this is only part of a pack. Choose the folder that holds it.", path=path)
            )
        if len(inner) == 1:
            raise BadInputError(
                tr(
                    "{path}: it holds an archive, {name}. Take that out, and choose it.",
                    path=path,
                    name=inner[0].name,
                )
            )
        raise BadInputError(NOT_A_PACK(path=path))
    return Pack(Path(os.path.normpath(root.absolute())), Path(os.path.normpath(path.absolute())))


def pack_root(folder: Path, wrappers: int = MOST_WRAPPERS) -> Path | None:
    """The folder, or the one inside it: zipping and unzipping each like to add a level."""
    entries = [entry for entry in folder.iterdir() if not is_litter(entry.name)]
    inner = [entry for entry in entries if entry.is_dir()]
    if (
        any(asset_key(entry.name) in (*FOLDERS, CANDIDATES) for entry in inner)
        or (folder / DETAILS).is_file()
    ):
        return folder
    if not entries and wrappers == MOST_WRAPPERS:
        return folder
    return pack_root(inner[0], wrappers - 1) if len(inner) == 1 and wrappers else None


def is_unchanged_copy(path: Path, name: str, pack: Pack) -> bool:
    """Whether a file is the same as the default's of this name (`art/ui/panel`), as in a new pack."""
    return pack.default.has_same(path, name)
