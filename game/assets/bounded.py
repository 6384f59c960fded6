"""Reading a pack's file whole, but only up to a size."""

from pathlib import Path

from game.errors import BadInputError
from game.language import tr

MEGABYTE = 1024 * 1024
MAX_SVG_MEGABYTES = 16
MAX_BITMAP_MEGABYTES = 64


class TooHeavyError(BadInputError):
    """Nothing is wrong with the picture, except that it would take too long or too much memory to draw."""


def in_file(path: Path | None, cause: object) -> str:
    """A whole sentence, headed by the file that it is about."""
    return tr("{path}: {cause}", path=path, cause=cause)


def read_bounded(path: Path, max_megabytes: int) -> bytes:
    try:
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
    except OSError as error:
        raise BadInputError(in_file(path, error.strerror)) from error
    if not data:
        raise BadInputError(tr("{path}: the file is empty", path=path))
    return data
