"""Finding an asset by name: in the chosen pack first, then in the default one."""

import os
import re
import time
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from game.language import Message

PICTURE_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".svg")
SOUND_SUFFIXES = (".ogg", ".wav", ".mp3", ".flac")
FONT_SUFFIXES = (".ttf", ".otf")
MAP_SUFFIXES = (".tmx", ".tmj")
TILESET_SUFFIXES = (".tsx", ".tsj")
TEMPLATE_SUFFIXES = (".tx", ".tj")
TOML_SUFFIXES = (".toml",)
FOLDERS = ("art", "challenges", "maps", "sounds")
MAX_DEPTH = 32
"""How many folders deep a pack is read."""
NOT_A_PACK = Message(
    "{path}: not a pack. A pack is a folder or zip file that holds art, maps, sounds or challenges folders."
)

_STAND_INS = [re.compile(r"(dice/tumble|title/bird)_\d+")]


def default_folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout or an executable."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "default_pack"
    return installed if installed.is_dir() else package.parent


def asset_key(name: str) -> str:
    """Names match in any letter case, however a file system composes their accents."""
    return unicodedata.normalize("NFC", name).casefold()


def is_litter(name: str) -> bool:
    """What file managers and editors leave behind."""
    return (
        name.startswith(".") or name.endswith("~") or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")
    )


def allow_stand_ins(*patterns: str) -> None:
    """Each pattern fits some frames or poses. Its group is the name of a picture that may serve for all."""
    _STAND_INS.extend(map(re.compile, patterns))


def stand_ins(picture: str) -> list[str]:
    """The names that may serve for a frame or a pose, nearest first: `bird/fly`, then `bird`."""
    return [match[1] for pattern in _STAND_INS if (match := pattern.fullmatch(picture))]


def without_take(name: str) -> str:
    """An effect may have any number of takes: `sounds/effects/bell`, or `bell_1`, `bell_2`..."""
    return re.sub(r"_\d+$", "", name) if name.startswith("sounds/effects/") else name


class PackFolder:
    """An index of one folder's files, by name without suffix: `art/ui/panel`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[str, list[Path]] = {}
        self.rescan()

    def rescan(self) -> None:
        self.scanned_at = time.time()
        files: dict[str, list[Path]] = {}
        tops = [top for top in self.root.glob("*") if asset_key(top.name) in FOLDERS]
        for top in tops:
            for folder, inner, names in os.walk(top):
                prefix = Path(folder).relative_to(self.root).as_posix()
                if prefix.count("/") >= MAX_DEPTH:
                    inner.clear()
                for name in sorted(names):
                    if not name.startswith("."):
                        key = asset_key(f"{prefix}/{name.rpartition('.')[0]}")
                        files.setdefault(key, []).append(Path(folder, name))
        self.files = files

    def find(self, name: str, suffixes: Sequence[str]) -> Path | None:
        """Of several files with this name, the one whose suffix comes first in `suffixes`."""
        by_suffix = {path.suffix.lower(): path for path in self.files.get(asset_key(name), ())}
        return next((by_suffix[suffix] for suffix in suffixes if suffix in by_suffix), None)


class Pack:
    """A user's folder of assets, if any, with the default behind it."""

    def __init__(self, folder: Path | None = None, source: Path | None = None) -> None:
        self.source = source or folder
        """What the user chose: the folder, one around it, or a zip file."""
        self.default = PackFolder(default_folder())
        self.own = PackFolder(folder) if folder else None
        self.folders = [self.own, self.default] if self.own else [self.default]
        self.scans = 1

    def versions(self, name: str, suffixes: Sequence[str]) -> list[Path]:
        """The file of this name in each folder that has one, the pack's own first."""
        return [path for folder in self.folders if (path := folder.find(name, suffixes))]

    def find(self, name: str, suffixes: Sequence[str]) -> Path | None:
        return next(iter(self.versions(name, suffixes)), None)

    def pictures(self, name: str) -> list[Path]:
        """The files that may serve for a picture, best first. A pack's stand-in beats the default's frame."""
        names = [f"art/{each}" for each in (name, *stand_ins(name))]
        found = (folder.find(each, PICTURE_SUFFIXES) for folder in self.folders for each in names)
        return [path for path in found if path]

    def picture(self, name: str) -> Path | None:
        """The file for a picture, named from art/: `ui/panel`."""
        return next(iter(self.pictures(name)), None)

    def rescan(self) -> None:
        self.scans += 1
        for folder in self.folders:
            folder.rescan()

    def shortened(self, text: str) -> str:
        """The text with the paths of the pack's files cut down to start at the pack's own name."""
        for folder in self.folders:
            text = text.replace(f"{folder.root}{os.sep}", f"{folder.root.name}{os.sep}")
        return text

    def names(self, under: str, suffixes: Sequence[str]) -> list[str]:
        """The sorted names of all such files in a folder and its subfolders."""
        prefix = asset_key(under) + "/"
        found = {name for folder in self.folders for name in folder.files if name.startswith(prefix)}
        return sorted(name for name in found if self.find(name, suffixes))
