"""How the games of the day went. It is worked out from the finished games."""

from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.errors import BadInputError
from game.language import tr
from game.match.games import GAMES
from game.match.goals import Measure
from game.match.match import Match
from game.match.record import Daily, decode_record, record_bytes
from game.match.save_files import SaveFile, find_saves
from game.text_files import decoded_text

PLAYER = 0
"""The person's seat."""


class _Keys(Struct):
    game: str
    daily: Daily | None = None


class DailyResult(NamedTuple):
    name: str
    value: int
    mark: int
    started: datetime

    @property
    def beaten(self) -> bool:
        return self.value > self.mark


def daily_measure(game: str) -> Measure:
    goals = GAMES[game].goals
    return goals.measures[goals.daily_measure]


def daily_value(match: Match) -> int:
    return daily_measure(match.game).value(match.state, match.steps, PLAYER)


def daily_goal(game: str, daily: Daily) -> str:
    return tr("For the day’s star: {mark}", mark=daily_measure(game).words(daily.mark + 1))


def daily_verdict(match: Match) -> str | None:
    """For the end of a day's game."""
    if not match.daily or not match.is_person(PLAYER):
        return None
    if daily_value(match) > match.daily.mark:
        return tr("You earned the day’s star!")
    return daily_goal(match.game, match.daily)


def daily_saves(game: str) -> dict[date, list[SaveFile]]:
    """Finished or not, the last played first. None is replayed, so it is quick."""
    by_day: dict[date, list[SaveFile]] = {}
    for file in find_saves("playing", "finished"):
        if (keys := _keys_in(file)) and keys.game == game and keys.daily:
            by_day.setdefault(keys.daily.date, []).append(file)
    return by_day


def best_result(files: list[SaveFile]) -> DailyResult | None:
    return max(filter(None, map(_result_in, files)), key=lambda result: result.value, default=None)


@lru_cache(maxsize=16384)
def _keys_in(file: SaveFile) -> _Keys | None:
    try:
        return msgspec.json.decode(decoded_text(record_bytes(file.path)), type=_Keys)
    except (BadInputError, ValueError, RecursionError):  # The list of saved games names it.
        return None


@lru_cache(maxsize=1024)
def _result_in(file: SaveFile) -> DailyResult | None:
    try:
        match = Match(decode_record(record_bytes(file.path), file.path))
    except BadInputError:
        return None
    if not (match.finished and match.daily and match.is_person(PLAYER)):
        return None
    return DailyResult(match.seats[PLAYER].name, daily_value(match), match.daily.mark, file.stamp.started)
