"""How far a simulation has got, on one line of the terminal."""

from time import monotonic
from typing import TextIO

from game.language import tr

BAR_WIDTH = 30
REDRAW_SECONDS = 0.1


class ProgressBar:
    """Draws only on a terminal, so logs stay clean."""

    def __init__(self, total: int, stream: TextIO) -> None:
        self._total = total
        self._stream = stream
        self._began = monotonic()
        self._next_draw = self._began
        self._width = 0

    def show(self, done: int) -> None:
        now = monotonic()
        if now >= self._next_draw:
            self._next_draw = now + REDRAW_SECONDS
            bar = ("#" * (BAR_WIDTH * done // self._total)).ljust(BAR_WIDTH, ".")
            minutes, seconds = divmod(round((now - self._began) * (self._total - done) / max(done, 1)), 60)
            self._draw(
                tr(
                    "[{bar}] {done:,} of {total:,} games, {m}:{s:02} left",
                    bar=bar,
                    done=done,
                    total=self._total,
                    m=minutes,
                    s=seconds,
                )
            )

    def close(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        if self._stream.isatty():
            # Two spaces more cover the ^C that a terminal echoes.
            print(f"\r{line.ljust(self._width + 2)}\r", end="", file=self._stream, flush=True)
            self._width = len(line)
