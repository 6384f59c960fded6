"""Making the print-and-play PDFs, or the cards as PNGs, of the pack on show."""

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
from game.studio.printing import Selection, print_steps
from game.studio.printing.pdf import Paper
from game.studio.tools import tools_of
from game.studio.workshop import new_folder
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.widgets import Button, Widget

PNG = "png"
MAKE_PDFS, MAKE_PNGS = Message("Make the PDFs"), Message("Make the PNGs")


class PrintPage(ToolPage[list[Path]]):
    id, title, icon = "print", Message("Print"), "print"
    about = Message("The boards, cards and tokens in this pack’s art, at true size with cut marks.")
    mascot = -2
    paper = "a4"
    game: str | None = None
    part = ""
    changed = False

    def choices(self) -> list[Choice]:
        self.start = MAKE_PNGS if self.paper == PNG else MAKE_PDFS
        papers = {"a4": tr("A4 paper"), "letter": tr("Letter paper"), PNG: tr("Each card as a PNG")}
        games = {None: tr("All games")} | {game.id: game.title() for game in Selection().print_sets}
        parts = {"": tr("All pieces")} | {
            part.id: part.title()
            for each in Selection(self.game).print_sets.values()
            for part in each.parts
            if part.cards or self.paper != PNG
        }
        self.part = self.part if self.part in parts else ""
        changes = {False: tr("Changed or not"), True: tr("Only what the pack changed")}
        return [
            self.choice("paper", tr("Paper"), papers),
            self.choice("game", tr("Game"), games),
            self.choice("part", tr("Pieces"), parts),
            self.choice("changed", tr("Changes"), changes),
        ]

    def notice(self) -> str:
        games = Selection(self.game).print_sets
        return " ".join(filter(None, (tools_of(game.id).notice(self.app.pack) for game in games)))

    def work(self, job: Job[list[Path]]) -> list[Path]:
        paper: Paper = "letter" if self.paper == "letter" else "a4"
        selection = Selection(self.game, [self.part] if self.part else (), self.changed, self.paper == PNG)
        folder = new_folder("prints")
        try:
            return job.in_worker(_print, self.app.pack, folder, paper, selection, reports=True)
        except (CancelledError, BadInputError):
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def results(self, canvas: Canvas, box: Box, result: list[Path]) -> Iterator[Widget]:
        folder = result[0].parent
        button, box = box.cut_bottom(52, 8)
        if result[0].suffix == ".pdf":
            cheer, box = box.cut_bottom(box.h - 170)
            yield from self.captioned(cheer, tr("Print them at 100%, not fitted to the page."))
        lines = [Line("folder", tr("Saved in {folder}", folder=folder))]
        yield from self.listed(canvas, box, lines + [Line("print", path.name) for path in result])
        show = partial(show_on_desktop, self.app, folder)
        yield Button("show", button.centred(300, button.h), show, tr("Open the folder"), icon="folder")


def _print(
    pack: Pack, folder: Path, paper: Paper, selection: Selection, progress: Callable[[int, int], None]
) -> list[Path]:
    for step in print_steps(pack, folder, paper, selection):
        progress(step.done, step.total)
    return step.files
