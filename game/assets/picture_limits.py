"""What drawing a pack's picture may cost. A refusal is kept, so that it costs its time only once."""

from pathlib import Path

from game.assets import picture_cache
from game.assets.bounded import TooHeavyError
from game.language import tr

MAX_SECONDS = 10
"""For an SVG, up to a level that fills a 1080p screen; more by area beyond. Bitmaps need none."""
MAX_MEGABYTES = 2048

TOO_SLOW, TOO_LARGE = b"slow", b"large"


def note_refusal(key: str, cause: bytes) -> None:
    picture_cache.write(f"{key}-refused", cause)


def raise_if_refused(key: str, path: Path) -> None:
    if (cause := picture_cache.read(f"{key}-refused")) in (TOO_SLOW, TOO_LARGE):
        raise refusal(cause, path)


def refusal(cause: bytes, path: Path) -> TooHeavyError:
    if cause == TOO_SLOW:
        return TooHeavyError(
            tr(
                "{path}: it takes more than {seconds} seconds to draw. Use fewer blurs, or export a PNG.",
                path=path,
                seconds=MAX_SECONDS,
            )
        )
    return TooHeavyError(
        tr(
            "{path}: it needs more than {megabytes} MB of memory to draw. Simplify it, or export a PNG.",
            path=path,
            megabytes=MAX_MEGABYTES,
        )
    )
