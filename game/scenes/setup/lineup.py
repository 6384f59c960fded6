"""Who is going to play, while it can still be changed."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.bots.interface import Level
from game.language import Message
from game.match.games import GAMES
from game.match.seats import Seat, clean_name
from game.ui.settings import RememberedSeat, RememberedTable

USUAL_COUNT = 3
ANY = ""
"""In place of a character: one is dealt at the start."""


class Seating(NamedTuple):
    """How a game's players sit down."""

    first_question: Message = Message("Who goes first? Press their star.")
    first_mark: str = "ui/icons/star"
    pose: str = "cheer"
    """Of the characters while they wait."""
    any_character: Message | None = None
    """If characters are dealt at random by default, what that choice is called."""
    turns_each: int = 10
    seconds_a_turn: tuple[int, int] = 20, 4
    """A person's, as a guess, and a bot's with its animations."""


@dataclass(eq=False)
class Player:
    name: str
    """Empty for the character's own."""
    character: str
    bot: Level | None


class Lineup:
    def __init__(self, game: str, remembered: RememberedTable | None) -> None:
        self.game = GAMES[game]
        self.seating: Seating = self.game.screens.seating
        self.players: list[Player] = []
        self.mode = (
            remembered.mode if remembered and remembered.mode in self.game.modes else self.game.modes[0]
        )
        for seat in remembered.seats[: self.game.player_counts[-1]] if remembered else ():
            character = seat.character if seat.character in self._free() else self._default_character()
            self.players.append(Player(clean_name(seat.name), character, seat.bot))
        counts = self.game.player_counts
        while len(self.players) < (counts[0] if remembered or USUAL_COUNT not in counts else USUAL_COUNT):
            self.add()
        self.first = self.players[0]

    @property
    def minutes(self) -> int:
        seconds = sum(self.seating.seconds_a_turn[player.bot is not None] for player in self.players)
        return max(5, 5 * round(self.seating.turns_each * seconds / 300))

    def add(self) -> None:
        self.players.append(Player("", self._default_character(), "easy" if self.players else None))

    def remove(self, player: Player) -> None:
        self.players.remove(player)
        if player is self.first:
            self.first = self.players[0]

    def move_up(self, player: Player) -> None:
        index = self.players.index(player)
        self.players[index], self.players[index - 1] = self.players[index - 1], player

    def characters_for(self, player: Player) -> list[str]:
        """Those that nobody else has; or, at a full table, all of them, to swap for."""
        free = self._free()
        offered = [
            each for each in self.game.characters if each in free or each == player.character or not free
        ]
        return [ANY, *offered] if self.seating.any_character else offered

    def choose(self, player: Player, character: str) -> None:
        for other in self.players:
            if character != ANY and other.character == character:
                other.character = player.character
        player.character = character

    def seats(self, seed: int) -> list[Seat]:
        """From the first player on, with any open characters dealt."""
        free = self._free()
        Random(seed).shuffle(free)
        start = self.players.index(self.first)
        seats = []
        for player in self.players[start:] + self.players[:start]:
            character = player.character or free.pop()
            seats.append(Seat(player.name or self.game.character_name(character), character, player.bot))
        return seats

    def remembered(self) -> RememberedTable:
        seats = [RememberedSeat(each.name, each.character, each.bot) for each in self.players]
        return RememberedTable(seats, self.mode)

    def _free(self) -> list[str]:
        taken = {player.character for player in self.players}
        return [character for character in self.game.characters if character not in taken]

    def _default_character(self) -> str:
        return ANY if self.seating.any_character else self._free()[0]
