"""Timing a program from outside, by what its window shows. Xvfb keeps its screen in a file."""

import mmap
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeAlias

import pygame

from tools.bench.rig import display

PATIENCE_SECONDS, GLANCE_SECONDS = 30, 0.002
SAME_SHADE = 8
SPOTS_TRIED, FEWEST_SPOTS, EDGE = 20_000, 100, 32
SHARE_AMISS = 0.02
"""Something may be moving over this many of the pixels."""

Spot: TypeAlias = tuple[int, int]
Look: TypeAlias = dict[Spot, tuple[int, ...]]
"""The red, green and blue to expect at some pixels."""


def look_of(frames: Sequence[pygame.Surface], unlike: pygame.Surface | None = None) -> Look:
    """Pixels that are the same in all these frames, and lie on edges, where a rough picture would differ."""
    first, random = frames[0], Random(1)
    spots = {
        (random.randrange(first.width - 1), random.randrange(first.height - 1)) for _ in range(SPOTS_TRIED)
    }
    steady = [spot for spot in spots if all(frame.get_at(spot) == first.get_at(spot) for frame in frames)]
    if unlike:
        steady = [spot for spot in steady if _gap(first.get_at(spot), unlike.get_at(spot)) > SAME_SHADE]
    edges = [(x, y) for x, y in steady if _gap(first.get_at((x, y)), first.get_at((x + 1, y + 1))) > EDGE]
    if len(edges) < FEWEST_SPOTS:
        raise SystemExit("Too little of the picture stays still to know it by.")
    return {spot: tuple(first.get_at(spot))[:3] for spot in edges}


class WatchedScreen:
    def __init__(self, pixels: mmap.mmap, size: Spot) -> None:
        self._pixels, self._width = pixels, size[0]
        # The file ends with four bytes for each pixel: blue, green, red and one unused.
        self._top = len(pixels) - 4 * size[0] * size[1]

    def shows(self, look: Look, share_amiss: float = SHARE_AMISS) -> bool:
        allowed = share_amiss * len(look)
        for (x, y), colour in look.items():
            start = self._top + 4 * (y * self._width + x)
            allowed -= _gap(self._pixels[start : start + 3][::-1], colour) > SAME_SHADE
            if allowed < 0:
                return False
        return True

    def wait_for(self, look: Look, share_amiss: float = SHARE_AMISS) -> None:
        _wait_until(lambda: self.shows(look, share_amiss))

    @contextmanager
    def running(self, command: Sequence[str | Path], home: Path, look: Look) -> Iterator[float]:
        """Starts the program, and gives the milliseconds until it showed this look."""
        _wait_until(lambda: not self.shows(look))  # The window before has yet to go.
        started = time.perf_counter()
        with subprocess.Popen(command, env={**os.environ, "HARVEST_TABLE_HOME": str(home)}) as process:
            try:
                self.wait_for(look)
                yield 1000 * (time.perf_counter() - started)
            finally:
                process.terminate()


@contextmanager
def watched_screen(size: Spot) -> Iterator[WatchedScreen]:
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        raise SystemExit("This row needs Xvfb and xdotool.")
    with (
        TemporaryDirectory() as folder,
        display(size, "-fbdir", folder, "-nocursor"),
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        yield WatchedScreen(pixels, size)


def xdotool(*arguments: object) -> None:
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while not condition():
        if time.perf_counter() > deadline:
            raise SystemExit("The program never showed the picture that was expected.")
        time.sleep(GLANCE_SECONDS)


def _gap(one: Sequence[int] | pygame.Color, other: Sequence[int] | pygame.Color) -> int:
    return max(abs(one[channel] - other[channel]) for channel in range(3))
