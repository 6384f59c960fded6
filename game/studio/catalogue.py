"""Every picture, sound and font that a pack can replace, and how large play shows each picture."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from game.assets.pack import (
    FONT_SUFFIXES,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    Pack,
    placeholders,
    stand_ins,
    without_take,
)
from game.assets.pack_files import is_unchanged_copy
from game.assets.pictures import picture_size
from game.errors import BadInputError
from game.language import Message
from game.match.games import GAMES
from game.studio.tools import ArtGuide, Section, all_tools, tools_of

# These follow the games' own tables. In each, the first pattern that fits a name counts.
SECTIONS = (
    Section("scenery", Message("Title and ceremony"), "art/title/* art/ceremony/* art/tour/* art/album/*"),
    Section("interface", Message("Interface"), "art/ui/* art/icon art/fonts/*"),
    Section("sounds", Message("Sounds"), "sounds/*"),
    Section("other", Message("Other"), "*"),
)
PLAY_SCALES = {
    "icon": 0.25,
    "*/backdrop title/sails title/logo": 0.8,
    "ceremony/confetti_* title/* ui/ribbon": 0.7,
    "ceremony/* tour/*": 1.0,
    "dice/*": 1.0,
    "*": 0.5,
}
"""How much of the default picture's own size it has at the fullest table, in a 1280 x 720 window."""
RETIRED = ("ui/pip",)
"""Shared pictures that an earlier release drew. Each game lists its own."""
SLICED = "ui/bar ui/button* ui/field ui/focus ui/highlight ui/inset ui/panel* ui/pill ui/tray"
FILLING = "*/backdrop ui/ribbon ui/disc tour/road"
LARGEST_SCALE, WIDEST = 4.5, 3840
"""A 4K screen is three times as large, and pieces grow by half again at a table for two."""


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
    def sliced(self) -> bool:
        return bool(self.frames) and _fits(self.frames[0], SLICED)

    def files(self, pack: Pack) -> list[Path]:
        """What the game reads for it: one file, or one for each frame or take."""
        if self.frames:
            return list(dict.fromkeys(path for frame in self.frames if (path := pack.picture(frame))))
        for folder in pack.folders:
            is_effect = self.name.startswith("sounds/effects/")
            if files := folder.takes(self.name) if is_effect else folder.rivals(self.name, self.suffixes)[:1]:
                return files
        return []

    def own_files(self, pack: Pack) -> list[Path]:
        """Those of its files by which the pack differs from the default."""
        if pack.own is None:
            return []
        own = [path for path in self.files(pack) if path.is_relative_to(pack.own.root)]
        return [path for path in own if not is_unchanged_copy(path, pack.own.name_of(path), pack)]


def catalogue(pack: Pack) -> list[Asset]:
    frames: dict[str, list[str]] = {}
    for name in pack.names("art", PICTURE_SUFFIXES):
        picture = name.removeprefix("art/")
        is_extra_frame = name not in pack.default.files and picture.rpartition("_")[0] in pack.folders[0].runs
        if not (is_retired(name) or is_extra_frame):
            frames.setdefault(picture, [picture])
    for tools in all_tools().values():
        with suppress(BadInputError):  # Check names the mistake.
            frames |= {picture: [picture] for picture in tools.added_pictures(pack)}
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
    originals = (
        pack.default.find(f"art/{each}", PICTURE_SUFFIXES) for each in (picture, *placeholders(picture))
    )
    original = next(filter(None, originals), None)
    return picture_size(original) if original else None


def play_size(picture: str, drawn: tuple[float, float]) -> tuple[int, int]:
    scale = _play_scale(picture)
    return max(1, round(drawn[0] * scale)), max(1, round(drawn[1] * scale))


def ideal_size(picture: str, drawn: tuple[float, float]) -> tuple[int, int]:
    """The least multiple of the default's size at which a bitmap is still sharp on the largest screen."""
    times = min(math.ceil(_play_scale(picture) * LARGEST_SCALE), WIDEST / drawn[0])
    return round(drawn[0] * times), round(drawn[1] * times)


def by_section(assets: Sequence[Asset]) -> dict[Section, list[Asset]]:
    """In the gallery's order, without the empty sections."""
    sections = [*(section for tools in all_tools().values() for section in tools.art.sections), *SECTIONS]
    found: dict[Section, list[Asset]] = {section: [] for section in sections}
    for asset in assets:
        found[next(section for section in sections if _fits(asset.name, section.patterns))].append(asset)
    return {section: assets for section, assets in found.items() if assets}


def is_retired(name: str) -> bool:
    """Whether an earlier release drew the picture of this name in a pack, and this one does not."""
    guide, within = _guide_to(name.removeprefix("art/"))
    return name.startswith("art/") and _fits(within, " ".join(guide.retired))


def fills_its_place(picture: str) -> bool:
    """Whether it is stretched, cropped or sliced, so that a margin round it would show as a gap."""
    guide, within = _guide_to(picture)
    return _fits(within, guide.filling) or _fits(picture, f"{SLICED} {FILLING}")


def may_be_a_face(picture: str) -> bool:
    guide, within = _guide_to(picture)
    return _fits(within, guide.faces)


def _play_scale(picture: str) -> float:
    guide, within = _guide_to(picture)
    tables = (guide.scales, within), (PLAY_SCALES, picture)
    return next(scale for table, name in tables for patterns, scale in table.items() if _fits(name, patterns))


def _guide_to(picture: str) -> tuple[ArtGuide, str]:
    """That of the game whose folder holds the picture, and the picture's name within that folder."""
    folder, _, within = picture.partition("/")
    return (tools_of(folder).art, within) if folder in GAMES else (ArtGuide(retired=RETIRED), picture)


def _fits(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())
