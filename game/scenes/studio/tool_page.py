"""Pages that run something long: choices and a button on the left, progress and results on the right."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from game.errors import BadInputError
from game.language import Message, tr
from game.scenes.studio.extras import mascot
from game.scenes.studio.page import Page
from game.scenes.studio.progress import draw_progress
from game.studio.job import Job
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, HEADING
from game.ui.value_widgets import chooser
from game.ui.widgets import Button, Drawing, Image, Label, Panel, Paragraph, Widget
from game.worker import WorkerError

T = TypeVar("T")


class Line(NamedTuple):
    icon: str
    text: str
    colour: str = "ink"


class Choice(NamedTuple):
    id: str
    name: str
    labels: Mapping[Any, str]
    value: object
    choose: Callable[[Any], object]


class ToolPage(Page, Generic[T]):
    about: Message
    start: Message
    mascot: int
    """Which of the characters keeps the empty page company."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.job: Job[T] | None = None
        self.result: T | None = None
        self.scroller = Scroller()
        self._notice = ""

    def work(self, job: Job[T]) -> T:
        """Runs in the job's thread."""
        raise NotImplementedError

    def choices(self) -> Sequence[Choice]:
        return ()

    def notice(self) -> str:
        """What of the pack the work goes without."""
        return ""

    def choice(self, id: str, name: str, labels: Mapping[Any, str]) -> Choice:
        """Of the page's attribute `id`."""
        return Choice(id, name, labels, getattr(self, id), partial(setattr, self, id))

    def results(self, canvas: Canvas, box: Box, result: T) -> Iterable[Widget]:
        raise NotImplementedError

    def update(self) -> None:
        if self.job is None or not self.job.outcome.done():
            return
        outcome, self.job = self.job.outcome, None
        try:
            self.result = outcome.result()
            self.app.audio.play("hint")
        except CancelledError:
            self._notice = tr("Stopped.")
        except (BadInputError, WorkerError) as error:
            self._notice = str(error)
        self.app.refresh()

    def close(self) -> None:
        if self.job:
            self.job.stopping.set()

    def widgets(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        side, sheet = box.cut_left(320, 16)
        heading, side = side.cut_top(40)
        button, side = side.cut_bottom(56, 12)
        choices = self.choices()
        rows, about = side.cut_bottom(len(choices) * 50, 4)
        yield Label(heading, self.title(), HEADING)
        yield Paragraph(about, self.about())
        for choice, row in zip(choices, rows.rows(len(choices) or 1, 4), strict=False):
            yield chooser(choice.id, row, choice.labels, choice.value, choice.choose, name=choice.name)
        yield Panel(sheet, "ui/inset")
        if job := self.job:
            yield Button("run", button, job.stopping.set, tr("Stop"), icon="close")
            yield Drawing(lambda canvas: draw_progress(canvas, sheet, job.progress), live=True)
            return
        yield Button("run", button, self._start, self.start(), icon="play", primary=True)
        if self.result is None:
            yield from self.captioned(sheet, self._notice or tr("The results will show here."))
        else:
            yield from self.results(canvas, sheet.inset(18, 14), self.result)

    def captioned(self, box: Box, text: str) -> Iterator[Widget]:
        picture, caption = box.centred(box.w - 80, min(box.h, 340)).cut_top(200, 12)
        yield Image(picture, mascot(self.mascot))
        yield Paragraph(caption, text, BODY.sized(19), CENTRE)

    def listed(self, canvas: Canvas, box: Box, lines: Sequence[Line]) -> Iterator[Widget]:
        width = box.w - BAR_WIDTH - 40
        heights = [max(28, canvas.paragraph_height(line.text, width)) + 10 for line in lines]

        def rows(rest: Box) -> Iterator[Widget]:
            for line, height in zip(lines, heights, strict=True):
                row, rest = rest.cut_top(height)
                yield Image(Box(row.x, row.y, 26, 26), f"ui/icons/{line.icon}")
                yield Paragraph(Box(row.x + 38, row.y + 2, width, height), line.text, colour=line.colour)

        return self.scroller.view(box, sum(heights), rows)

    def _start(self) -> None:
        self.result, self.scroller.offset = None, 0
        if notice := self.notice():
            self.app.say(notice)
        self.job = Job(self.work)
