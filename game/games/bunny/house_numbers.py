"""Bunny Farm's prices, points and copies, from maps/house/bunny.toml."""

from pathlib import Path

from msgspec import defstruct

from game.assets.pack import TOML_SUFFIXES, Pack
from game.assets.toml_files import load_toml
from game.rules.bunny.cards import Card, CardNumbers

NAME = "maps/house/bunny"

# A field for each card, rather than a dict, so that an error names the card it is in.
_Shop = defstruct("Shop", [(card.value, CardNumbers) for card in Card], forbid_unknown_fields=True)
_File = defstruct("File", [("cards", _Shop)], forbid_unknown_fields=True)


def load_bunny_numbers(pack: Pack) -> dict[Card, CardNumbers]:
    """The `cards` of a `BunnySetup`."""
    shop = load_toml(pack, NAME, _File).cards  # type: ignore[attr-defined]
    return {card: getattr(shop, card) for card in Card}


def bunny_numbers_file(pack: Pack) -> Path | None:
    """The one to name when the numbers make no game."""
    return pack.find(NAME, TOML_SUFFIXES)
