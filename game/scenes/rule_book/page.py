"""What a page is made of, and where its parts lie."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.assets.pack import Pack
from game.errors import BadInputError
from game.language import tr
from game.rules.interface import Setup
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import BODY, LABEL, SMALL
from game.ui.widgets import Drawing, Widget

Paint: TypeAlias = Callable[[Canvas, Box], None]

TITLE, TEXT = LABEL.sized(21), BODY.sized(18)
TILE_TITLE, TILE_TEXT = LABEL.sized(18), BODY.sized(16)
GAP, PADDING = 10, 12
BESIDE_WIDTH = 310
MOST_STRETCH = 70
MARK_HEIGHT = 26


class Figure(NamedTuple):
    paint: Paint
    height: float
    width: float | None = BESIDE_WIDTH
    """None for one that lies under its text, across the page."""
    spoken: str | None = None
    """For the voice, in place of what is written on one that lies across the page."""


class Entry(NamedTuple):
    title: str
    text: str
    figure: Figure | None = None
    tile: bool = False
    """Small enough to share its row with another."""
    house: bool = False
    """The printed rules leave this open, and the choice is ours."""


class Topic(NamedTuple):
    title: str
    icon: str
    entries: Sequence[Entry]


def unwritten(pack: Pack, setup: Setup | None) -> list[Topic]:
    """The rule book of a game that has none."""
    entry = Entry(tr("No rules are written yet"), tr("Try a move. If it is not allowed, you are told why."))
    return [Topic(tr("How to play"), "ui/icons/help", [entry])]


def with_house_numbers(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Entries that read a pack's file as they come. If it is broken, the page says so in their place."""
    try:
        yield from entries
    except BadInputError as error:
        yield Entry(tr("These numbers cannot be shown"), str(error))


class Page:
    """A topic, measured for a sheet. A short one gives the spare room to its pictures."""

    def __init__(self, canvas: Canvas, topic: Topic, sheet: Box) -> None:
        rows = _rows(topic.entries)
        widths = [(sheet.w - GAP) / 2 if row[0].tile else sheet.w for row in rows]
        heights = [
            max(_height(canvas, entry, w) for entry in row) for row, w in zip(rows, widths, strict=True)
        ]
        self.height = sum(heights) + GAP * (len(rows) - 1)
        pictured = sum(bool(row[0].figure) for row in rows)
        stretch = max(0.0, min(MOST_STRETCH, (sheet.h - self.height) / max(1, pictured)))
        self._placed: list[tuple[Entry, Box]] = []
        top = 0.0
        for row, width, height in zip(rows, widths, heights, strict=True):
            extra = stretch if row[0].figure else 0
            for column, entry in enumerate(row):
                figure = entry.figure and entry.figure._replace(height=entry.figure.height + extra)
                cell = Box(column * (width + GAP), top, width, height + extra)
                self._placed.append((entry._replace(figure=figure), cell))
            top += height + extra + GAP

    def widgets(self, box: Box) -> Iterator[Widget]:
        for entry, cell in self._placed:
            yield Drawing(partial(_draw_entry, entry, cell.moved(box.x, box.y)), spoken=_spoken(entry))


def _spoken(entry: Entry) -> str | None:
    """A picture beside the text only illustrates it, and its tags mean nothing to the ear."""
    if not (figure := entry.figure) or not (figure.width or figure.spoken):
        return None
    mark = tr("House rule") if entry.house else ""
    return "\n".join([entry.title, mark, " ".join(entry.text.split()), figure.spoken or ""])


def _rows(entries: Sequence[Entry]) -> list[list[Entry]]:
    rows: list[list[Entry]] = []
    for entry in entries:
        if entry.tile and rows and len(rows[-1]) == 1 and rows[-1][0].tile:
            rows[-1].append(entry)
        else:
            rows.append([entry])
    return rows


def _text_heights(canvas: Canvas, entry: Entry, width: float) -> tuple[float, float]:
    title, text = (TILE_TITLE, TILE_TEXT) if entry.tile else (TITLE, TEXT)
    return (
        canvas.paragraph_height(entry.title, width - _mark_width(canvas, entry), title) + 3,
        canvas.paragraph_height(entry.text, width, text),
    )


def _mark_width(canvas: Canvas, entry: Entry) -> float:
    return canvas.text_width(tr("House rule"), SMALL) + 46 if entry.house else 0


def _height(canvas: Canvas, entry: Entry, width: float) -> float:
    width, figure = width - 2 * PADDING, entry.figure
    if figure and figure.width:
        return 2 * PADDING + max(
            figure.height, sum(_text_heights(canvas, entry, width - figure.width - PADDING))
        )
    return 2 * PADDING + sum(_text_heights(canvas, entry, width)) + (figure.height + GAP if figure else 0)


def _draw_entry(entry: Entry, box: Box, canvas: Canvas) -> None:
    canvas.frame("ui/inset", box)
    inside = box.inset(PADDING)
    if figure := entry.figure:
        spot, inside = (
            inside.cut_left(figure.width, PADDING) if figure.width else inside.cut_bottom(figure.height, GAP)
        )
    title_height, text_height = _text_heights(canvas, entry, inside.w)
    title, text = inside.centred(inside.w, title_height + text_height).cut_top(title_height)
    mark, title = title.cut_right(_mark_width(canvas, entry))
    canvas.paragraph(entry.title, title, TILE_TITLE if entry.tile else TITLE)
    if entry.house:
        _draw_house_mark(canvas, mark._replace(h=MARK_HEIGHT * canvas.text_scale).moved(0, -2))
    canvas.paragraph(entry.text, text, TILE_TEXT if entry.tile else TEXT)
    if figure:  # Last, since the voice reads in this order.
        figure.paint(canvas, spot.centred(spot.w, figure.height))


def _draw_house_mark(canvas: Canvas, box: Box) -> None:
    canvas.frame("ui/pill", box, corner=12, tint="gold")
    icon, label = box.inset(8, 2).moved(0, -1).cut_left(20, 5)
    canvas.picture("ui/icons/house", icon)
    canvas.text(tr("House rule"), label, SMALL)
