"""The mistakes and warnings of the chosen pack."""

from collections.abc import Iterator

from game.language import Message, tr
from game.scenes.studio.tool_page import Line, ToolPage
from game.studio.check.report import Report
from game.studio.check.run import check
from game.studio.job import Job
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import LABEL
from game.ui.widgets import Label, Widget

MOST_FINDINGS = 100


class CheckPage(ToolPage[Report]):
    id, title, icon = "check", Message("Check"), "magnifier"
    about = Message("Reads every file of the pack, and names each mistake with its file, layer and cell.")
    start = Message("Check this pack")
    mascot = 3

    def work(self, job: Job[Report]) -> Report:
        pack = self.app.chosen_pack
        return job.in_worker(check, [pack.source or pack.default.root], pack, reports=True)

    def results(self, canvas: Canvas, box: Box, result: Report) -> Iterator[Widget]:
        heading, box = box.cut_top(34, 8)
        short = self.app.chosen_pack.shortened
        lines = [Line("cross", tr("Mistake: {text}", text=short(text)), "bad") for text in result.mistakes]
        lines += [Line("warning", tr("Warning: {text}", text=short(text))) for text in result.warnings]
        if len(lines) > MOST_FINDINGS:
            lines[MOST_FINDINGS:] = [
                Line("plus", tr("Further findings, not shown: {count:,}.", count=len(lines) - MOST_FINDINGS))
            ]
        yield Label(heading, result.summary(), LABEL.sized(21))
        yield from self.listed(canvas, box, lines) if lines else self.captioned(box, tr("Nothing is wrong."))
