"""The colours and fonts of art/theme.toml."""

from typing import Annotated

from msgspec import Meta, Struct

from game.assets.pack import Pack
from game.assets.toml_files import load_toml

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Fonts(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    body: str
    strong: str


class Colours(Struct, frozen=True, forbid_unknown_fields=True):
    ink: Colour
    soft_ink: Colour
    paper: Colour
    sand: Colour
    gold: Colour
    good: Colour
    bad: Colour
    grass: Colour
    shade: Colour


class Daylight(Struct, frozen=True, forbid_unknown_fields=True):
    morning: Colour
    noon: Colour
    evening: Colour
    dusk: Colour


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    fonts: Fonts
    colours: Colours
    daylight: Daylight
    players: dict[str, Colour]

    def colour(self, name: str) -> str:
        """A colour by its name, or by a character's; `#rrggbb` stands for itself."""
        if name.startswith("#"):
            return name
        return self.players.get(name) or str(getattr(self.colours, name))


def load_theme(pack: Pack) -> Theme:
    return load_toml(pack, "art/theme", Theme)
