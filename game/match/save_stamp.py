"""What a save says of itself, so that copying or syncing its file changes nothing."""

import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.errors import BadInputError
from game.match.record import record_bytes
from game.text_files import decoded_text

Moment = Annotated[datetime, Meta(tz=True)]
LAST_SECOND = datetime(3000, 1, 1, tzinfo=UTC).timestamp()
"""Windows cannot give a local time much later than this, or before 1970."""


class SaveStamp(Struct, frozen=True):
    id: str
    started: Moment
    saved: Moment
    order: Annotated[int, Meta(ge=0, lt=2**53)]
    """Higher for a game that was played later, even if the clock was put back in between."""

    @staticmethod
    def new(after: int) -> "SaveStamp":
        now = _local_time(time.time())
        return SaveStamp(os.urandom(8).hex(), now, now, 0).renewed(after)

    def renewed(self, after: int) -> "SaveStamp":
        """For the same game, saved now and later than the order `after`."""
        now = time.time()
        order = min(max(_order_at(now), after + 1, self.order + 1), 2**53 - 1)
        return SaveStamp(self.id, self.started, _local_time(now), order)


def stamp_of(path: Path, written: float, size: int) -> SaveStamp:
    """A file that carries none, such as an older save, has one made from its name and its time."""
    with suppress(BadInputError):
        if stamp := _stamp_in(path, written, size):
            return stamp
    return SaveStamp(path.stem, _local_time(written), _local_time(written), _order_at(written))


@lru_cache(maxsize=16384)
def _stamp_in(path: Path, written: float, size: int) -> SaveStamp | None:
    """Remembered until the file's time or size changes."""
    try:
        return msgspec.json.decode(decoded_text(record_bytes(path)), type=SaveStamp)
    except (ValueError, RecursionError):
        return None


def _local_time(timestamp: float) -> datetime:
    return datetime.fromtimestamp(int(min(max(timestamp, 24 * 60 * 60), LAST_SECOND))).astimezone()


def _order_at(timestamp: float) -> int:
    return int(min(max(timestamp, 0), LAST_SECOND) * 1000)
