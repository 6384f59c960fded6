"""The processor time that is spent while a person thinks."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

import pygame

from game.assets.pack import Pack
from game.games import GAMES
from game.studio.late_game import late_game
from game.ui.settings import Settings
from tools.bench.bare_loop import BareLoop
from tools.bench.figure import Figure
from tools.bench.playing import FRAME, opened, our_processes
from tools.bench.rig import SIZES, display

TURNS, TURN_SECONDS = 3, 1.5
ALMOST_NONE = 0.05


def measure() -> Iterator[Figure]:
    with display():
        for game in GAMES:
            yield from _waiting(game)


def _waiting(game: str) -> Iterator[Figure]:
    size, clock = SIZES["1080p"], pygame.Clock()
    shown = minimised = bare = 0.0
    record = late_game(Pack(), game, seed=1)
    with opened(Settings(window_size=size), record) as app, closing(BareLoop(size)) as loop:
        for _ in range(TURNS):
            pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
            shown += _percent_of_a_core(app.next_frame) / TURNS
            pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
            minimised += _percent_of_a_core(app.next_frame) / TURNS
            # The game's music and its watch on the pack are no part of the baseline.
            bare += _percent_of_a_core(partial(_bare_frame, loop, clock), time.thread_time) / TURNS
    yield Figure(f"Waiting, {game}", shown, bare, "% CPU", 0.5)
    yield Figure(f"Waiting, {game}, minimised", minimised, bare, "% CPU", ALMOST_NONE)


def _bare_frame(loop: BareLoop, clock: pygame.Clock) -> None:
    clock.tick(1 / FRAME)
    loop.frame()


def _with_workers() -> float:
    """Also those that have ended meanwhile."""
    this, *workers = (process.cpu_times() for process in our_processes())
    ended = this.children_user + this.children_system
    return float(time.process_time() + ended + sum(worker.user + worker.system for worker in workers))


def _percent_of_a_core(
    frame: Callable[[], object], seconds_used: Callable[[], float] = _with_workers
) -> float:
    frame()
    started, used = time.perf_counter(), seconds_used()
    while time.perf_counter() < started + TURN_SECONDS:
        frame()
    return 100 * (seconds_used() - used) / (time.perf_counter() - started)
