"""Finding an asset by name: in the chosen pack first, then in the default one."""

import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path

PICTURE_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".svg")
SOUND_SUFFIXES = (".ogg", ".wav", ".mp3", ".flac")
MAP_SUFFIXES = (".tmx", ".tmj")
FOLDERS = ("art", "maps", "sounds")


def default_folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout or an executable."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "default_pack"
    return installed if installed.is_dir() else package.parent


def asset_key(name: str) -> str:
    """Names match in any letter case, however a file system composes their accents."""
    return unicodedata.normalize("NFC", name).casefold()


class PackFolder:
    """An index of one folder's files, by name without suffix: `art/ui/panel`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[str, list[Path]] = {}
        self.rescan()

    def rescan(self) -> None:
        files: dict[str, list[Path]] = {}
        tops = [top for top in self.root.glob("*") if asset_key(top.name) in FOLDERS]
        for top in tops:
            for folder, _, names in os.walk(top):
                prefix = Path(folder).relative_to(self.root).as_posix()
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

    def __init__(self, folder: Path | None = None) -> None:
        self.default = PackFolder(default_folder())
        self.own = PackFolder(folder) if folder else None
        self.folders = [self.own, self.default] if self.own else [self.default]

    def versions(self, name: str, suffixes: Sequence[str]) -> list[Path]:
        """The file of this name in each folder that has one, the pack's own first."""
        return [path for folder in self.folders if (path := folder.find(name, suffixes))]

    def find(self, name: str, suffixes: Sequence[str]) -> Path | None:
        return next(iter(self.versions(name, suffixes)), None)

    def picture(self, name: str) -> Path | None:
        """The file for a picture, named from art/: `ui/panel`."""
        return self.find(f"art/{name}", PICTURE_SUFFIXES)

    def names(self, under: str, suffixes: Sequence[str]) -> list[str]:
        """The sorted names of all such files in a folder and its subfolders."""
        prefix = asset_key(under) + "/"
        found = {name for folder in self.folders for name in folder.files if name.startswith(prefix)}
        return sorted(name for name in found if self.find(name, suffixes))
