"""Who is going to play, while it can still be changed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from game.assets.pack import Pack
from game.bots.interface import Level
from game.errors import BadInputError
from game.language import Message, tr
from game.match.games import GAMES
from game.match.record import Record
from game.match.seats import Seat, clean_name
from game.studio.game_box import GameBox
from game.studio.tools import tools_of
from game.ui.settings import RememberedSeat, RememberedTable

USUAL_COUNT = 3
MOST_LEVELS_AHEAD = 3
FIRST_RIVAL: Level = "level1"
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
    seconds_a_turn: tuple[int, int] = 20, 4
    """A person's, as a guess, and a bot's with its animations."""


@dataclass(eq=False)
class Player:
    name: str
    """Empty for the character's own."""
    character: str
    bot: Level | None
    levels_ahead: int = 0
    """The head start, which is worth the same in a game of any length."""


class Lineup:
    def __init__(self, game: str, remembered: RememberedTable | None, pack: Pack | None = None) -> None:
        self.game = GAMES[game]
        self.characters = self.game.characters
        self.seating: Seating = self.game.screens.seating
        self.players: list[Player] = []
        if pack:
            self.use_pack(pack)
        self.mode = (
            remembered.mode if remembered and remembered.mode in self.game.modes else self.game.modes[0]
        )
        stored = remembered.options if remembered else {}
        self.options = {
            name: next((value for value in choice.values if value == stored.get(name)), choice.usual)
            for name, choice in self.game.family.choices.items()
        }
        for seat in remembered.seats[: self.game.player_counts[-1]] if remembered else ():
            character = seat.character if seat.character in self._free() else self._default_character()
            ahead = max(0, min(seat.levels_ahead, MOST_LEVELS_AHEAD))
            self.players.append(Player(clean_name(seat.name), character, seat.bot, ahead))
        counts = self.game.player_counts
        while len(self.players) < (counts[0] if remembered or USUAL_COUNT not in counts else USUAL_COUNT):
            self.add()
        self.first = self.players[0]

    def use_pack(self, pack: Pack) -> None:
        """Offer its characters too. Whoever had one that is gone gets another."""
        with suppress(BadInputError):  # The preview says what is wrong.
            self.characters = tools_of(self.game.id).characters(self.game, pack)
        for player in self.players:
            if player.character not in (ANY, *self.characters):
                player.character = self._default_character()

    @property
    def minutes(self) -> int:
        seconds = sum(self.seating.seconds_a_turn[player.bot is not None] for player in self.players)
        minutes = self.game.family.turns_each(self.options, len(self.players)) * seconds / 60
        return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)

    def name(self, player: Player) -> str:
        if player.name or player.character:
            return player.name or self.game.character_name(player.character)
        return tr("Player {number}", number=self.players.index(player) + 1)

    def portrait(self, player: Player) -> str:
        return self.game.character_art(player.character) if player.character else "ui/icons/shuffle"

    def head_start(self, levels: int) -> int:
        return self.game.family.head_start(levels, self.options)

    def make_first_game(self) -> None:
        """Short and plain, against the gentlest bots. The people keep their seats and head starts."""
        self.mode = self.game.modes[0]
        self.options = {name: choice.in_first_game for name, choice in self.game.family.choices.items()}
        for player in self.players:
            if player.bot:
                player.bot, player.levels_ahead = self._gentlest(), 0

    def add(self) -> None:
        self.players.append(Player("", self._default_character(), "easy" if self.players else None))

    def player_named(self, name: str) -> Player | None:
        people = (player for player in self.players if not player.bot)
        return next((player for player in people if player.name.casefold() == name.casefold()), None)

    def seat(self, name: str) -> bool:
        """In a guest's seat, or else the computer's, or else a new one. False if people fill the table."""
        player = self.player_named("") or next((each for each in self.players if each.bot), None)
        if player is None and len(self.players) < self.game.player_counts[-1]:
            self.add()
            player = self.players[-1]
        if player:
            player.name, player.bot, player.levels_ahead = name, None, 0
        return player is not None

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
        offered = [each for each in self.characters if each in free or each == player.character or not free]
        return [ANY, *offered] if self.seating.any_character else offered

    def choose(self, player: Player, character: str) -> None:
        for other in self.players:
            if character != ANY and other.character == character:
                other.character = player.character
        player.character = character

    def seats(self, seed: int) -> list[Seat]:
        """From the first player on, with any open characters dealt as fairly as they can be."""
        chosen = [player.character for player in self.players if player.character]
        deals = list(permutations(self._free(), len(self.players) - len(chosen)))
        Random(seed).shuffle(deals)
        dealt = list(min(deals, key=lambda deal: self.game.family.unfairness([*chosen, *deal])))
        seats = []
        for player in self._in_turn():
            character = player.character or dealt.pop()
            seats.append(Seat(player.name or self.game.character_name(character), character, player.bot))
        return seats

    def record(self, box: GameBox, seed: int, boards: Sequence[str] = ()) -> Record:
        ahead = tuple(self.head_start(player.levels_ahead) for player in self._in_turn())
        options: dict[str, Any] = {**self.options, "head_start": ahead}
        return box.record(self.seats(seed), self.mode, seed, boards, **options)

    def remembered(self) -> RememberedTable:
        seats = [
            RememberedSeat(each.name, each.character, each.bot, each.levels_ahead) for each in self.players
        ]
        return RememberedTable(seats, self.mode, dict(self.options))

    def _in_turn(self) -> list[Player]:
        start = self.players.index(self.first)
        return self.players[start:] + self.players[:start]

    def _gentlest(self) -> Level:
        return FIRST_RIVAL if FIRST_RIVAL in self.game.bots.by_level else "easy"

    def _free(self) -> list[str]:
        taken = {player.character for player in self.players}
        return [character for character in self.characters if character not in taken]

    def _default_character(self) -> str:
        return ANY if self.seating.any_character else self._free()[0]
