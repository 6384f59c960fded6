"""The accumulator that a game plugs into a simulation."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

from msgspec import Struct

from game.language import Message
from game.match.record import Record
from game.rules.interface import CHANCE, Action, Event, State
from game.studio.game_box import GameBox


class Outcome(Struct, frozen=True):
    """One game, boiled down. The lists are by seat."""

    characters: list[str]
    winner: int | None
    scores: list[int]
    score_sources: list[dict[str, int]]
    actions: int
    length: int
    slowest_turns: list[float]
    """Seconds of processor time."""
    details: Any = None
    """Whatever the game's own `Tally` counted."""


class Tally:
    """Told each step of one game, so it must be quick. By itself, it takes each decision for a turn."""

    length_unit: ClassVar[Literal["turns", "rounds"]] = "turns"
    round_cap: ClassVar[int | None] = None
    """In a game that might never end, the round after which the tally sets `stopped`. Nobody wins then."""
    source_names: ClassVar[Mapping[str, Message]] = {"points": Message("Points")}
    """By the keys of `score_sources`."""
    wins_title: ClassVar = Message("Wins by character")
    figures_key: ClassVar[str | None] = None
    """Where the JSON has what `figures` returns."""
    counts_title: ClassVar[Message]

    def __init__(self, record: Record) -> None:
        self.turn = 0
        """Changes whenever another turn begins."""
        self.stopped = False

    def count(self, seat: int, action: Action, events: Sequence[Event]) -> None:
        self.turn += seat != CHANCE

    def length(self, end: State) -> int:
        return self.turn

    def score_sources(self, end: State) -> list[dict[str, int]]:
        return [{"points": score} for score in end.scores()]

    def details(self, end: State) -> Any:
        return None

    @staticmethod
    def figures(outcomes: Sequence[Outcome]) -> Mapping[str, Any]:
        """What the `details` of all the games add up to."""
        return {}

    @staticmethod
    def counts(outcome: Outcome) -> Mapping[str, float]:
        """One game's part in the `figures`, by the same keys, for comparing two packs."""
        return {}

    @staticmethod
    def count_names(box: GameBox) -> Mapping[str, str]:
        return {}
