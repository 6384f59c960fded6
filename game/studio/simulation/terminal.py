"""Running a simulation from the command line."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from game.assets.pack import Pack
from game.assets.theme import load_theme
from game.language import tr
from game.studio.simulation.comparison import compare
from game.studio.simulation.comparison_text import comparison_text
from game.studio.simulation.plan import Plan
from game.studio.simulation.progress_bar import ProgressBar
from game.studio.simulation.run import simulate
from game.studio.simulation.summary import summarise
from game.studio.simulation.text import stopped_sentence, summary_text

T = TypeVar("T")


def simulate_in_terminal(
    pack: Pack, plan: Plan, jobs: int | None, as_json: bool, report: Path | None
) -> bool:
    """Ctrl-C stops the run and prints the games so far. Returns whether all were played."""
    if report:
        load_theme(pack)  # A broken one should be heard of before the games, not after them.
    results = _watched(partial(simulate, pack, plan), plan.games, jobs)
    completed = len(results.outcomes) == plan.games
    if not completed:
        print(stopped_sentence(len(results.outcomes), plan.games, report is not None), file=sys.stderr)
    if results.outcomes:
        summary = summarise(results)
        print(summary.as_json() if as_json else summary_text(summary))
        if report and completed:
            from game.studio.simulation.report.page import write_report  # Only this needs pygame.

            write_report(pack, results, report)
    return completed


def compare_in_terminal(
    before: Pack, after: Pack, plan: Plan, jobs: int | None, as_json: bool, report: Path | None
) -> bool:
    """Returns whether all the games were played."""
    if report:
        load_theme(after)
    comparison = _watched(partial(compare, before, after, plan), 2 * plan.games, jobs)
    if comparison is None:
        print(tr("Stopped."), file=sys.stderr)
        return False
    print(comparison.as_json() if as_json else comparison_text(comparison))
    if report:
        from game.studio.simulation.report.comparison import write_comparison

        write_comparison(after, comparison, report)
    return True


def _watched(run: Callable[..., T], games: int, jobs: int | None) -> T:
    """With a progress bar, and Ctrl-C to stop it."""
    workers = 0 if jobs == 1 else jobs  # With no window to keep alive, one job needs no other process.
    stop = Event()
    usual_handler = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        with closing(ProgressBar(games, sys.stderr)) as bar:
            bar.show(0)
            return run(workers, bar.show, stop.is_set)
    finally:
        signal.signal(signal.SIGINT, usual_handler)
