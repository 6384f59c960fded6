"""The short wait while bots play ahead to a crowded table."""

from collections.abc import Iterator

from game.errors import BadInputError
from game.language import tr
from game.match.match import Match
from game.match.record import Record
from game.scenes.studio.progress import draw_progress
from game.scenes.table.board import BoardScene
from game.studio.job import Job
from game.studio.late_game import late_game
from game.studio.new_game import fresh_seed
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.widgets import Drawing, Widget


class LateGame(Dialog):
    """It gives way to a plain board, which saves nothing and leads back to the Studio."""

    def __init__(self, app: App, game: str, title: str) -> None:
        super().__init__(app, title)
        self._job: Job[Record] = Job(lambda job: job.in_worker(late_game, app.pack, game, fresh_seed()))

    def size(self, canvas: Canvas) -> Point:
        return 520, 150

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        yield Drawing(
            lambda canvas: draw_progress(canvas, box, (0, 0), tr("Playing ahead to the last turns…")),
            live=True,
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._job.outcome.done():
            self.app.pop()
            try:
                self.app.push(BoardScene(self.app, Match(self._job.outcome.result())))
            except BadInputError as error:
                self.app.refuse(str(error))

    def close(self) -> None:
        self._job.stopping.set()
