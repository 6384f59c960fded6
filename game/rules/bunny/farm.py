"""One seat's fields, buildings, tools, hand and carrots."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import astuple

from game.rules.bunny.cards import (
    HAND_SIZE,
    STARTING_CARROTS,
    STARTING_FIELDS,
    AnyCard,
    BuildingType,
    Card,
    Effects,
    Family,
    NewCard,
)


class Buildings(Struct, frozen=True, cache_hash=True):
    """The cards on one field, and what they do together."""

    cards: tuple[AnyCard, ...] = ()
    type: BuildingType | None = None
    extra_room: int = 0
    refill: int = 0
    theft: int = 0
    bonus: int = 0
    church: bool = False
    payers: tuple[tuple[AnyCard, int], ...] = ()
    """Who pays how much of the bonus. The printed cards pay together, as the Farmhouse."""

    def demolished_by(self, card: AnyCard) -> tuple[AnyCard, ...]:
        """Building another type sends the typed cards back. The others stay."""
        if self.type is None or card.type in (None, self.type):
            return ()
        return tuple(old for old in self.cards if old.type)

    def plus(self, card: AnyCard) -> "Buildings":
        return _with_one_more(self, card)

    def credited(self, effect: str, usual: Card) -> AnyCard:
        """The card to name for an effect: a new card that has it, or else the usual one."""
        for card in self.cards:
            if type(card) is NewCard and getattr(card.effects, effect):
                return card
        return usual


@lru_cache(maxsize=4096)
def _with_one_more(buildings: Buildings, card: AnyCard) -> Buildings:
    lost = buildings.demolished_by(card)
    return buildings_of((*(old for old in buildings.cards if old not in lost), card))


def buildings_of(cards: tuple[AnyCard, ...]) -> Buildings:
    """What these cards, all of one type or of none, do on a field."""
    strongest = max((card for card in cards if card.type), key=_strength, default=None)
    acting = [strongest if strongest and card is Card.CANNING_FACTORY else card for card in cards]
    payers: Counter[AnyCard] = Counter()
    for card in acting:
        payers[card if isinstance(card, NewCard) else Card.FARMHOUSE] += card.effects.bonus
    total = effects_of(tuple(acting))
    return Buildings(
        cards,
        strongest.type if strongest else None,
        extra_room=total.room,
        refill=total.refill,
        theft=total.steal,
        bonus=total.bonus,
        church=bool(total.shelter),
        payers=tuple((+payers).items()),
    )


def _strength(card: AnyCard) -> float:
    """Each small printed building has 1, so a bonus counts by half."""
    return sum(card.effects.used().values()) - card.effects.bonus / 2


@lru_cache(maxsize=4096)
def effects_of(cards: tuple[AnyCard, ...]) -> Effects:
    """All of them added up."""
    totals: Iterable[Any] = map(sum, zip(*(astuple(card.effects) for card in cards), strict=True))
    return Effects(*totals)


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
    tools: tuple[AnyCard, ...] = ()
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
        return HAND_SIZE + (self.family is Family.MACARON) + effects_of(self.tools).hand

    def has_third_die(self) -> bool:
        return bool(effects_of(self.tools).third_die)

    def third_die_tool(self) -> AnyCard:
        return next(tool for tool in self.tools if tool.effects.third_die)

    def theft(self, field: int) -> int:
        """The most that this field's Markets steal when it is harvested."""
        markets = self.buildings[field].theft
        return markets + effects_of(self.tools).steal_bonus if markets else 0

    def fertilizer_bonus(self, field: int) -> int:
        return effects_of(self.tools).refill_bonus if self.buildings[field].refill else 0

    def windfall(self, tool: AnyCard) -> int:
        """What buying it pays at once. A Canning Factory is not a Farmhouse."""
        each = tool.effects.windfall
        built = (card for buildings in self.buildings for card in buildings.cards)
        return each and each * sum(card.type is BuildingType.FARMHOUSE for card in built)

    def tallest_field(self) -> int:
        """The lowest-numbered of equals."""
        return self.piles.index(max(self.piles, key=len))
