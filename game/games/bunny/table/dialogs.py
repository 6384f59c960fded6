"""A closer look at cards, and at the odds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.games.bunny.pieces.cards import CARD_SHAPE
from game.games.bunny.table.commons import draw_odds
from game.games.bunny.words import screen as words
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Dialog
from game.ui.text import BODY
from game.ui.widgets import Drawing, Paragraph, Widget

CARD_WIDTH = 310


class CloseUp(Dialog):
    def __init__(
        self, app: App, title: str, cards: Sequence[Callable[[Canvas, Box], None]], note: str = ""
    ) -> None:
        super().__init__(app, title)
        self.cards = cards
        self.note = note

    def size(self, canvas: Canvas) -> Point:
        width = CARD_WIDTH * canvas.text_scale
        return (width + 12) * len(self.cards), width * CARD_SHAPE + self._note_height(canvas)

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        note, row = box.cut_bottom(self._note_height(canvas))
        for draw, cell in zip(self.cards, row.columns(len(self.cards), 12), strict=True):
            width = min(cell.w, cell.h / CARD_SHAPE)
            yield Drawing(partial(_draw_in, draw, cell.centred(width, width * CARD_SHAPE)))
        if self.note:
            yield Paragraph(note.moved(0, 6), self.note, BODY, CENTRE, valign=CENTRE)

    def press_nothing(self, point: Point) -> None:
        self.back()

    def _note_height(self, canvas: Canvas) -> float:
        width = CARD_WIDTH * canvas.text_scale
        return canvas.paragraph_height(self.note, width, BODY) + 6 if self.note else 0


class OddsTable(Dialog):
    def __init__(self, app: App, giant_bunny: int) -> None:
        super().__init__(app, words.ODDS_TITLE)
        self.giant_bunny = giant_bunny

    def size(self, canvas: Canvas) -> Point:
        return 560, 290 + 100 * canvas.text_scale**2

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        chart, note = box.cut_top(290, 12)
        yield Drawing(lambda canvas: draw_odds(canvas, chart, self.giant_bunny))
        text = f"{words.ODDS_NOTE}\n{words.giant_rule(self.giant_bunny)}"
        yield Paragraph(note, text, BODY, CENTRE, valign=CENTRE)


def _draw_in(draw: Callable[[Canvas, Box], None], box: Box, canvas: Canvas) -> None:
    draw(canvas, box)
