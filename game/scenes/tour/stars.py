"""Rows of stars, and the three marks that earn them."""

from collections.abc import Iterator
from functools import partial

from game.language import tr, tr_count
from game.tour.attempt import MOST_STARS, Attempt
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import LABEL
from game.ui.widgets import Drawing, Label, Panel, Target, Widget

STAR, EMPTY_STAR = "ui/icons/star", "tour/star_empty"


def stars_in_words(count: int) -> str:
    return tr_count("{count} star", "{count} stars", count)


def draw_stars(canvas: Canvas, box: Box, earned: int, of: int = MOST_STARS) -> None:
    for number, cell in enumerate(box.centred(box.h * of, box.h).columns(of)):
        canvas.picture(STAR if number < earned else EMPTY_STAR, cell)


def mark_widgets(box: Box, attempt: Attempt, earned: int = MOST_STARS) -> Iterator[Widget]:
    """The stars of a mark beyond `earned` are left empty."""
    for count, (mark, cell) in enumerate(
        zip(attempt.terms.stars, box.columns(MOST_STARS, 8), strict=True), 1
    ):
        stars, words = cell.inset(8, 7).cut_top(30, 2)
        needed = attempt.measure.words(mark)
        yield Panel(cell, "ui/inset")
        yield Drawing(partial(draw_stars, box=stars, earned=count if count <= earned else 0, of=count))
        yield Label(words, needed, LABEL, CENTRE)
        name = tr("{stars}: {mark}", stars=stars_in_words(count), mark=needed)
        yield Target(("mark", count), cell, name=name, tab_stop=False)
