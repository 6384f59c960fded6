"""The families and the shop's numbers that a game starts from."""

import re
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import asdict

from game.language import either, tr
from game.rules.bunny.cards import (
    BUILDING_EFFECTS,
    CARD_ID,
    FIELD_POINTS,
    FIELDS,
    FREE_BUILDINGS,
    GOALS,
    LARGEST_NUMBER,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STARTING_FIELDS,
    TOOL_EFFECTS,
    WINNING_SCORE,
    AnyCard,
    Card,
    CardNumbers,
    Family,
    NewCard,
)
from game.rules.bunny.state import BunnyState
from game.rules.interface import Setup, UnplayableSetupError

MOST_NEW_CARDS = 20
MOST_MORE_IN_HAND = 9
"""With more, four full hands could hold every seed."""


class BunnySetup(Setup, frozen=True):
    FAMILY_OPTIONS: ClassVar[tuple[str, ...]] = ("goal", "head_start", "open_hands")

    families: tuple[Family, ...]
    """By seat."""
    cards: dict[Card, CardNumbers]
    goal: int = WINNING_SCORE
    open_hands: bool = False
    """Whether the screen shows people's hands without asking. The rules and the bots take no notice."""
    new_cards: tuple[NewCard, ...] = ()

    def all_cards(self) -> dict[AnyCard, CardNumbers]:
        return every_card(self.cards, self.new_cards)

    def has_new_content(self) -> bool:
        return bool(self.new_cards)

    def start(self) -> BunnyState:
        self._check_seats()
        self._check_head_start()
        self._check_cards()
        check_new_cards(self.new_cards)
        self._check_goal()
        return BunnyState(self)

    def reachable_goals(self) -> range:
        """Those that somebody must reach before the shop is empty."""
        highest = -(-self._points_on_sale() // self.players)
        return range(GOALS.start, min(highest + 1, GOALS.stop))

    def _points_on_sale(self) -> int:
        points = self.players * (FIELDS - STARTING_FIELDS) * FIELD_POINTS
        for card, numbers in self.all_cards().items():
            # A seat owns at most one of each tool.
            points += numbers.points * (min(numbers.copies, self.players) if card.is_tool else numbers.copies)
        return points

    def _check_seats(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise UnplayableSetupError(
                tr(
                    "Bunny Farm is for {fewest} to {most} players, not {players}",
                    fewest=MIN_PLAYERS,
                    most=MAX_PLAYERS,
                    players=self.players,
                )
            )
        if len(self.families) != self.players:
            raise UnplayableSetupError(
                tr(
                    "{players} players need as many families, not {count}",
                    players=self.players,
                    count=len(self.families),
                )
            )
        for family in self.families:
            if self.families.count(family) > 1:
                raise UnplayableSetupError(tr("more than one seat has the {family} family", family=family))

    def _check_cards(self) -> None:
        for card in Card:
            if card not in self.cards:
                raise UnplayableSetupError(tr("the card {card} has no price, points and copies", card=card))
            for key, number in asdict(self.cards[card]).items():
                if not 0 <= number <= LARGEST_NUMBER:
                    raise UnplayableSetupError(
                        tr(
                            "{card}: {key} must be 0 to {most}, not {number}",
                            card=card,
                            key=key,
                            most=LARGEST_NUMBER,
                            number=number,
                        )
                    )
        for family in self.families:
            if not self.cards[FREE_BUILDINGS[family]].copies:
                raise UnplayableSetupError(
                    tr(
                        "there is no copy of {card}, the {family} family's free building",
                        card=FREE_BUILDINGS[family],
                        family=family,
                    )
                )

    def _check_goal(self) -> None:
        if self.goal not in GOALS:
            raise UnplayableSetupError(
                tr(
                    "the goal must be {lowest} to {highest} points, not {goal}",
                    lowest=GOALS[0],
                    highest=GOALS[-1],
                    goal=self.goal,
                )
            )
        if self.goal not in self.reachable_goals():
            raise UnplayableSetupError(
                tr(
                    "all the cards and fields are worth {points} points, so {players} players "
                    "could buy everything with nobody reaching {goal}",
                    points=self._points_on_sale(),
                    players=self.players,
                    goal=self.goal,
                )
            )


def every_card(printed: dict[Card, CardNumbers], new: Sequence[NewCard]) -> dict[AnyCard, CardNumbers]:
    """In the shop's order: the buildings, then the tools."""
    cards: list[tuple[AnyCard, CardNumbers]] = [(card, printed[card]) for card in Card]
    cards += [(card, card) for card in new]
    return dict(sorted(cards, key=lambda each: each[0].is_tool) if new else cards)


def check_new_cards(cards: Sequence[NewCard]) -> None:
    if len(cards) > MOST_NEW_CARDS:
        raise UnplayableSetupError(tr("there may be no more than {most} new cards", most=MOST_NEW_CARDS))
    if sum(card.effects.hand for card in cards) > MOST_MORE_IN_HAND:
        raise UnplayableSetupError(
            tr("the new tools’ “hand” may add up to no more than {most}", most=MOST_MORE_IN_HAND)
        )
    taken = {*Card, "field"}
    for card in cards:
        if card.id in taken or not re.fullmatch(CARD_ID, card.id):
            raise UnplayableSetupError(
                tr(
                    "“{id}” cannot be a new card’s id. Use a to z, digits and _, and no other card’s id",
                    id=card.id,
                )
            )
        taken.add(card.id)
        if not card.name.isprintable():
            raise UnplayableSetupError(tr("{card}: its name cannot be shown", card=card))
        allowed = TOOL_EFFECTS if card.is_tool else BUILDING_EFFECTS
        for effect in card.effects.used():
            if effect not in allowed:
                raise UnplayableSetupError(
                    tr(
                        "{card}: a card of this kind cannot have the effect “{effect}”, only {effects}",
                        card=card,
                        effect=effect,
                        effects=either(allowed),
                    )
                )
