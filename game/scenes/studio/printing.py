"""Making the print-and-play PDFs of the pack on show."""

import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path

from game.assets.pack import Pack
from game.errors import BadInputError
from game.language import Message, tr
from game.scenes.studio.desktop import show_on_desktop
from game.scenes.studio.tool_page import Choice, Line, ToolPage
from game.studio.job import Job
from game.studio.printing import print_steps
from game.studio.printing.pdf import Paper
from game.studio.workshop import new_folder
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.widgets import Button, Widget


class PrintPage(ToolPage[list[Path]]):
    id, title, icon = "print", Message("Print"), "print"
    about = Message("The boards, cards and tokens in this pack’s art, at true size with cut marks.")
    start = Message("Make the PDFs")
    mascot = -2
    paper: Paper = "a4"

    def choices(self) -> list[Choice]:
        return [
            Choice(
                "paper",
                tr("Paper"),
                {"a4": tr("A4 paper"), "letter": tr("Letter paper")},
                self.paper,
                partial(setattr, self, "paper"),
            )
        ]

    def work(self, job: Job[list[Path]]) -> list[Path]:
        folder = new_folder("prints")
        try:
            return job.in_worker(_print, self.app.pack, folder, self.paper, reports=True)
        except (CancelledError, BadInputError):
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def results(self, canvas: Canvas, box: Box, result: list[Path]) -> Iterator[Widget]:
        folder = result[0].parent
        button, box = box.cut_bottom(52, 8)
        cheer, box = box.cut_bottom(box.h - 170)
        yield from self.captioned(cheer, tr("Print them at 100%, not fitted to the page."))
        lines = [Line("folder", tr("Saved in {folder}", folder=folder))]
        yield from self.listed(canvas, box, lines + [Line("print", path.name) for path in result])
        show = partial(show_on_desktop, self.app, folder)
        yield Button("show", button.centred(300, button.h), show, tr("Open the folder"), icon="folder")


def _print(pack: Pack, folder: Path, paper: Paper, progress: Callable[[int, int], None]) -> list[Path]:
    for step in print_steps(pack, folder, paper):
        progress(step.done, step.total)
    return step.files
