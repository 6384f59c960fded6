"""Finished attempts, each in a file of its own. Stars are worked out from these, and stored nowhere."""

import os
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from game.errors import BadInputError
from game.language import tr
from game.match.record import RecordError, decode_record, encode_record, record_bytes
from game.match.save_files import files_in, replace_whole, saves_folder, saving
from game.match.save_stamp import SaveStamp, stamp_of
from game.text_files import decoded_text
from game.tour.attempt import Attempt, Terms


class _Keys(Struct):
    """What an attempt has beyond a record."""

    challenge: str
    terms: Terms


class Result(NamedTuple):
    challenge: str
    game: str
    name: str
    """Who played."""
    stars: int
    saved: datetime
    path: Path


def attempts_folder() -> Path:
    """Apart from the games, whose list a dozen tries at one puzzle would swamp."""
    return saves_folder() / "tour"


def save_attempt(challenge: str, attempt: Attempt) -> Path:
    """It replaces nothing. Raises `BadInputError`."""
    path = attempts_folder() / f"{attempt.game}-{os.urandom(6).hex()}.json"
    keys = {**asdict(SaveStamp.new(0)), **asdict(_Keys(challenge, attempt.terms))}
    with saving():
        path.parent.mkdir(exist_ok=True)
        replace_whole(path, encode_record(attempt.record(), **keys))
    return path


def load_results() -> tuple[list[Result], list[str]]:
    """Oldest first; and why each damaged file was set aside."""
    results, problems = [], []
    try:
        files = sorted(files_in(attempts_folder()))
    except BadInputError as error:
        return [], [str(error)]
    for written, size, path in files:
        try:
            results.append(_result_in(path, written, size))
        except RecordError as error:
            problems.append(str(error))
    return sorted(results, key=lambda result: result.saved), problems


def best_stars(results: list[Result]) -> dict[str, dict[str, int]]:
    """By challenge, and then by who played."""
    best: dict[str, dict[str, int]] = {}
    for result in results:
        by_name = best.setdefault(result.challenge, {})
        by_name[result.name] = max(result.stars, by_name.get(result.name, 0))
    return best


@lru_cache(maxsize=16384)
def _result_in(path: Path, written: float, size: int) -> Result:
    """Remembered until the file's time or size changes, since judging an attempt replays it."""
    content = record_bytes(path)
    record = decode_record(content, path)
    try:
        keys = msgspec.json.decode(decoded_text(content), type=_Keys)
        attempt = Attempt(record, keys.terms)
    except (msgspec.DecodeError, BadInputError) as error:
        raise RecordError(path, tr("This is not a try at a challenge.")) from error
    name, saved = record.seats[attempt.seat].name, stamp_of(path, written, size).saved
    return Result(keys.challenge, record.game, name, attempt.stars, saved, path)
