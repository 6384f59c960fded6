"""The families and the shop's numbers that a game starts from."""

from msgspec.structs import asdict

from game.rules.bunny.cards import (
    FIELD_POINTS,
    FIELDS,
    FREE_BUILDINGS,
    LARGEST_NUMBER,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STARTING_FIELDS,
    TOOLS,
    WINNING_SCORE,
    Card,
    CardNumbers,
    Family,
)
from game.rules.bunny.state import BunnyState
from game.rules.interface import Setup, UnplayableSetupError


class BunnySetup(Setup, frozen=True):
    families: tuple[Family, ...]
    """By seat."""
    cards: dict[Card, CardNumbers]

    def start(self) -> BunnyState:
        self._check_seats()
        self._check_cards()
        self._check_someone_can_win()
        return BunnyState(self.families, self.cards)

    def _check_seats(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise UnplayableSetupError(
                f"Bunny Farm is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {self.players}"
            )
        if len(self.families) != self.players:
            raise UnplayableSetupError(
                f"{self.players} players need as many families, not {len(self.families)}"
            )
        for family in self.families:
            if self.families.count(family) > 1:
                raise UnplayableSetupError(f"more than one seat has the {family} family")

    def _check_cards(self) -> None:
        for card in Card:
            if card not in self.cards:
                raise UnplayableSetupError(f"the card {card} has no price, points and copies")
            for name, number in asdict(self.cards[card]).items():
                if not 0 <= number <= LARGEST_NUMBER:
                    raise UnplayableSetupError(f"{card}: {name} must be 0 to {LARGEST_NUMBER}, not {number}")
        for family in self.families:
            if not self.cards[FREE_BUILDINGS[family]].copies:
                raise UnplayableSetupError(
                    f"there is no copy of {FREE_BUILDINGS[family]}, the {family} family's free building"
                )

    def _check_someone_can_win(self) -> None:
        points = self.players * (FIELDS - STARTING_FIELDS) * FIELD_POINTS
        for card, numbers in self.cards.items():
            # A seat owns at most one of each tool.
            points += numbers.points * (
                min(numbers.copies, self.players) if card in TOOLS else numbers.copies
            )
        if points <= self.players * (WINNING_SCORE - 1):
            raise UnplayableSetupError(
                f"all the cards and fields are worth {points} points, so {self.players} players "
                f"could buy everything with nobody reaching {WINNING_SCORE}"
            )
