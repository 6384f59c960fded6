"""What a player waits for in the executable: the menu, the fullest save, and the table after Start."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import pygame

from game import home
from game.assets.pack import Pack
from game.cli.program import PROGRAM
from game.games import GAMES
from game.match.match import Match
from game.match.record import encode_record
from game.match.save_files import saves_folder
from game.match.saves import Autosave
from game.studio.late_game import late_game
from game.ui.app import App
from game.ui.settings import Settings
from game.ui.widgets import Target
from tools.bench import bare_window
from tools.bench.figure import Figure
from tools.bench.playing import FRAME, opened, settle
from tools.bench.rig import SIZES, milliseconds
from tools.bench.watching import Look, Spot, WatchedScreen, look_of, watched_screen, xdotool
from tools.packaging.contents import UNUSED_MODULES
from tools.packaging.identity import ROOT

TURNS, START_TURNS = 7, 3
MENU_TARGET, START_TARGET, FULL_CACHE_TARGET = 2.5, 2, 4
EMPTY_CACHE_TARGETS = {"1080p": 6, "4K": 12}
AIM_SECONDS, SET_UP_SECONDS = 0.5, 2
MOST_ARCHIVE_MEGABYTES = 50
SHARE_BY_CHANCE = 0.4
"""Of what a few deals have in common, this much may be different in the next."""


def measure() -> Iterator[Figure]:
    built = home.data_folder() / "built"
    _package(built, "build.spec")
    # Without the modules that the game leaves out too: pygame would import numpy.
    leaving_out = [f"--exclude-module={module}" for module in UNUSED_MODULES]
    _package(built, bare_window.__file__, "--specpath", str(built), *leaving_out)
    yield from waits(built)
    megabytes = next(built.glob("*.tar.gz")).stat().st_size / 1e6
    yield Figure("Linux archive", megabytes, MOST_ARCHIVE_MEGABYTES, "MB", 1)


def waits(built: Path) -> Iterator[Figure]:
    size = Settings().window_size
    with watched_screen(size) as screen:
        yield _Race(built, screen, size).to_the_menu()
    for name, size in SIZES.items():
        with watched_screen(size) as screen:
            race = _Race(built, screen, size)
            for game in GAMES:
                yield from race.to_the_fullest_save(game, name)
                if name == "1080p":
                    yield race.from_start(game)


class _Race:
    """The game and the bare window take turns. What to look for is learnt from the game's source."""

    def __init__(self, built: Path, screen: WatchedScreen, size: Spot) -> None:
        self._game, self._bare = built / PROGRAM / PROGRAM, built / "bare_window" / "bare_window"
        self._screen, self._size, self._home = screen, size, home.data_folder()

    def to_the_menu(self) -> Figure:
        Autosave().write(Match(late_game(Pack(), next(iter(GAMES)), seed=1)))
        with opened(Settings()) as app:
            look = look_of(_frames(app))
        ours, bare = self._in_turns(TURNS, lambda: self._launch(look))
        return Figure("Launch to the menu", ours, bare, "ms", MENU_TARGET)

    def to_the_fullest_save(self, game: str, size_name: str) -> Iterator[Figure]:
        record, save = late_game(Pack(), game, seed=1), self._home / "fullest.json"
        save.write_bytes(encode_record(record))
        # A note on a rule is shown only once, so with notes no two launches would look the same.
        with opened(Settings(window_size=self._size, notes=False), record) as app:
            look = look_of(_frames(app))

        def with_empty_cache() -> float:
            _empty(home.cache_folder())
            return self._launch(look, "play", save)

        empty, full, bare = self._in_turns(TURNS, with_empty_cache, lambda: self._launch(look, "play", save))
        what = f"Fullest save, {game}, {size_name}"
        yield Figure(f"{what}, empty cache", empty, bare, "ms", EMPTY_CACHE_TARGETS[size_name])
        if size_name == "1080p":
            yield Figure(f"{what}, full cache", full, bare, "ms", FULL_CACHE_TARGET)

    def from_start(self, game: str) -> Figure:
        """With reduced motion, since the table would count as shown only at the end of a fade."""
        settings, tables = Settings(window_size=self._size, reduced_motion=True, notes=False), []
        for _ in range(4):  # Each deal differs, and the look is what they have in common.
            _empty(saves_folder())  # A game to continue would move the menu's buttons.
            with opened(settings) as app:
                menu = look_of(_frames(app))
                cover = _press(app, game)
                set_up = app.window.surface.copy()
                start = _press(app, "start")
                tables += _frames(app)
        table = look_of(tables, unlike=set_up)

        def press_start() -> float:
            _empty(saves_folder())
            _empty(home.cache_folder())
            with self._screen.running([self._game], self._home, menu):
                xdotool("mousemove", *cover, "sleep", AIM_SECONDS, "click", 1)
                xdotool("mousemove", *start, "sleep", SET_UP_SECONDS, "mousedown", 1)
                time.sleep(0.1)
                xdotool("mouseup", 1)
                return milliseconds(lambda: self._screen.wait_for(table, SHARE_BY_CHANCE))

        ours, bare = self._in_turns(START_TURNS, press_start)
        return Figure(f"Start after two seconds on set-up, {game}", ours, bare, "ms", START_TARGET)

    def _in_turns(self, turns: int, *timings: Callable[[], float]) -> list[float]:
        """The median of each, and last the bare window's."""
        results = [[timing() for timing in (*timings, self._launch_bare)] for _ in range(turns)]
        return [median(column) for column in zip(*results, strict=True)]

    def _launch(self, look: Look, *arguments: str | Path) -> float:
        with self._screen.running([self._game, *arguments], self._home, look) as waited:
            return waited

    def _launch_bare(self) -> float:
        corner: Look = {(self._size[0] - 1, self._size[1] - 1): bare_window.COLOUR}
        with self._screen.running([self._bare, *map(str, self._size)], self._home, corner) as waited:
            return waited


def _package(folder: Path, *arguments: str) -> None:
    places = "--distpath", str(folder), "--workpath", str(folder / "work")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR", *places, *arguments]
    subprocess.run(command, cwd=ROOT, check=True)


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def _frames(app: App) -> list[pygame.Surface]:
    """The window now and during the next seconds."""
    frames = []
    for _ in range(4):
        frames.append(app.window.surface.copy())
        for _ in range(5):
            app.frame(8 * FRAME)
    return frames


def _press(app: App, id: str) -> Spot:
    """Returns where the target was, in pixels."""
    target = app.scene.target(id)
    assert isinstance(target, Target)
    app.scene.press(target)
    settle(app)
    x, y = target.box.centre
    return round(x * app.window.scale), round(y * app.window.scale)
