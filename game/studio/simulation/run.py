"""Playing a plan's games on all cores."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import ExitStack, closing, suppress
from itertools import islice
from time import perf_counter

from msgspec import Struct

from game.assets.pack import Pack
from game.match.games import Game
from game.match.record import Record
from game.studio.game_box import GameBox
from game.studio.new_game import check_table, open_box
from game.studio.simulation.outcome import play_all, play_out
from game.studio.simulation.plan import Plan
from game.studio.simulation.tally import Outcome
from game.worker import Worker

POLL_SECONDS = 0.1
BATCH_SECONDS = 0.05
"""Quick games go to a worker several at a time, about this much work at once."""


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
    """Blocks until done or `cancelled`. Games run in `jobs` other processes, or with 0, in this one."""
    check_table(plan.game, plan.players, plan.mode, plan.options)
    box = open_box(pack, plan.game)
    records = (
        box.record(plan.seats(index, box.characters), plan.mode, plan.game_seed(index), (), **plan.options)
        for index in range(plan.games)
    )
    workers = min(core_count() if jobs is None else jobs, plan.games)
    outcomes = []
    began = perf_counter()
    with suppress(CancelledError), closing(_outcomes(box.game, records, workers, cancelled)) as played:
        for outcome in played:
            outcomes.append(outcome)
            on_progress(len(outcomes))
            if cancelled():
                break
    return Results(plan, outcomes, perf_counter() - began, box)


def _outcomes(
    game: Game, records: Iterator[Record], workers: int, cancelled: Callable[[], bool]
) -> Generator[Outcome, None, None]:
    """In the records' order, or else a stopped run would favour the short games, which finish first."""
    if not workers:
        yield from (play_out(game, record, cancelled) for record in records)
        return
    began, played = perf_counter(), 0
    batches: deque[Future[list[Outcome]]] = deque()
    busy: dict[Future[list[Outcome]], Worker] = {}
    with ExitStack() as stack:
        idle = [stack.enter_context(closing(Worker())) for _ in range(workers)]
        while not cancelled():
            size = 1 + int(BATCH_SECONDS * played / workers / (perf_counter() - began))
            while idle and (batch := list(islice(records, size))):
                batches.append(idle[-1].submit(play_all, game, batch))
                busy[batches[-1]] = idle.pop()
            if not batches:
                return
            idle += map(busy.pop, wait(busy, POLL_SECONDS, FIRST_COMPLETED).done)
            while batches and batches[0] not in busy:
                outcomes = batches.popleft().result()
                played += len(outcomes)
                yield from outcomes
