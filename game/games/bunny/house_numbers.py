"""Bunny Farm's prices, points and copies, and a pack's own cards, from maps/house/bunny.toml."""

from pathlib import Path

from msgspec import Struct

from game.assets.pack import TOML_SUFFIXES, Pack
from game.assets.toml_files import load_toml
from game.match.seats import clean_name
from game.rules.bunny.cards import (
    LONGEST_NAME,
    AnyCard,
    Card,
    CardKind,
    CardName,
    CardNumbers,
    Effects,
    NewCard,
)
from game.rules.bunny.setup import check_new_cards, every_card

NAME = "maps/house/bunny"


class _Design(CardNumbers, frozen=True):
    kind: CardKind
    effects: Effects = Effects()
    name: CardName | None = None


class BunnyNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    cards: dict[Card, CardNumbers]
    new_cards: dict[str, _Design] = {}

    def __post_init__(self) -> None:
        check_new_cards(self.designed())

    def designed(self) -> tuple[NewCard, ...]:
        """The `new_cards` of a `BunnySetup`."""
        cards = []
        for key, design in self.new_cards.items():
            id = "_".join(key.lower().split())
            name = clean_name(design.name or "", LONGEST_NAME) or id.replace("_", " ").title()[:LONGEST_NAME]
            cards.append(
                NewCard(design.price, design.points, design.copies, id, name, design.kind, design.effects)
            )
        return tuple(cards)

    def all_cards(self) -> dict[AnyCard, CardNumbers]:
        return every_card(self.cards, self.designed())


def load_bunny_numbers(pack: Pack) -> BunnyNumbers:
    return load_toml(pack, NAME, BunnyNumbers)


def bunny_numbers_file(pack: Pack) -> Path | None:
    """The one to name when the numbers make no game."""
    return pack.find(NAME, TOML_SUFFIXES)
