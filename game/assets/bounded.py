"""Reading a pack's file whole, but only up to a size, and saying why a file cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import BadInputError
from game.language import Message, tr

MEGABYTE = 1024 * 1024
MAX_SVG_MEGABYTES = 16
MAX_BITMAP_MEGABYTES = 64
IN_FILE = Message("{path}: {cause}")
CANNOT_OPEN = Message("{path}: cannot be opened ({cause})")
CANNOT_WRITE_PACK = Message("{path}: the pack cannot be written ({cause})")


class TooHeavyError(BadInputError):
    """Nothing is wrong with the picture, except that it would take too long or too much memory to draw."""


def in_file(path: Path | None, cause: object) -> str:
    """A whole sentence, headed by the file that it is about."""
    return IN_FILE(path=path, cause=cause)


@contextmanager
def as_bad_input(path: Path, sentence: Message = IN_FILE) -> Iterator[None]:
    """Turns an `OSError` into this sentence."""
    try:
        yield
    except OSError as error:
        raise BadInputError(sentence(path=path, cause=error.strerror or error)) from error


def read_bounded(path: Path, max_megabytes: int) -> bytes:
    with as_bad_input(path):
        if not path.is_file():
            raise BadInputError(tr("{path}: there is no such file", path=path))
        if path.stat().st_size > max_megabytes * MEGABYTE:
            raise BadInputError(
                tr(
                    "{path}: the file is larger than the limit of {megabytes} MB",
                    path=path,
                    megabytes=max_megabytes,
                )
            )
        data = path.read_bytes()
    if not data:
        raise BadInputError(tr("{path}: the file is empty", path=path))
    return data
