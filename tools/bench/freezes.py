"""The longest that the picture stands still, through scene changes and a drag of the window's edge."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game import home
from game.assets.pack import Pack
from game.match.record import Record
from game.rules.games import GAMES
from game.scenes import doors
from game.scenes.play import start_game
from game.studio.late_game import late_game
from game.ui.app import App
from game.ui.settings import Settings
from tools.bench.figure import Figure
from tools.bench.playing import FRAME, opened
from tools.bench.rig import SIZES, display, milliseconds

NOTICEABLE_MS = 100
DRAG_STEPS, DRAG_PIXELS = 30, 8


def measure() -> Iterator[Figure]:
    records = [late_game(Pack(), game, seed=1) for game in GAMES]
    with display():
        for name, size in SIZES.items():
            shutil.rmtree(home.cache_folder(), ignore_errors=True)
            for cache in ("empty", "full"):
                with opened(Settings(window_size=size)) as app:
                    longest = max(cost for change in tour(app, records) for cost in frames_of(app, change))
                yield Figure(f"Longest frame, {name}, {cache} cache", longest, NOTICEABLE_MS, "ms", 1)


def tour(app: App, records: list[Record]) -> Iterator[Callable[[], object]]:
    for record in records:
        yield partial(doors.setup, app, record.game)
        yield partial(start_game, app, record)
        yield app.scene.back
        yield app.pop
        yield partial(doors.rules, app)
        yield app.pop
        yield partial(_drag, app, -DRAG_PIXELS)
        yield partial(_drag, app, DRAG_PIXELS)
        yield app.unwind


def frames_of(app: App, change: Callable[[], object]) -> Iterator[float]:
    """At the real frame rate, until the picture is whole. The change is made in a frame, as by a press."""
    clock = pygame.Clock()
    yield milliseconds(change) + milliseconds(partial(app.frame, FRAME))
    while app.screen.changing:
        yield milliseconds(partial(app.frame, clock.tick(1 / FRAME) / 1000))


def _drag(app: App, pixels: int) -> None:
    """Moves the corner a little in each of the next frames."""
    width, height = app.window.size
    sizes = [(width + step * pixels, height + step * pixels // 2) for step in range(1, DRAG_STEPS + 1)]

    def move() -> None:
        app.window.resize(sizes.pop(0))
        if not sizes:
            app.each_frame.remove(move)

    move()
    app.each_frame.append(move)
