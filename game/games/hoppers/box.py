"""What a pack holds of Harvest Hoppers: its maps and its house numbers."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import Any

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.boards.shelf import shelf_of
from game.games.hoppers.boards.town_planner import TownPlanner
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.match.games import Game
from game.match.record import Record
from game.match.seats import Seat
from game.rules.hoppers.layout import RING, boards_for, laid
from game.rules.hoppers.setup import HoppersSetup
from game.studio.game_box import GameBox


class HoppersBox(GameBox):
    def __init__(self, game: Game, pack: Pack) -> None:
        super().__init__(game)
        self.numbers = load_hoppers_numbers(pack)
        self.characters = self.numbers.couriers
        self.neighborhoods, self._unfinished = shelf_of(pack)
        self._boards = {name: neighborhood.kinds for name, neighborhood in self.neighborhoods.items()}
        self._laid = {
            name: [laid(board, number) for number in range(RING)] for name, board in self._boards.items()
        }
        self.boards = list(self.neighborhoods)
        self._planner = TownPlanner(self._boards)

    def choose_boards(self, players: int, required: Sequence[str], random: Random) -> list[str]:
        for board in required:
            if board in self._unfinished:
                raise BadInputError(self._unfinished[board])
        return self._planner.order(boards_for(players), required, random)

    def set_out(
        self, seats: Sequence[Seat], mode: str, seed: int, boards: list[str], **options: Any
    ) -> Record:
        setup = HoppersSetup(
            players=len(seats),
            town=tuple(chain(*[self._laid[name][number] for number, name in enumerate(boards)])),
            tracks=self.numbers.tracks,
            abilities=self.numbers.abilities_for(mode, [seat.character for seat in seats]),
            **options,
        )
        return Record(self.game.id, setup, [], list(seats), mode, boards, seed)
