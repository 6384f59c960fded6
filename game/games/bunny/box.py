"""What a pack holds of Bunny Farm: its shop."""

from collections.abc import Sequence
from typing import Any

from game.assets.bounded import in_file
from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.bunny.house_numbers import bunny_numbers_file, load_bunny_numbers
from game.match.games import Game
from game.match.record import Record, opening
from game.match.seats import Seat
from game.rules.bunny.cards import Family
from game.rules.bunny.setup import BunnySetup
from game.studio.game_box import GameBox


class BunnyBox(GameBox):
    def __init__(self, game: Game, pack: Pack) -> None:
        super().__init__(game)
        numbers = load_bunny_numbers(pack)
        self.cards, self._printed, self._new = numbers.all_cards(), numbers.cards, numbers.designed()
        self._source = bunny_numbers_file(pack)

    def set_out(
        self, seats: Sequence[Seat], mode: str, seed: int, boards: list[str], **options: Any
    ) -> Record:
        families = tuple(Family(seat.character) for seat in seats)
        setup = BunnySetup(len(seats), families, self._printed, new_cards=self._new, **options)
        record = Record(self.game.id, setup, [], list(seats), mode, [], seed)
        try:
            opening(record)
        except BadInputError as error:
            raise BadInputError(in_file(self._source, error)) from error
        return record
