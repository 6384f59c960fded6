"""What every row runs in: an empty home, no sound, and a display that nobody sees."""

import importlib
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tools.bench.figure import Figure

ROWS = ("frames", "panning", "waiting", "launch", "rules", "memory", "saves", "album")
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
TWO_4K_WINDOWS = 7680, 2160


def measured_alone(row: str) -> list[Figure]:
    with TemporaryDirectory() as home:
        os.environ.update(HARVEST_TABLE_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        return list(importlib.import_module(f"tools.bench.{row}").measure())


@contextmanager
def display(size: tuple[int, int] = TWO_4K_WINDOWS, *options: str) -> Iterator[None]:
    """Windows open on an X server of our own. Where there is no Xvfb, they open on the desktop."""
    if not shutil.which("Xvfb"):
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*size), "-noreset", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (server.stdout and (number := server.stdout.readline().strip())):
                raise SystemExit("Xvfb did not start.")
            os.environ.update(DISPLAY=f":{number}", SDL_VIDEODRIVER="x11", SDL_VIDEO_WINDOW_POS="0,0")
            os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # Xvfb would do OpenGL in software.
            yield
        finally:
            server.terminate()


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)
