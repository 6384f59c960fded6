"""Finding an asset by name: in the chosen pack first, then in the default one."""

import filecmp
import hashlib
import os
import re
import time
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from game.assets.file_names import asset_key as asset_key
from game.assets.file_names import export_scale, tidied
from game.assets.file_names import is_litter as is_litter
from game.language import Message

PICTURE_SUFFIXES = (
    *(".png", ".webp", ".jpg", ".jpeg", ".svg"),
    *(".svgz", ".apng", ".gif", ".jfif", ".tif", ".tiff", ".bmp", ".kra", ".ora"),
)
SOUND_SUFFIXES = (".ogg", ".wav", ".mp3", ".flac", ".opus", ".oga", ".aiff", ".aif")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
MAP_SUFFIXES = (".tmx", ".tmj")
TILESET_SUFFIXES = (".tsx", ".tsj")
TEMPLATE_SUFFIXES = (".tx", ".tj")
TOML_SUFFIXES = (".toml",)
FIT_SUFFIX = ".fit.toml"
LANGUAGE_SUFFIXES = (".po",)
FOLDERS = ("art", "challenges", "languages", "maps", "sounds")
MAX_DEPTH = 32
"""How many folders deep a pack is read."""
NOT_A_PACK = Message(
    "{path}: not a pack. A pack is a folder or zip file that holds art, maps, sounds or challenges folders."
)
EARLIER_DEFAULTS = {
    "242ad8a5f1e99303",
    "91160c837175deea",
    "69be55fc428ad538",
    "f9d6d49517149ba7",
    "af86f4328c468e4f",
    "4adc7ab746d4a4d9",
}
"""The start of the SHA-256 of default SVGs that have since been redrawn. Older starter packs hold copies."""

_STAND_INS = [re.compile(r"(dice/tumble|title/bird)_\d+")]
_PLACEHOLDERS: dict[re.Pattern[str], Sequence[str]] = {}


def default_folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout or an executable."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "default_pack"
    return installed if installed.is_dir() else package.parent


def fit_path(picture: Path) -> Path:
    """Where its fit is kept: `church.png.fit.toml`."""
    return picture.with_name(picture.name + FIT_SUFFIX)


def allow_stand_ins(*patterns: str) -> None:
    """Each pattern fits some frames or poses. Its group is the name of a picture that may serve for all."""
    _STAND_INS.extend(map(re.compile, patterns))


def allow_placeholders(pattern: str, *names: str) -> None:
    """For pictures of a pack's own things, until they are painted. The names may use the pattern's groups."""
    _PLACEHOLDERS[re.compile(pattern)] = names


def placeholders(picture: str) -> list[str]:
    matches = ((pattern.fullmatch(picture), names) for pattern, names in _PLACEHOLDERS.items())
    return [match.expand(name) for match, names in matches if match for name in names]


def stand_ins(picture: str) -> list[str]:
    """The names that may serve for a frame or a pose, nearest first: `bird/fly`, then `bird`."""
    return [match[1] for pattern in _STAND_INS if (match := pattern.fullmatch(picture))]


def without_take(name: str) -> str:
    """An effect may have any number of takes: `sounds/effects/bell`, or `bell_1`, `bell_2`..."""
    return _without_number(name) if name.startswith("sounds/effects/") else name


class PackFolder:
    """An index of one folder's files, by name without suffix: `art/ui/panel`."""

    def __init__(self, root: Path, default: "PackFolder | None" = None) -> None:
        """A folder with a `default` behind it is a user's, whose art and sounds may be loosely named."""
        self.root = root
        self._default = default
        self.files: dict[str, list[Path]] = {}
        """Under the names that they have."""
        self.served: dict[str, list[Path]] = {}
        """Under the names that they mean."""
        self.rescan()

    def rescan(self) -> None:
        self.scanned_at = time.time()
        files: dict[str, list[Path]] = {}
        served: dict[str, list[Path]] = {}
        tops = [top for top in self.root.glob("*") if asset_key(top.name) in FOLDERS]
        for top in tops:
            for folder, inner, names in os.walk(top):
                prefix = (parent := Path(folder)).relative_to(self.root).as_posix()
                deepest = prefix.count("/") >= MAX_DEPTH
                inner[:] = [] if deepest else [name for name in inner if name != "__MACOSX"]
                for name in sorted(names):
                    if not is_litter(name):
                        path, written = parent / name, f"{prefix}/{name.rpartition('.')[0]}"
                        files.setdefault(asset_key(written), []).append(path)
                        served.setdefault(self._meant_by(written), []).append(path)
        self.files, self.served = files, served
        self._rivals: dict[tuple[str, ...], list[Path]] = {}
        self.answers: dict[str, list[Path]] = {}
        """What `Pack.pictures` has found since this scan."""
        self.runs = dict(self._runs(self._default)) if self._default else {}
        """Numbered files that are played as one animation, by its name in art/."""

    def name_of(self, path: Path) -> str:
        """The name that one of its files means: `art/ui/panel` for `Art/UI/Panel@2x.png`."""
        return self._meant_by(path.relative_to(self.root).with_suffix("").as_posix())

    def find(self, name: str, suffixes: Sequence[str]) -> Path | None:
        return next(iter(self.rivals(name, suffixes)), None)

    def rivals(self, name: str, suffixes: Sequence[str]) -> list[Path]:
        """Every file for a name, best first: the exact name, the earlier suffix, the larger export.

        An unchanged copy of the default's comes last, since a new pack is full of those.
        """
        if (name, *suffixes) not in self._rivals:
            key = asset_key(name)
            exact = self.files.get(key, [])
            named = dict.fromkeys(reversed(exact + self.served.get(key, [])))
            found = [path for path in named if path.suffix.lower() in suffixes]
            if len(found) > 1:
                found.sort(
                    key=lambda path: (
                        self._default is not None and self._default.has_same(path, key),
                        path not in exact,
                        suffixes.index(path.suffix.lower()),
                        -export_scale(path.stem),
                    )
                )
            self._rivals[name, *suffixes] = found
        return list(self._rivals[name, *suffixes])

    def numbered(self, name: str, suffixes: Sequence[str]) -> list[Path]:
        """The files for `name_1`, `name_2`..., in the order of their numbers."""
        start = f"{asset_key(name)}_"
        numbers = [each.removeprefix(start) for each in self.served if each.startswith(start)]
        found = (
            self.find(start + each, suffixes) for each in sorted(filter(str.isdecimal, numbers), key=int)
        )
        return [path for path in found if path]

    def picture(self, name: str) -> Path | None:
        """Named from art/. An animation's first frame stands for all of it."""
        run = self.runs.get(name) or self.runs.get(_without_number(name))
        return run[0] if run else self.find(f"art/{name}", PICTURE_SUFFIXES)

    def takes(self, name: str) -> list[Path]:
        """The files of an effect, such as `sounds/effects/bell`."""
        plain = self.find(name, SOUND_SUFFIXES)
        return ([plain] if plain else []) + self.numbered(name, SOUND_SUFFIXES)

    def has_same(self, path: Path, name: str) -> bool:
        """Whether another folder's file is a copy of this one's of that name, or of what that once was."""
        original = self.find(name, [path.suffix.lower()])
        try:
            if original is None or not path.is_file():
                return False
            return filecmp.cmp(path, original, shallow=False) or _is_earlier_default(path)
        except OSError:
            return False

    @cached_property
    def _by_tidy_name(self) -> dict[str, str]:
        return {tidied(name): name for name in self.files}

    def _runs(self, default: "PackFolder") -> Iterator[tuple[str, list[Path]]]:
        """Files that only repaint the default's frames stay single pictures, unless the first has a fit."""
        for name in {_without_number(name) for name in self.served if name[-1:].isdigit()}:
            picture, run = name.removeprefix("art/"), self.numbered(name, PICTURE_SUFFIXES)
            if len(run) < 2:
                continue
            if f"{name}_1" in default.files:
                has_more = any(self.name_of(path) not in default.files for path in run)
                is_movement = picture in stand_ins(f"{picture}_1")
                plays = is_movement and (has_more or os.path.lexists(fit_path(run[0])))
            else:
                single = self.find(name, PICTURE_SUFFIXES)
                plays = single is None or default.has_same(single, name)
            if plays:
                yield picture, run

    def _meant_by(self, written: str) -> str:
        key = asset_key(written)
        if self._default is None or key in self._default.files or not key.startswith(("art/", "sounds/")):
            return key
        tidy = tidied(written)
        # The Studio writes to these names, so a folder called " .." must not become "..".
        return key if ".." in tidy.split("/") else self._default._by_tidy_name.get(tidy, tidy)


def _is_earlier_default(path: Path) -> bool:
    if path.suffix != ".svg":
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16] in EARLIER_DEFAULTS


class Pack:
    """A user's folder of assets, if any, with the default behind it."""

    def __init__(self, folder: Path | None = None, source: Path | None = None) -> None:
        self.source = source or folder
        """What the user chose: the folder, one around it, or a zip file."""
        self.default = PackFolder(default_folder())
        self.own = PackFolder(folder, self.default) if folder else None
        self.folders = [self.own, self.default] if self.own else [self.default]
        self.scans = 1

    def versions(self, name: str, suffixes: Sequence[str]) -> list[Path]:
        """The file of this name in each folder that has one, the pack's own first."""
        return [path for folder in self.folders if (path := folder.find(name, suffixes))]

    def find(self, name: str, suffixes: Sequence[str]) -> Path | None:
        return next(iter(self.versions(name, suffixes)), None)

    def pictures(self, name: str) -> list[Path]:
        """The files that may serve for a picture, best first. A pack's stand-in beats the default's frame."""
        known = self.folders[0].answers
        if name not in known:
            names = (name, *stand_ins(name))
            found = (folder.picture(each) for folder in self.folders for each in names)
            known[name] = [path for path in found if path] or self._placeholder(name)
        return known[name]

    def _placeholder(self, name: str) -> list[Path]:
        return [
            path for each in placeholders(name) for path in self.versions(f"art/{each}", PICTURE_SUFFIXES)
        ]

    def picture(self, name: str) -> Path | None:
        """The file for a picture, named from art/: `ui/panel`."""
        return next(iter(self.pictures(name)), None)

    def rescan(self) -> None:
        self.scans += 1
        for folder in self.folders:
            folder.rescan()

    def run_with(self, path: Path) -> list[Path]:
        """The frames of the animation that this file is one of, or else the file alone."""
        return next((run for run in self.folders[0].runs.values() if path in run), [path])

    def shortened(self, text: str) -> str:
        """The text with the paths of the pack's files cut down to start at the pack's own name."""
        for folder in self.folders:
            text = text.replace(f"{folder.root}{os.sep}", f"{folder.root.name}{os.sep}")
            text = text.replace(f"{folder.root}: ", f"{folder.root.name}: ")
        return text

    def names(self, under: str, suffixes: Sequence[str]) -> list[str]:
        """The sorted names of all such files in a folder and its subfolders."""
        prefix = asset_key(under) + "/"
        found = {name for folder in self.folders for name in folder.served if name.startswith(prefix)}
        return sorted(name for name in found if self.find(name, suffixes))


def _without_number(name: str) -> str:
    return re.sub(r"_\d+$", "", name)
