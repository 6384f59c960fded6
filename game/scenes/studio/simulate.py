"""Bots playing many games with the pack, and who won them; or with two packs, and what differs."""

from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from game.assets.pack import Pack
from game.assets.pack_files import open_pack
from game.bots.interface import LEVELS, Level
from game.language import Message, tr, tr_count
from game.match.games import BASE_MODE, GAMES
from game.match.seats import player_kind
from game.scenes.studio.desktop import show_on_desktop
from game.scenes.studio.tool_page import Choice, Line, ToolPage
from game.studio.job import Job
from game.studio.simulation import comparison_text as words
from game.studio.simulation.comparison import Comparison, compare
from game.studio.simulation.intervals import Share
from game.studio.simulation.plan import Plan
from game.studio.simulation.report.comparison import write_comparison
from game.studio.simulation.report.page import write_report
from game.studio.simulation.run import core_count, simulate
from game.studio.simulation.summary import Summary, summarise
from game.studio.simulation.text import (
    capped_sentence,
    effort_sentence,
    headline,
    length_sentence,
    stopped_sentence,
    win_tables,
)
from game.studio.tools import Option, tools_of
from game.studio.workshop import example_packs, new_folder, users_packs
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import BODY, FIGURE, LABEL
from game.ui.widgets import Button, Drawing, Label, Paragraph, Widget

GAME_COUNTS = 20, 100, 500, 2000
ALONE, DEFAULT = "alone", "default"


class Findings(NamedTuple):
    summary: Summary | Comparison
    report: Path | None
    """None if the run was stopped."""


class SimulatePage(ToolPage[Findings]):
    id, title, icon = "simulate", Message("Simulate"), "chart"
    about = Message(
        "Bots play with this pack’s maps and numbers, to show what wins and how long a game lasts."
    )
    start = Message("Play the games")
    mascot = 1

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game, self.mode = next(iter(GAMES)), BASE_MODE
        self.players, self.games = 4, 100
        self.level: Level = "easy"
        self.options: dict[str, int] = {}
        self.against: Path | str = ALONE

    def choices(self) -> list[Choice]:
        game = GAMES[self.game]
        self.players = max(game.player_counts[0], min(self.players, game.player_counts[-1]))
        self.mode = self.mode if self.mode in game.modes else BASE_MODE
        others = [path for path in (*example_packs(), *users_packs()) if path != self.app.pack.source]
        rivals: dict[Path | str, str] = {ALONE: tr("This pack alone"), DEFAULT: tr("Against the default")}
        rivals |= {path: tr("Against {pack}", pack=path.name) for path in others}
        self.against = self.against if self.against in rivals else ALONE
        return [
            self.choice("against", tr("Compare"), rivals),
            self.choice("game", tr("Game"), {each.id: each.title() for each in GAMES.values()}),
            self.choice("mode", tr("Mode"), {mode: game.mode_name(mode) for mode in game.modes}),
            *map(self._option_choice, tools_of(game.id).options),
            self.choice(
                "players",
                tr("Players"),
                {count: tr_count("{count} player", "{count} players", count) for count in game.player_counts},
            ),
            self.choice("level", tr("Level"), {level: player_kind(level) for level in LEVELS}),
            self.choice(
                "games",
                tr("Games"),
                {count: tr_count("{count:,} game", "{count:,} games", count) for count in GAME_COUNTS},
            ),
        ]

    def _option_choice(self, option: Option) -> Choice:
        labels = {value: option.label(value) for value in option.values}
        chosen = self.options.get(option.name, option.usual)
        return Choice(
            option.name, option.help(), labels, chosen, partial(self.options.__setitem__, option.name)
        )

    def notice(self) -> str:
        return tools_of(self.game).notice(self.app.pack)

    def work(self, job: Job[Findings]) -> Findings:
        options = {
            option.name: value
            for option in tools_of(self.game).options
            if (value := self.options.get(option.name, option.usual)) != option.usual
        }
        pack = self.app.pack
        plan = Plan(self.game, (self.level,) * self.players, self.games, self.mode, options=options)

        against, jobs = self.against, max(1, core_count() - 1)  # One core is left for the window.

        def played(count: int) -> None:
            job.progress = count, plan.games * (1 if against == ALONE else 2)

        played(0)
        if against != ALONE:
            before = open_pack(against) if isinstance(against, Path) else Pack()
            if not (comparison := compare(before, pack, plan, jobs, played, job.stopping.is_set)):
                raise CancelledError
            report = new_folder("reports") / f"{plan.game}.html"
            job.in_worker(write_comparison, pack, comparison, report)
            return Findings(comparison, report)
        results = simulate(pack, plan, jobs, played, job.stopping.is_set)
        if not results.outcomes:
            raise CancelledError
        if job.stopping.is_set():
            return Findings(summarise(results), None)
        report = new_folder("reports") / f"{plan.game}.html"
        job.in_worker(write_report, pack, results, report)
        return Findings(summarise(results), report)

    def results(self, canvas: Canvas, box: Box, result: Findings) -> Iterator[Widget]:
        summary, report = result
        footer, box = box.cut_bottom(52, 8)
        if isinstance(summary, Comparison):
            yield from self.listed(canvas, box, list(self._compared(summary)))
        else:
            yield from self._wins(box, summary)
        if report:
            button, place = footer.cut_left(280, 14)
            show = partial(show_on_desktop, self.app, report)
            yield Button("show", button, show, tr("Open the full report"), icon="chart")
            yield Paragraph(place, str(report), BODY.sized(14), colour="soft_ink", valign=CENTRE)
        elif isinstance(summary, Summary):
            yield Label(footer, stopped_sentence(summary.games, summary.games_planned, wanted_report=True))

    def _compared(self, comparison: Comparison) -> Iterator[Line]:
        yield Line("folder", words.packs_sentence(comparison), "soft_ink")
        yield Line("chart", words.conclusion(comparison))
        yield from (Line("star", each) for each in words.findings(comparison))
        for kind, title in words.KINDS.items():
            if count := sum(change.kind == kind for change in comparison.changes):
                changes = tr_count("{kind}: {count} change", "{kind}: {count} changes", count, kind=title())
                yield Line("brush", changes, "soft_ink")

    def _wins(self, box: Box, summary: Summary) -> Iterator[Widget]:
        heading, box = box.cut_top(34)
        notes, box = box.cut_bottom(84, 4)
        yield Label(heading, headline(summary), LABEL.sized(21))
        _, *tables = win_tables(summary)  # The bots all play alike.
        for (name, shares), column in zip(tables, box.columns(len(tables), 28), strict=True):
            yield Drawing(partial(_draw_shares, name, shares, column))
        sentences = [
            effort_sentence(summary),
            length_sentence(summary.length),
            tr("The figures in brackets are 95% intervals."),
        ]
        if summary.capped:
            sentences.append(capped_sentence(summary))
        yield Paragraph(notes, " ".join(sentences), BODY.sized(16), valign=CENTRE)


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
