"""What a pack holds of one game, read once for any number of games."""

from collections.abc import Sequence
from typing import Any

from game.match.games import Game
from game.match.record import Record
from game.match.seats import Seat


class GameBox:
    """This one suits a game that reads nothing from a pack."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def record(
        self, seats: Sequence[Seat], mode: str, seed: int, boards: Sequence[str] = (), **options: Any
    ) -> Record:
        """`boards` must be on the table, and the seed chooses any others. `options` go to the set-up."""
        return Record(self.game.id, self.game.setup(len(seats), **options), [], list(seats), mode, [], seed)
