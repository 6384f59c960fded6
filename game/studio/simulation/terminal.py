"""Running a simulation from the command line."""

import signal
import sys
from contextlib import closing
from pathlib import Path
from threading import Event

from game.assets.pack import Pack
from game.assets.theme import load_theme
from game.studio.simulation.plan import Plan
from game.studio.simulation.progress_bar import ProgressBar
from game.studio.simulation.run import simulate
from game.studio.simulation.summary import summarise
from game.studio.simulation.text import stopped_sentence, summary_text


def simulate_in_terminal(
    pack: Pack, plan: Plan, jobs: int | None, as_json: bool, report: Path | None
) -> bool:
    """Ctrl-C stops the run and prints the games so far. Returns whether all were played."""
    if report:
        load_theme(pack)  # A broken one should be heard of before the games, not after them.
    workers = 0 if jobs == 1 else jobs  # With no window to keep alive, one job needs no other process.
    stop = Event()
    usual_handler = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        with closing(ProgressBar(plan.games, sys.stderr)) as bar:
            bar.show(0)
            results = simulate(pack, plan, workers, bar.show, stop.is_set)
    finally:
        signal.signal(signal.SIGINT, usual_handler)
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
