"""Setting the table: from a pack's maps and house numbers to a record with no actions yet."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeAlias

from game.assets.pack import Pack
from game.bots.interface import Level
from game.errors import BadInputError
from game.games.bunny.house_numbers import bunny_numbers_file, load_bunny_numbers
from game.games.hoppers.boards.reading import load_boards
from game.games.hoppers.boards.town_planner import TownPlanner
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.language import tr
from game.match.match import derived_seed
from game.match.record import Record, opening
from game.match.seats import Seat
from game.rules.bunny.cards import Family
from game.rules.bunny.setup import BunnySetup
from game.rules.games import GAMES
from game.rules.hoppers.layout import boards_for, lay_out
from game.rules.hoppers.setup import HoppersSetup
from game.words.games import character_name
from game.words.titles import GAME_NAMES


class HoppersBox:
    """What a pack holds of Harvest Hoppers, read once for any number of games."""

    def __init__(self, pack: Pack) -> None:
        self._numbers = load_hoppers_numbers(pack)
        self.neighborhoods = load_boards(pack)
        self._boards = {name: neighborhood.kinds for name, neighborhood in self.neighborhoods.items()}
        self._planner = TownPlanner(self._boards)

    def record(self, seats: Sequence[Seat], mode: str, seed: int, boards: Sequence[str] = ()) -> Record:
        order = self._planner.order(boards_for(len(seats)), boards, Random(derived_seed(seed, "town", 0)))
        setup = HoppersSetup(
            players=len(seats),
            town=lay_out([self._boards[name] for name in order]),
            tracks=self._numbers.tracks,
            abilities=self._numbers.abilities_for(mode, [seat.character for seat in seats]),
        )
        return Record("hoppers", setup, [], list(seats), mode, order, seed)


class BunnyBox:
    """What a pack holds of Bunny Farm, read once for any number of games."""

    def __init__(self, pack: Pack) -> None:
        self.cards = load_bunny_numbers(pack)
        self._source = bunny_numbers_file(pack)

    def record(self, seats: Sequence[Seat], mode: str, seed: int, boards: Sequence[str] = ()) -> Record:
        families = tuple(Family(seat.character) for seat in seats)
        record = Record(
            "bunny", BunnySetup(len(seats), families, self.cards), [], list(seats), mode, [], seed
        )
        try:
            opening(record)
        except BadInputError as error:
            raise BadInputError(tr("{path}: {cause}", path=self._source, cause=error)) from error
        return record


GameBox: TypeAlias = HoppersBox | BunnyBox


def fresh_seed() -> int:
    return SystemRandom().getrandbits(48)


def open_box(pack: Pack, game: str) -> GameBox:
    return HoppersBox(pack) if game == "hoppers" else BunnyBox(pack)


def new_record(
    pack: Pack, game: str, seats: Sequence[Seat], mode: str, seed: int, boards: Sequence[str] = ()
) -> Record:
    """`boards` must be in the town. The seed chooses the others, and the order."""
    check_table(game, len(seats), mode)
    return open_box(pack, game).record(seats, mode, seed, boards)


def deal_seats(game: str, bots: Sequence[Level | None], seed: int) -> list[Seat]:
    """A seat for each bot, or human where there is None, named after a courier or family of its own."""
    _check_players(game, len(bots))
    characters = Random(derived_seed(seed, "seats", 0)).sample(GAMES[game].characters, len(bots))
    return seat_characters(characters, bots)


def seat_characters(characters: Sequence[str], bots: Sequence[Level | None]) -> list[Seat]:
    return [Seat(character_name(each), each, bot) for each, bot in zip(characters, bots, strict=True)]


def check_table(game: str, players: int, mode: str) -> None:
    _check_players(game, players)
    if mode not in GAMES[game].modes:
        raise BadInputError(tr("{game} has no mode called “{mode}”.", game=GAME_NAMES[game], mode=mode))


def _check_players(game: str, players: int) -> None:
    counts = GAMES[game].player_counts
    if players not in counts:
        raise BadInputError(
            tr(
                "{game} is for {least} to {most} players, not {count}.",
                game=GAME_NAMES[game],
                least=counts[0],
                most=counts[-1],
                count=players,
            )
        )
