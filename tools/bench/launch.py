"""From starting the executable until the menu is on the screen, seen from outside."""

import mmap
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import TypeAlias

from game import home
from game.assets.pack import Pack
from game.cli.program import PROGRAM
from game.match.match import Match
from game.match.saves import Autosave
from game.studio.late_game import late_game
from game.ui.settings import Settings
from tools.bench import bare_window
from tools.bench.figure import Figure
from tools.bench.playing import opened
from tools.bench.rig import display
from tools.packaging.contents import UNUSED_MODULES
from tools.packaging.identity import ROOT

TURNS = 31
PATIENCE_SECONDS, GLANCE_SECONDS = 30, 0.002
SAME_SHADE = 8
MOST_ARCHIVE_MEGABYTES = 50
WIDTH, HEIGHT = bare_window.SIZE

Look: TypeAlias = dict[tuple[int, int], tuple[int, ...]]
"""The red, green and blue to expect at some pixels."""


def measure() -> Iterator[Figure]:
    if not shutil.which("Xvfb"):
        raise SystemExit("The launch row watches the screen of an Xvfb, and there is none to be found.")
    scratch = home.data_folder() / "launch"
    _package(scratch, "build.spec")
    # Without the modules that the game leaves out too: pygame would import numpy.
    leaving_out = [f"--exclude-module={module}" for module in UNUSED_MODULES]
    _package(scratch, bare_window.__file__, "--specpath", str(scratch), *leaving_out)
    yield from launches(scratch / PROGRAM / PROGRAM, scratch / "bare_window" / "bare_window", scratch)
    megabytes = next(scratch.glob("*.tar.gz")).stat().st_size / 1e6
    yield Figure("Linux archive", megabytes, MOST_ARCHIVE_MEGABYTES, "MB", 1)


def launches(game: Path, bare: Path, scratch: Path) -> Iterator[Figure]:
    with display(bare_window.SIZE, "-fbdir", str(scratch), "-nocursor"):
        screen = scratch / "Xvfb_screen0"
        first_menu = _menu()
        Autosave().write(Match(late_game(Pack(), "bunny", seed=1)))
        usual_menu = _menu()
        turns = [
            (
                _until_shown(game, home.data_folder(), screen, usual_menu),
                _until_shown(game, scratch / f"new home {turn}", screen, first_menu),
                _until_shown(bare, scratch, screen, {(WIDTH // 2, HEIGHT // 2): bare_window.COLOUR}),
            )
            for turn in range(TURNS)
        ]
    usual, first, baseline = map(median, zip(*turns, strict=True))
    yield Figure("Launch, with a game to continue", usual, baseline, "ms", 2)
    yield Figure("Launch, the first ever", first, baseline, "ms", 4)


def _package(folder: Path, *arguments: str) -> None:
    places = "--distpath", str(folder), "--workpath", str(folder / "work")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR", *places, *arguments]
    subprocess.run(command, cwd=ROOT, check=True)


def _menu() -> Look:
    """A row of pixels through the label or picture of everything that can be pressed."""
    with opened(Settings()) as app:
        spots = [target.box.at(step / 20, 0.5) for target in app.scene.targets for step in range(3, 18)]
        return {(int(x), int(y)): tuple(app.window.surface.get_at((int(x), int(y))))[:3] for x, y in spots}


def _until_shown(program: Path, its_home: Path, screen: Path, look: Look) -> float:
    """In milliseconds. Xvfb keeps its screen in a file, which can be watched at almost no cost."""
    with screen.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels:
        while _shows(pixels, look):  # The window before has yet to go.
            time.sleep(GLANCE_SECONDS)
        started = time.perf_counter()
        with subprocess.Popen(program, env={**os.environ, "HARVEST_TABLE_HOME": str(its_home)}) as process:
            try:
                while not _shows(pixels, look):
                    if process.poll() is not None or time.perf_counter() > started + PATIENCE_SECONDS:
                        raise SystemExit(f"{program.name} never showed its first picture.")
                    time.sleep(GLANCE_SECONDS)
                return 1000 * (time.perf_counter() - started)
            finally:
                process.terminate()


def _shows(pixels: mmap.mmap, look: Look) -> bool:
    """The file ends with four bytes for each pixel: blue, green, red and one unused."""
    top = len(pixels) - 4 * WIDTH * HEIGHT
    return all(
        abs(pixels[top + 4 * (y * WIDTH + x) + 2 - channel] - level) <= SAME_SHADE
        for (x, y), colour in look.items()
        for channel, level in enumerate(colour)
    )
