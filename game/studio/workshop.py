"""The user's packs and what the Studio makes for them. Nothing here ever overwrites a file."""

import itertools
import os
import re
import shutil
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from game import home
from game.assets.bounded import CANNOT_OPEN, CANNOT_WRITE_PACK, as_bad_input
from game.assets.pack import Pack, default_folder, is_litter
from game.assets.pack_files import open_pack
from game.drafts import drafted
from game.language import tr
from game.studio.starter_pack import write_starter_pack

_UNFIT_FOR_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]')


def packs_folder() -> Path:
    return home.data_folder() / "packs"


def example_packs() -> list[Path]:
    return _packs_in(default_folder() / "examples")


def users_packs() -> list[Path]:
    return _packs_in(packs_folder())


def new_folder(shelf: str) -> Path:
    """An empty folder in the per-user one, named for this moment: `prints/2025-10-04 14.05.31`."""
    folder = _unused(home.data_folder() / shelf, f"{datetime.now():%Y-%m-%d %H.%M.%S}")
    with as_bad_input(folder, CANNOT_OPEN):
        folder.mkdir(parents=True)
    return folder


def export_path(*words: str) -> Path:
    """For a new zip, named after these words."""
    return _unused(home.data_folder() / "exports", file_name(*words), ".zip")


def file_name(*words: str) -> str:
    """The words as a file name that every system accepts."""
    return " ".join(_UNFIT_FOR_A_NAME.sub(" ", " ".join(words)).split())[:70].strip(". ") or "pack"


def start_pack() -> Pack:
    folder = _unused(packs_folder(), tr("My pack"))
    write_starter_pack(folder)
    return open_pack(folder)


def is_editable(pack: Pack) -> bool:
    """Whether it is a folder of the user's."""
    is_folder = pack.source is not None and pack.source.is_dir() and pack.source not in example_packs()
    return is_folder and pack.folders[0].root != pack.default.root


def editable(pack: Pack) -> Pack:
    """The pack itself; or for the default, an example or a zip, a new one like it."""
    if is_editable(pack):
        return pack
    if pack.own is None or pack.own.root == pack.default.root:
        return start_pack()
    folder = _unused(packs_folder(), pack.own.root.name)
    with as_bad_input(folder, CANNOT_WRITE_PACK):
        shutil.copytree(pack.own.root, folder, copy_function=shutil.copyfile)
    return open_pack(folder)


def put_in_pack(pack: Pack, name: str, suffixes: Sequence[str], file: Path) -> tuple[Path, Path | None]:
    """Copy a sound or a font in. Returns the copy, and the folder that keeps what it displaced."""
    assert pack.own is not None
    pack.own.rescan()
    suffix = file.suffix.lower()
    rivals, copy = pack.own.rivals(name, suffixes), pack.own.root / f"{name}{suffix}"
    copy = next((path for path in pack.own.files.get(name, ()) if path.suffix.lower() == suffix), copy)
    kept = new_folder("replaced") if rivals else None
    with as_bad_input(copy, CANNOT_WRITE_PACK):
        copy.parent.mkdir(parents=True, exist_ok=True)
        with drafted(copy) as draft:
            shutil.copyfile(file, draft)
            for rival in rivals:
                shutil.copyfile(rival, Path(kept or "", rival.name))
        for rival in set(rivals) - {copy}:
            rival.unlink()
    pack.own.rescan()
    return copy, kept


def _packs_in(folder: Path) -> list[Path]:
    entries = sorted(entry for entry in folder.glob("*") if not is_litter(entry.name))
    return [entry for entry in entries if entry.is_dir() or entry.suffix.lower() == ".zip"]


def _unused(parent: Path, name: str, suffix: str = "") -> Path:
    names = itertools.chain([name + suffix], (f"{name} {number}{suffix}" for number in itertools.count(2)))
    return next(parent / each for each in names if not os.path.lexists(parent / each))
