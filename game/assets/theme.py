"""The colours and fonts of art/theme.toml."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from game.assets.pack import TOML_SUFFIXES, Pack
from game.assets.toml_files import load_toml, read_toml, shaped
from game.errors import BadInputError

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
NEWCOMER = "#d98cb3"

_NEW_CHARACTERS: dict[str, str] = {}


class _Coloured(Struct):
    colour: Colour = NEWCOMER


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
        # Only a pack's own characters start with a capital, and a record may outlive its pack.
        return self.players.get(name) or (str(getattr(self.colours, name)) if name[0].islower() else NEWCOMER)


def load_theme(pack: Pack) -> Theme:
    theme = load_toml(pack, "art/theme", Theme)
    for name, table in _NEW_CHARACTERS.items():
        if pack.own and (path := pack.own.find(name, TOML_SUFFIXES)):
            with suppress(BadInputError, ValueError):  # The game says what is wrong with its own file.
                for character, keys in shaped(read_toml(path).get(table, {}), dict[str, _Coloured]).items():
                    theme.players.setdefault(character, keys.colour)
    return theme


def allow_colours_in(name: str, table: str) -> None:
    """A table of a game's TOML file, in which a pack adds characters, each with a `colour`."""
    _NEW_CHARACTERS[name] = table
