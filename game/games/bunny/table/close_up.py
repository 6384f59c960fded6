"""A closer look at cards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.games.bunny.pieces.cards import CARD_SHAPE, draw_card, draw_family
from game.games.bunny.words.names import FAMILY_NAMES, card_name
from game.language import tr
from game.rules.bunny.cards import AnyCard, Family
from game.rules.bunny.state import BunnyState
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Dialog
from game.ui.text import BODY
from game.ui.widgets import Paragraph, Still, Widget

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
            yield Still(draw, cell.centred(width, width * CARD_SHAPE))
        if self.note:
            yield Paragraph(note.moved(0, 6), self.note, BODY, CENTRE, valign=CENTRE)

    def press_nothing(self, point: Point) -> None:
        self.back()

    def _note_height(self, canvas: Canvas) -> float:
        width = CARD_WIDTH * canvas.text_scale
        return canvas.paragraph_height(self.note, width, BODY) + 6 if self.note else 0


def enlarge_cards(app: App, state: BunnyState, cards: Sequence[AnyCard], note: str = "") -> None:
    kinds = list(dict.fromkeys(cards))
    faces = [partial(draw_card, card=card, numbers=state.cards[card]) for card in kinds]
    app.push(CloseUp(app, card_name(kinds[0]) if len(kinds) == 1 else tr("On this field"), faces, note))


def enlarge_family(app: App, family: Family) -> None:
    title = tr("The {family} family", family=FAMILY_NAMES[family]())
    app.push(CloseUp(app, title, [partial(draw_family, family=family)]))
