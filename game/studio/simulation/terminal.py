"""Running a simulation from the command line."""

import signal
import sys
from contextlib import closing
from pathlib import Path
from threading import Event

import msgspec

from game.assets.pack import Pack
from game.assets.theme import load_theme
from game.studio.simulation.plan import Plan
from game.studio.simulation.progress_bar import ProgressBar
from game.studio.simulation.report.page import write_report
from game.studio.simulation.run import simulate
from game.studio.simulation.summary import summarise
from game.studio.simulation.text import summary_text
from game.words import simulation as words


def simulate_in_terminal(
    pack: Pack, plan: Plan, jobs: int | None, as_json: bool, report: Path | None
) -> bool:
    """Ctrl-C stops the run and prints the games so far. Returns whether all were played."""
    if report:
        load_theme(pack)  # A broken one should be heard of before the games, not after them.
    stop = Event()
    usual_handler = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        with closing(ProgressBar(plan.games, sys.stderr)) as bar:
            bar.show(0)
            results = simulate(pack, plan, jobs, bar.show, stop.is_set)
    finally:
        signal.signal(signal.SIGINT, usual_handler)
    completed = len(results.outcomes) == plan.games
    if not completed:
        sentence = words.STOPPED_WITHOUT_REPORT if report else words.STOPPED
        print(sentence.format(games=len(results.outcomes), planned=plan.games), file=sys.stderr)
    if results.outcomes:
        summary = summarise(results)
        print(msgspec.json.encode(summary).decode() if as_json else summary_text(summary))
        if report and completed:
            write_report(pack, results, report)
    return completed
