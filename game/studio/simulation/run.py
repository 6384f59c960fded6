"""Playing a plan's games on all cores."""

import os
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, closing
from itertools import count, takewhile
from time import perf_counter

from msgspec import Struct

from game.assets.pack import Pack
from game.studio.new_game import GameBox, check_table, open_box
from game.studio.simulation.outcome import Outcome, play_out
from game.studio.simulation.plan import Plan
from game.worker import Worker

POLL_SECONDS = 0.1


class Results(Struct, frozen=True):
    plan: Plan
    outcomes: list[Outcome]
    """In the plan's order. A cancelled run has only its first games, and perhaps none."""
    seconds: float
    box: GameBox
    """The maps and numbers as they were played, since a designer may edit on during a long run."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    pack: Pack,
    plan: Plan,
    jobs: int | None = None,
    on_progress: Callable[[int], None] = lambda games_played: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Results:
    """Blocks until done or `cancelled`, so a scene calls it from a thread. Games run in other processes."""
    check_table(plan.game, plan.players, plan.mode)
    box = open_box(pack, plan.game)
    began = perf_counter()
    played: dict[int, Outcome] = {}
    playing: dict[Future[Outcome], tuple[int, Worker]] = {}
    with ExitStack() as stack:
        idle = [stack.enter_context(closing(Worker())) for _ in range(min(jobs or core_count(), plan.games))]
        while len(played) < plan.games and not cancelled():
            while idle and (index := len(played) + len(playing)) < plan.games:
                record = box.record(plan.seats(index), plan.mode, plan.game_seed(index))
                worker = idle.pop()
                playing[worker.submit(play_out, record)] = index, worker
            for future in wait(playing, POLL_SECONDS, FIRST_COMPLETED).done:
                index, worker = playing.pop(future)
                played[index] = future.result()
                idle.append(worker)
                on_progress(len(played))
    # Games after a gap are left out: the ones that finish early are the short ones.
    outcomes = [played[index] for index in takewhile(played.__contains__, count())]
    return Results(plan, outcomes, perf_counter() - began, box)
