"""Reading a pack's file whole, but only up to a size."""

from pathlib import Path

from game.errors import BadInputError

MEGABYTE = 1024 * 1024
MAX_SVG_MEGABYTES = 16


def read_bounded(path: Path, max_megabytes: int) -> bytes:
    try:
        if not path.is_file():
            raise BadInputError(f"{path}: there is no such file")
        if path.stat().st_size > max_megabytes * MEGABYTE:
            raise BadInputError(f"{path}: the file is larger than the limit of {max_megabytes} MB")
        data = path.read_bytes()
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    if not data:
        raise BadInputError(f"{path}: the file is empty")
    return data
