"""A closer look at cards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

from game.games.bunny.pieces.cards import CARD_SHAPE, draw_card, draw_family
from game.games.bunny.words.names import FAMILY_NAMES, card_name, card_text
from game.language import tr, tr_count
from game.rules.bunny.cards import AnyCard, Family
from game.rules.bunny.state import BunnyState
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Dialog
from game.ui.speech.wording import sentences
from game.ui.text import BODY
from game.ui.widgets import Paragraph, Still, Widget

CARD_WIDTH = 310


class CloseUp(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        cards: Sequence[Callable[[Canvas, Box], None]],
        note: str = "",
        words: Sequence[str] = (),
    ) -> None:
        """`words` are for the voice, in place of each card's text and bare figures."""
        super().__init__(app, title)
        self.cards = cards
        self.note = note
        self._words = words

    def size(self, canvas: Canvas) -> Point:
        width = CARD_WIDTH * canvas.text_scale
        return (width + 12) * len(self.cards), width * CARD_SHAPE + self._note_height(canvas)

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        note, row = box.cut_bottom(self._note_height(canvas))
        for draw, cell, words in zip_longest(self.cards, row.columns(len(self.cards), 12), self._words):
            width = min(cell.w, cell.h / CARD_SHAPE)
            face = Still(draw, cell.centred(width, width * CARD_SHAPE))
            face.spoken = words
            yield face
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
    title = card_name(kinds[0]) if len(kinds) == 1 else tr("On this field")
    app.push(CloseUp(app, title, faces, note, [_in_words(state, card) for card in kinds]))


def _in_words(state: BunnyState, card: AnyCard) -> str:
    price, points = state.cards[card].price, state.cards[card].points
    return sentences([price_in_words(card_name(card), price, points), card_text(card)])


def price_in_words(name: str, price: int, points: int) -> str:
    costs = tr_count("{card} costs {count} carrot.", "{card} costs {count} carrots.", price, card=name)
    scores = tr_count("It scores {count} point.", "It scores {count} points.", points)
    return sentences([costs, scores if points else ""])


def enlarge_family(app: App, family: Family) -> None:
    title = tr("The {family} family", family=FAMILY_NAMES[family]())
    app.push(CloseUp(app, title, [partial(draw_family, family=family)]))
