"""The longest that the picture stands still, through scene changes and a drag of the window's edge."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import median
from typing import NamedTuple, TypeAlias

import pygame

from game import home
from game.assets.pack import Pack
from game.games import GAMES
from game.match.record import Record
from game.scenes import on_demand
from game.scenes.play import start_game
from game.scenes.rule_book.dialog import RuleBook
from game.studio.late_game import late_game
from game.ui.app import App
from game.ui.settings import Settings
from game.ui.surfaces import Size
from tools.bench.bare_loop import BareLoop
from tools.bench.figure import Figure
from tools.bench.playing import FRAME, opened
from tools.bench.rig import SIZES, display, milliseconds

NOTICEABLE_MS = 100
TOURS = 3
DRAG_STEPS, DRAG_PIXELS = 30, 8

Steps: TypeAlias = list[Callable[[], object]]


class Frame(NamedTuple):
    milliseconds: float
    dragged: bool


def measure() -> Iterator[Figure]:
    records = [late_game(Pack(), game, seed=1) for game in GAMES]
    with display():
        for name, size in SIZES.items():
            for cache in ("empty", "full"):
                tours = [_tour(size, records, empty_cache=cache == "empty") for _ in range(TOURS)]
                still, dragged, bare = map(median, zip(*tours, strict=True))
                case = f"{name}, {cache} cache"
                yield Figure(f"Longest frame, {case}", still, NOTICEABLE_MS, "ms", 1)
                yield Figure(f"Longest step of a drag, {case}", dragged, bare + NOTICEABLE_MS, "ms", 1)


def _tour(size: Size, records: list[Record], *, empty_cache: bool) -> tuple[float, float, float]:
    """The longest frame in a still window, the longest in a dragged one, and a bare window's usual step."""
    if empty_cache:
        shutil.rmtree(home.cache_folder(), ignore_errors=True)
    corner = [(size[0] - step * DRAG_PIXELS, size[1] - step * DRAG_PIXELS // 2) for step in range(DRAG_STEPS)]
    with opened(Settings(window_size=size)) as app:
        changes = (steps for record in records for steps in _changes(app, record, corner))
        frames = [frame for steps in changes for frame in frames_of(app, steps)]
        with closing(BareLoop(size)) as loop:
            loop.frame()
            bare = median(milliseconds(partial(loop.resize, each)) for each in corner[1:])
    still = max(frame.milliseconds for frame in frames if not frame.dragged)
    return still, max(frame.milliseconds for frame in frames if frame.dragged), bare


def _changes(app: App, record: Record, corner: list[Size]) -> Iterator[Steps]:
    yield [partial(on_demand.set_up, app, record.game)]
    yield [partial(start_game, app, record)]
    yield [app.scene.back]
    yield [app.pop]
    yield [lambda: app.push(RuleBook(app))]
    yield [app.pop]
    yield [partial(app.window.resize, size) for size in corner[1:]]
    yield [partial(app.window.resize, size) for size in corner[-2::-1]]
    yield [app.unwind]


def frames_of(app: App, steps: Steps) -> Iterator[Frame]:
    """At the real frame rate, until the picture is whole. A step is taken inside a frame, as a press is."""
    clock = pygame.Clock()

    def timed_frame() -> Frame:
        size = app.window.size
        cost = milliseconds(partial(app.frame, clock.tick(1 / FRAME) / 1000))
        return Frame(cost, dragged=app.screen.resizing or app.window.size != size)

    def take_step() -> None:
        steps.pop(0)()

    app.each_frame.append(take_step)
    while steps:
        yield timed_frame()
    app.each_frame.remove(take_step)
    yield timed_frame()  # A resize is noticed only in the frame after.
    while app.screen.changing:
        yield timed_frame()
