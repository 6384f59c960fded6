"""What a simulation counts of Harvest Hoppers: its turns, and the deliveries to each space."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from msgspec import Struct

from game.language import Message
from game.match.record import Record
from game.rules.hexes import Hex, notation, turned
from game.rules.hoppers.actions import Deliver, Pass, Rest, Start
from game.rules.hoppers.events import Delivered
from game.rules.hoppers.setup import SHOPS, Kind
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Action, Event, State
from game.studio.game_box import GameBox
from game.studio.simulation.intervals import Mean, mean_of
from game.studio.simulation.tally import Outcome, Tally

if TYPE_CHECKING:
    from game.games.hoppers.box import HoppersBox

_ENDS_A_TURN = {Start, Deliver, Pass, Rest}


class BoardDeliveries(Struct, frozen=True):
    games: int
    """How many towns the board was in."""
    per_game: Mean
    spaces: dict[str, Mean]
    """Deliveries a game, by `Q,R` on board 0."""


class HoppersTally(Tally):
    source_names: ClassVar[Mapping[str, Message]] = {
        "shops": Message("Shops"),
        "two_star": Message("Two-Star"),
        "three_star": Message("Three-Star"),
        "tips": Message("Tips"),
        "ability": Message("Ability coins"),
    }
    wins_title = Message("Wins by courier")
    figures_key = "deliveries"
    counts_title = Message("Deliveries on the boards")

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._boards = record.boards
        self._starts = 0
        self._delivered: list[Hex] = []

    def count(self, seat: int, action: Action, events: Sequence[Event]) -> None:
        if type(action) in _ENDS_A_TURN:
            self.turn += 1
            self._starts += type(action) is Start
        for event in events:
            if type(event) is Delivered:
                self._delivered.append(event.place)

    def length(self, end: State) -> int:
        return self.turn - self._starts

    def score_sources(self, end: State) -> list[dict[str, int]]:
        assert isinstance(end, HoppersState)
        return [
            {
                "shops": sum(sources.reputation[kind] for kind in SHOPS),
                "two_star": sources.reputation[Kind.TWO_STAR],
                "three_star": sources.reputation[Kind.THREE_STAR],
                "tips": sources.tips,
                "ability": sources.ability_coins,
            }
            for sources in end.score_sources()
        ]

    def details(self, end: State) -> dict[str, dict[Hex, int]]:
        """Deliveries by board id, and then by the hex that the space has when its board is board 0."""
        assert isinstance(end, HoppersState)
        shape = [space.hex for space in end.town.spaces if space.neighborhood == 0]
        by_board: dict[str, dict[Hex, int]] = {board: dict.fromkeys(shape, 0) for board in self._boards}
        for place, count in Counter(self._delivered).items():
            number = end.town.sites[place].neighborhood
            by_board[self._boards[number]][turned(place, -number)] = count
        return by_board

    @staticmethod
    def figures(outcomes: Sequence[Outcome]) -> dict[str, BoardDeliveries]:
        boards = {}
        for board in sorted({board for game in outcomes for board in game.details}):
            games = [game.details[board] for game in outcomes if board in game.details]
            boards[board] = BoardDeliveries(
                len(games),
                mean_of([sum(places.values()) for places in games]),
                {notation(place): mean_of([places[place] for places in games]) for place in games[0]},
            )
        return boards

    @staticmethod
    def counts(outcome: Outcome) -> dict[str, int]:
        return {board: sum(places.values()) for board, places in outcome.details.items()}

    @staticmethod
    def count_names(box: GameBox) -> dict[str, str]:
        return {id: board.name for id, board in cast("HoppersBox", box).neighborhoods.items()}
