"""One seat's fields, buildings, tools, hand and carrots."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from game.rules.bunny.cards import (
    BIG_BUILDINGS,
    BUILDING_TYPES,
    FARMHOUSE_CARROTS,
    HAND_SIZE,
    STARTING_CARROTS,
    STARTING_FIELDS,
    BuildingType,
    Card,
    Family,
)


class Buildings(Struct, frozen=True):
    """The cards on one field, and what they do together."""

    cards: tuple[Card, ...] = ()
    type: BuildingType | None = None
    extra_room: int = 0
    refill: int = 0
    theft: int = 0
    bonus: int = 0
    church: bool = False

    def demolished_by(self, card: Card) -> tuple[Card, ...]:
        """Building another type sends the typed cards back. Canning Factories stay."""
        if BUILDING_TYPES.get(card, self.type) is self.type:
            return ()
        return tuple(old for old in self.cards if old in BUILDING_TYPES)

    def plus(self, card: Card) -> "Buildings":
        lost = self.demolished_by(card)
        return buildings_of((*(old for old in self.cards if old not in lost), card))


@lru_cache(maxsize=4096)
def buildings_of(cards: tuple[Card, ...]) -> Buildings:
    """What these cards, all of one type or of none, do on a field."""
    typed = [card for card in cards if card in BUILDING_TYPES]
    if not typed:
        return Buildings(cards)
    sizes = [2 if card in BIG_BUILDINGS else 1 for card in typed]
    strength = sum(sizes) + cards.count(Card.CANNING_FACTORY) * max(sizes)
    kind = BUILDING_TYPES[typed[0]]
    return Buildings(
        cards,
        kind,
        extra_room=strength if kind is BuildingType.WAREHOUSE else 0,
        refill=strength if kind is BuildingType.GREENHOUSE else 0,
        theft=strength if kind is BuildingType.MARKET else 0,
        bonus=strength * FARMHOUSE_CARROTS if kind is BuildingType.FARMHOUSE else 0,
        church=kind is BuildingType.CHURCH,
    )


NO_BUILDINGS: Final = Buildings()


class Farm(Struct):
    family: Family
    piles: list[tuple[int, ...]]
    """The seeds of each active field, bottom first."""
    buildings: list[Buildings]
    """By active field."""
    face_down: tuple[int, ...] = ()
    """The seeds of the fields not yet bought, the next one first."""
    hand: tuple[int, ...] = ()
    """Sorted."""
    tools: tuple[Card, ...] = ()
    carrots: int = STARTING_CARROTS
    score: int = 0

    @staticmethod
    def bare(family: Family, head_start: int) -> "Farm":
        carrots = STARTING_CARROTS + head_start
        return Farm(family, [()] * STARTING_FIELDS, [NO_BUILDINGS] * STARTING_FIELDS, carrots=carrots)

    def copy(self) -> "Farm":
        return Farm(
            self.family,
            self.piles[:],
            self.buildings[:],
            self.face_down,
            self.hand,
            self.tools,
            self.carrots,
            self.score,
        )

    def hand_size(self) -> int:
        return HAND_SIZE + (self.family is Family.MACARON) + (Card.SEED_BAG in self.tools)

    def theft(self, field: int) -> int:
        """The most that this field's Markets steal when it is harvested."""
        markets = self.buildings[field].theft
        return markets + (Card.TROLLEY in self.tools) if markets else 0

    def fertilizer_bonus(self, field: int) -> int:
        return 1 if self.buildings[field].refill and Card.FERTILIZER in self.tools else 0

    def scarecrow_carrots(self) -> int:
        """One for each Farmhouse card, big or small; a Canning Factory is not one."""
        built = [card for buildings in self.buildings for card in buildings.cards]
        return built.count(Card.FARMHOUSE) + built.count(Card.BIG_FARMHOUSE)

    def tallest_field(self) -> int:
        """The lowest-numbered of equals."""
        return self.piles.index(max(self.piles, key=len))
