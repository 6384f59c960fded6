"""What a simulation counts of Bunny Farm: its rounds, and what each seat buys."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from msgspec import Struct

from game.games.bunny.words.names import card_name
from game.language import Message, tr
from game.match.record import Record
from game.rules.bunny.events import BuildingBought, FieldBought, ToolBought, TurnStarted
from game.rules.bunny.setup import BunnySetup
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action, Event, State
from game.studio.game_box import GameBox
from game.studio.simulation.intervals import Mean, Share, mean_of, share_of
from game.studio.simulation.tally import Outcome, Tally

if TYPE_CHECKING:
    from game.games.bunny.box import BunnyBox

FIELD = "field"
"""Stands among the cards for a bought field."""

_COUNTED = {TurnStarted, BuildingBought, ToolBought, FieldBought}


class Purchases(Struct, frozen=True):
    per_game: Mean
    buyers: Share
    """How often a seat that bought at least one went on to win."""


class BunnyTally(Tally):
    length_unit = "rounds"
    round_cap: ClassVar[int] = 200
    source_names: ClassVar[Mapping[str, Message]] = {
        "buildings": Message("Buildings"),
        "tools": Message("Tools"),
        "fields": Message("Bought fields"),
    }
    wins_title = Message("Wins by family")
    figures_key = "purchases"
    counts_title = Message("Bought in a game")

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        assert isinstance(record.setup, BunnySetup)
        wares = dict.fromkeys((*map(str, record.setup.all_cards()), FIELD), 0)
        self._bought = [wares.copy() for _ in record.seats]

    def count(self, seat: int, action: Action, events: Sequence[Event]) -> None:
        for event in events:
            if type(event) not in _COUNTED:
                continue
            if isinstance(event, TurnStarted):
                self.turn += 1
                self.stopped = event.round > self.round_cap
            elif isinstance(event, BuildingBought | ToolBought):
                self._bought[event.seat][str(event.card)] += 1
            elif isinstance(event, FieldBought):
                self._bought[event.seat][FIELD] += 1

    def length(self, end: State) -> int:
        assert isinstance(end, BunnyState)
        return min(end.round, self.round_cap)

    def score_sources(self, end: State) -> list[dict[str, int]]:
        assert isinstance(end, BunnyState)
        return end.score_sources()

    def details(self, end: State) -> list[dict[str, int]]:
        return self._bought

    @staticmethod
    def figures(outcomes: Sequence[Outcome]) -> dict[str, Purchases]:
        return {card: _purchases(outcomes, card) for card in outcomes[0].details[0]}

    @staticmethod
    def counts(outcome: Outcome) -> dict[str, int]:
        return {card: sum(bought[card] for bought in outcome.details) for card in outcome.details[0]}

    @staticmethod
    def count_names(box: GameBox) -> dict[str, str]:
        return {str(card): card_name(card) for card in cast("BunnyBox", box).cards} | {FIELD: tr("Field")}


def _purchases(outcomes: Sequence[Outcome], card: str) -> Purchases:
    return Purchases(
        mean_of([sum(bought[card] for bought in game.details) for game in outcomes]),
        share_of(
            game.winner == seat
            for game in outcomes
            for seat, bought in enumerate(game.details)
            if bought[card]
        ),
    )
