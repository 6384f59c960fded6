"""Every picture, sound and font that a pack can replace, and how large play shows each picture."""

import math
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TypeVar

from game.assets.pack import FONT_SUFFIXES, PICTURE_SUFFIXES, SOUND_SUFFIXES, Pack, stand_ins, without_take
from game.assets.pack_files import is_unchanged_copy
from game.assets.pictures import picture_size

# In both tables, the first pattern that fits a name counts.
SECTIONS = {
    "art/hoppers/couriers/*": "couriers",
    "art/hoppers/buildings/*": "buildings",
    "art/hoppers/ground/*": "ground",
    "art/hoppers/decor/*": "decor",
    "art/hoppers/countryside/*": "countryside",
    "art/hoppers/* art/dice/*": "marks",
    "art/bunny/cards/* art/bunny/seeds/* art/bunny/frames/*": "cards",
    "art/bunny/*": "farms",
    "art/title/* art/ceremony/*": "scenery",
    "art/ui/* art/icon art/fonts/*": "interface",
    "sounds/*": "sounds",
    "*": "other",
}
PLAY_SCALES = {
    "*/cheer": 1.45,
    "icon": 0.25,
    "*/meadow */backdrop title/sails title/logo bunny/frames/building bunny/frames/tool": 0.8,
    "bunny/frames/family bunny/families/*/picture": 0.8,
    "ceremony/confetti_* title/* bunny/*/yard bunny/farm/carrots ui/ribbon": 0.7,
    "ceremony/* bunny/farm/awning bunny/farm/crumb_* bunny/farm/mask */glow": 1.0,
    "*/portrait */token_* hoppers/countryside/tree_* bunny/frames/seed_*": 0.4,
    "hoppers/couriers/* hoppers/marks/slot": 0.28,
    "bunny/cards/* bunny/seeds/* hoppers/decor/* hoppers/buildings/*": 0.34,
    "hoppers/*": 0.46,
    "bunny/giant/* dice/*": 0.6,
    "*": 0.5,
}
"""How much of the default picture's own size it has at the fullest table, in a 1280 x 720 window."""
SLICED = "ui/bar ui/button* ui/field ui/focus ui/highlight ui/inset ui/panel* ui/pill ui/tray"
LARGEST_SCALE, WIDEST = 4.5, 3840
"""A 4K screen is three times as large, and pieces grow by half again at a table for two."""

T = TypeVar("T")


@dataclass(frozen=True)
class Asset:
    name: str
    """Its path in a pack, without the suffix."""
    suffixes: tuple[str, ...]
    frames: tuple[str, ...] = ()
    """For a picture, its own name in art/; for a stand-in, those of all that it stands for."""

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def section(self) -> str:
        return _looked_up(SECTIONS, self.name)

    @property
    def sliced(self) -> bool:
        return bool(self.frames) and _fits(self.frames[0], SLICED)

    def files(self, pack: Pack) -> list[Path]:
        """What the game reads for it: one file, or one for each frame or take."""
        if self.frames:
            return list(dict.fromkeys(path for frame in self.frames if (path := pack.picture(frame))))
        for folder in pack.folders:
            names = sorted(name for name in folder.files if without_take(name) == self.name)
            if files := [path for name in names if (path := folder.find(name, self.suffixes))]:
                return files
        return []

    def own_files(self, pack: Pack) -> list[Path]:
        """Those of its files by which the pack differs from the default."""
        if pack.own is None:
            return []
        root = pack.own.root
        return [
            path
            for path in self.files(pack)
            if path.is_relative_to(root)
            and not is_unchanged_copy(path, path.relative_to(root).with_suffix("").as_posix(), pack)
        ]


def catalogue(pack: Pack) -> list[Asset]:
    frames: dict[str, list[str]] = {}
    for name in pack.names("art", PICTURE_SUFFIXES):
        picture = name.removeprefix("art/")
        frames.setdefault(picture, [picture])
    for picture in list(frames):
        for stand_in in stand_ins(picture):
            frames[stand_in] = [each for each in frames.get(stand_in, ()) if each != stand_in] + [picture]
    sounds = {without_take(name) for name in pack.names("sounds", SOUND_SUFFIXES)}
    return [
        *(Asset(f"art/{name}", PICTURE_SUFFIXES, tuple(frames[name])) for name in sorted(frames)),
        *(Asset(name, FONT_SUFFIXES) for name in pack.names("art/fonts", FONT_SUFFIXES)),
        *(Asset(name, SOUND_SUFFIXES) for name in sorted(sounds)),
    ]


def drawn_size(picture: str, pack: Pack) -> tuple[float, float] | None:
    """The size of the default's picture, which sets the proportions. None for a picture new in the pack."""
    original = pack.default.find(f"art/{picture}", PICTURE_SUFFIXES)
    return picture_size(original) if original else None


def play_size(picture: str, drawn: tuple[float, float]) -> tuple[int, int]:
    scale = _looked_up(PLAY_SCALES, picture)
    return max(1, round(drawn[0] * scale)), max(1, round(drawn[1] * scale))


def ideal_size(picture: str, drawn: tuple[float, float]) -> tuple[int, int]:
    """The least multiple of the default's size at which a bitmap is still sharp on the largest screen."""
    times = min(math.ceil(_looked_up(PLAY_SCALES, picture) * LARGEST_SCALE), WIDEST / drawn[0])
    return round(drawn[0] * times), round(drawn[1] * times)


def _looked_up(table: dict[str, T], name: str) -> T:
    return next(value for patterns, value in table.items() if _fits(name, patterns))


def _fits(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())
