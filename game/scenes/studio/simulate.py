"""Bots playing many games with the pack, and who won them."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from game.bots.interface import Level
from game.games.hoppers.words import MODE_NAMES
from game.language import tr
from game.match.seats import PLAYER_KINDS
from game.rules.games import BASE_MODE, GAMES
from game.scenes.studio.desktop import show_on_desktop
from game.scenes.studio.tool_page import ToolPage
from game.studio.job import Job
from game.studio.simulation.intervals import Share
from game.studio.simulation.plan import Plan
from game.studio.simulation.report.page import write_report
from game.studio.simulation.run import core_count, simulate
from game.studio.simulation.summary import Summary, summarise
from game.studio.simulation.text import length_sentence, win_tables
from game.studio.workshop import new_folder
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import BODY, FIGURE, LABEL
from game.ui.value_widgets import chooser
from game.ui.widgets import Button, Drawing, Label, Paragraph, Widget
from game.words.titles import GAME_NAMES

GAME_COUNTS = 20, 100, 500, 2000


class Findings(NamedTuple):
    summary: Summary
    report: Path | None
    """None if the run was stopped."""


class SimulatePage(ToolPage[Findings]):
    name, mascot = "simulate", "hoppers/couriers/barley/ride_1"
    game, mode = "hoppers", BASE_MODE
    players, games = 4, 100
    level: Level = "easy"

    def choices(self, rows: Sequence[Box]) -> Iterator[Widget]:
        rules = GAMES[self.game]
        self.players = min(self.players, rules.player_counts[-1])
        self.mode = self.mode if self.mode in rules.modes else BASE_MODE
        options: dict[str, Mapping[object, str]] = {
            "game": {game: GAME_NAMES[game] for game in GAMES},
            "mode": {mode: MODE_NAMES[mode] for mode in rules.modes},
            "players": {count: tr("{count} players", count=count) for count in rules.player_counts},
            "level": {level: name() for level, name in PLAYER_KINDS.items() if level},
            "games": {count: tr("{count:,} games", count=count) for count in GAME_COUNTS},
        }
        for (name, labels), row in zip(options.items(), rows, strict=True):
            yield chooser(name, row, labels, getattr(self, name), partial(setattr, self, name))

    def work(self, job: Job[Findings]) -> Findings:
        pack, plan = self.app.pack, Plan(self.game, (self.level,) * self.players, self.games, self.mode)

        def played(count: int) -> None:
            job.progress = count, plan.games

        played(0)
        # One core is left for the window.
        results = simulate(pack, plan, max(1, core_count() - 1), played, job.stopping.is_set)
        if not results.outcomes:
            raise CancelledError
        if job.stopping.is_set():
            return Findings(summarise(results), None)
        report = new_folder("reports") / f"{plan.game}.html"
        job.in_worker(write_report, pack, results, report)
        return Findings(summarise(results), report)

    def results(self, canvas: Canvas, box: Box, result: Findings) -> Iterator[Widget]:
        summary, report = result
        heading, box = box.cut_top(34)
        footer, box = box.cut_bottom(52, 8)
        notes, box = box.cut_bottom(84, 4)
        title = tr(
            "{game}, {players} players, mode {mode}, seed {seed}",
            game=GAME_NAMES[summary.game],
            players=len(summary.seats),
            mode=summary.mode,
            seed=summary.seed,
        )
        yield Label(heading, title, LABEL.sized(21))
        tables = win_tables(summary)
        del tables[tr("Wins by bot")]  # They all play alike.
        for (name, shares), column in zip(tables.items(), box.columns(len(tables), 28), strict=True):
            yield Drawing(partial(_draw_shares, name, shares, column))
        sentences = [
            tr("Games: {games:,}. Actions: {actions:,}. Seconds: {seconds:.1f}.", **asdict(summary)),
            length_sentence(summary.length),
            tr("The figures in brackets are 95% intervals."),
        ]
        if summary.capped:
            sentences.append(
                tr(
                    "Games stopped with no winner at the cap of {cap} rounds: {capped:,}.",
                    cap=summary.round_cap,
                    capped=summary.capped,
                )
            )
        yield Paragraph(notes, " ".join(sentences), BODY.sized(16), valign=CENTRE)
        if report:
            button, place = footer.cut_left(280, 14)
            show = partial(show_on_desktop, self.app, report)
            yield Button("show", button, show, tr("Open the full report"), icon="chart")
            yield Paragraph(place, str(report), BODY.sized(14), colour="soft_ink", valign=CENTRE)
        else:
            stopped = tr(
                "Stopped after {games:,} of {planned:,} games. No report was written.",
                games=summary.games,
                planned=summary.games_planned,
            )
            yield Label(footer, stopped)


def _draw_shares(title: str, shares: Mapping[str, Share], box: Box, canvas: Canvas) -> None:
    heading, box = box.cut_top(36)
    canvas.text(title, heading, LABEL, colour="soft_ink")
    best = max(share.rate for share in shares.values()) or 1
    for (label, share), row in zip(shares.items(), box.rows(6), strict=False):
        line, bar = row.inset(0, 3).cut_top(row.h - 20)
        figure = (
            tr("{rate:.0%} ({low:.0%} to {high:.0%})", **asdict(share)) if share.games else tr("no games")
        )
        canvas.text(label, line, FIGURE.sized(16))
        canvas.text(figure, line, BODY.sized(15), align=RIGHT)
        canvas.frame("ui/bar", bar, corner=6, tint="paper")
        if share.wins:
            canvas.frame("ui/bar", bar._replace(w=max(12, bar.w * share.rate / best)), corner=6, tint="good")
