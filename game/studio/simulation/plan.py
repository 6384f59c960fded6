"""Which games a simulation plays: who sits where, as whom, and with what seed."""

from collections.abc import Sequence
from math import lcm
from random import Random

from msgspec import Struct

from game.bots.interface import Level
from game.match.games import BASE_MODE, GAMES
from game.match.match import derived_seed
from game.match.seats import Seat
from game.studio.new_game import seat_characters


class Plan(Struct, frozen=True):
    """Game number `index` depends on nothing else, so more games only extend a shorter run."""

    game: str
    bots: tuple[Level, ...]
    games: int
    mode: str = BASE_MODE
    seed: int = 0
    options: dict[str, int] = {}

    @property
    def players(self) -> int:
        return len(self.bots)

    def game_seed(self, index: int) -> int:
        return derived_seed(self.seed, "game", index)

    def seat_of(self, bot: int, index: int) -> int:
        """Each game moves every bot one seat on."""
        return (bot + index) % self.players

    def seats(self, index: int, cast: Sequence[str] = ()) -> list[Seat]:
        """Within a block of games, each bot plays each character once from each seat."""
        characters = list(cast or GAMES[self.game].characters)
        count = len(characters)
        block, within = divmod(index, count * self.players)
        Random(derived_seed(self.seed, "characters", block)).shuffle(characters)
        # Moving bots and characters together would soon repeat, so the characters skip one when it would.
        shift = within + within // lcm(count, self.players)
        return seat_characters(
            [characters[(seat + shift) % count] for seat in range(self.players)],
            [self.bots[(seat - index) % self.players] for seat in range(self.players)],
        )
