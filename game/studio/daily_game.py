"""Today's game: dealt from the date alone, so that it is the same on every machine."""

from collections.abc import MutableSequence
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from game.assets.pack import Pack
from game.bots.interface import Level
from game.drafts import drafted
from game.errors import BadInputError
from game.language import tr
from game.match.autoplay import next_action
from game.match.daily import PLAYER, daily_saves, daily_value
from game.match.games import GAMES
from game.match.match import Match, derived_seed
from game.match.record import Daily, Record, encode_record
from game.match.seats import Seat
from game.rules.interface import CHANCE
from game.studio.new_game import SEED_BITS, open_box

RIVALS: tuple[Level, ...] = ("normal", "easy")
PACESETTER: Level = "normal"


class _HashedShuffle(Random):
    """`Random.shuffle` may change between Python versions."""

    def __init__(self, seed: int) -> None:
        self._seed, self._count = seed, 0

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in reversed(range(len(items))):
            self._count += 1
            other = derived_seed(self._seed, "shuffle", self._count) % (last + 1)
            items[last], items[other] = items[other], items[last]


def daily_record(game_id: str, day: date, name: str = "") -> Record:
    """Always from the default pack. It plays the game through once, to set the mark."""
    game, seed = GAMES[game_id], derived_seed(day.toordinal(), f"daily {game_id}", 0) % 2**SEED_BITS
    random, characters = _HashedShuffle(seed), list(game.characters)
    random.shuffle(characters)
    bots = [None, *RIVALS][: game.player_counts[-1]]
    seats = [Seat(game.character_name(each), each, bot) for each, bot in zip(characters, bots, strict=False)]
    seats[PLAYER] = replace(seats[PLAYER], name=name or seats[PLAYER].name)
    box, mode = open_box(Pack(), game_id), game.modes[day.toordinal() % len(game.modes)]
    record = box.set_out(seats, mode, seed, box.choose_boards(len(seats), (), random))
    return replace(record, daily=Daily(day, _mark(record)))


def unfinished_daily(game_id: str, day: date) -> Path | None:
    return next((file.path for file in daily_saves(game_id).get(day, ()) if file.shelf == "playing"), None)


def write_daily(game_id: str, day: date, path: Path) -> None:
    content = encode_record(daily_record(game_id, day))
    try:
        with drafted(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise BadInputError(
            tr("{path} could not be written ({reason}).", path=path, reason=error.strerror)
        ) from error


def _mark(record: Record) -> int:
    """What the computer makes of the player's seat. Beating a mark never means losing by less."""
    match = Match(record)
    while (player := match.state.player) is not None:
        match.play(next_action(match, (player != CHANCE and match.seats[player].bot) or PACESETTER))
    return max(0, daily_value(match))
