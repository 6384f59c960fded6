"""What a pack holds of one game, read once for any number of games."""

from collections.abc import Sequence
from random import Random
from typing import Any

from game.match.games import Game
from game.match.match import derived_seed
from game.match.record import Record
from game.match.seats import Seat


class GameBox:
    """This one suits a game that reads nothing from a pack."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.characters = game.characters
        self.boards: Sequence[str] = ()
        """The ids of all that there are to choose from."""

    def record(
        self, seats: Sequence[Seat], mode: str, seed: int, boards: Sequence[str] = (), **options: Any
    ) -> Record:
        """`boards` must be on the table, and the seed chooses any others. `options` go to the set-up."""
        order = self.choose_boards(len(seats), boards, Random(derived_seed(seed, "town", 0)))
        return self.set_out(seats, mode, seed, order, **options)

    def choose_boards(self, players: int, required: Sequence[str], random: Random) -> list[str]:
        """It may use `random` only to shuffle."""
        return []

    def set_out(
        self, seats: Sequence[Seat], mode: str, seed: int, boards: list[str], **options: Any
    ) -> Record:
        """With exactly these boards, in this order."""
        return Record(self.game.id, self.game.setup(len(seats), **options), [], list(seats), mode, [], seed)
