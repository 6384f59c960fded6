"""Where pieces lie on a sheet, and the lines to cut and fold by. Every length is in millimetres."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeAlias

from game.assets.pack import Pack
from game.language import Message
from game.ui.box import Box, Point
from game.ui.canvas import Canvas

Line: TypeAlias = tuple[Point, Point]

SHEET = Box(0, 0, 196, 266)
"""Centred on A4 or on Letter, it keeps a quarter of an inch from every edge."""
FOOTER, BODY = SHEET.cut_bottom(10)
BLEED = 1.2
MARK_START, MARK_END = 1.8, 4.5
"""How far from a piece its cut marks begin and end."""
ROOM = BODY.inset(MARK_END)
GUTTER = 3
"""Between a fold and the fronts or the backs."""
BLOCK_GAP = 2 * MARK_END + 3

CARD_SHAPE = 7 / 5
SMALL_CARD = 44, 44 * CARD_SHAPE
LARGE_CARD = 58, 58 * CARD_SHAPE

CUT = Message("Cut from mark to mark.")
FOLD = Message("Fold along the dashed line and glue the halves together. Then cut from mark to mark.")


@dataclass(frozen=True, eq=False)
class Piece:
    """Its picture is drawn and stored once, however many copies are placed."""

    size: Point
    draw: Callable[[Canvas], None]
    ground: str | None = None
    """The colour behind its picture, which bleeds past the cut. None is bare paper."""
    outline: tuple[Point, ...] = ()
    """Its corners, if it is not a rectangle."""
    sideways: bool = False
    """Whether it takes a quarter turn to fit the sheet."""
    name: str = ""
    """What `print --pieces` calls it, and a card's file. Every card has one."""
    back: "Piece | None" = None

    @property
    def sides(self) -> tuple["Piece", ...]:
        return (self, self.back) if self.back else (self,)

    @property
    def footprint(self) -> Point:
        return (self.size[1], self.size[0]) if self.sideways else self.size


class Placed(NamedTuple):
    piece: Piece
    box: Box

    @property
    def corners(self) -> list[Point]:
        if self.piece.outline:
            return [(self.box.x + x, self.box.y + y) for x, y in self.piece.outline]
        return [self.box.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))]


@dataclass
class Sheet:
    title: str
    advice: str
    placed: list[Placed] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    folds: list[Line] = field(default_factory=list)

    def place(self, piece: Piece, corner: Point) -> Box:
        box = Box(*corner, *piece.footprint)
        self.placed.append(Placed(piece, box))
        return box

    def add_block(self, pieces: Sequence[Piece], top: float = ROOM.y, room: Box = ROOM) -> Box:
        """Pieces of one size, edge to edge so that one cut serves two, with cut marks around them."""
        w, h = pieces[0].footprint
        columns = min(len(pieces), int(room.w / w))
        left = room.centre[0] - columns * w / 2
        boxes = [
            self.place(piece, (left + index % columns * w, top + index // columns * h))
            for index, piece in enumerate(pieces)
        ]
        if not pieces[0].outline:
            self._mark_cuts(boxes)
        return Box(left, top, columns * w, boxes[-1].bottom - top)

    def add_folded_block(self, pairs: Sequence[Sequence[Piece]]) -> None:
        """Fronts on the left, and on the right each back where folding the sheet will bring it behind.

        A fold lines them up better than a home printer's second side.
        """
        w, h = pairs[0][0].footprint
        columns, middle = _columns_beside_fold(w), ROOM.centre[0]
        boxes = []
        for index, (front, back) in enumerate(pairs):
            away, top = GUTTER + (columns - index % columns) * w, ROOM.y + index // columns * h
            boxes += [self.place(front, (middle - away, top)), self.place(back, (middle + away - w, top))]
        self._mark_cuts(boxes)
        self.folds.append(((middle, BODY.y), (middle, BODY.bottom)))

    def _mark_cuts(self, boxes: Sequence[Box]) -> None:
        xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
        ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
        for outward, end in ((-1, 0), (1, -1)):
            near, far = outward * MARK_START, outward * MARK_END
            self.lines += [((x, ys[end] + near), (x, ys[end] + far)) for x in xs]
            self.lines += [((xs[end] + near, y), (xs[end] + far, y)) for y in ys]


class Part(NamedTuple):
    """Pieces that share their sheets."""

    id: str
    title: Message
    pieces: Callable[[Pack], list[Piece]]
    advice: Message = CUT
    cards: bool = False
    arrange: Callable[[Sheet, Sequence[Piece]], None] | None = None
    """Lays out a sheet of mixed pieces, which is printed whole or not at all."""

    def sheets(self, pieces: Sequence[Piece]) -> Iterator[Sheet]:
        if self.arrange and pieces:
            sheet = Sheet(self.title(), self.advice())
            self.arrange(sheet, pieces)
            yield sheet
            return
        for ((w, h), folded), run in groupby(pieces, lambda piece: (piece.footprint, bool(piece.back))):
            count = (_columns_beside_fold(w) if folded else int(ROOM.w / w)) * int(ROOM.h / h)
            alike = list(run)
            for start in range(0, len(alike), count):
                sheet, some = Sheet(self.title(), self.advice()), alike[start : start + count]
                if folded:
                    sheet.add_folded_block([piece.sides for piece in some])
                else:
                    sheet.add_block(some)
                yield sheet


class PrintSet(NamedTuple):
    """A game on paper."""

    file_stem: str
    parts: Sequence[Part]
    credits: Message
    advice: Sequence[Message] = ()
    """Paragraphs for its first page."""


def _columns_beside_fold(width: float) -> int:
    return int((ROOM.w / 2 - GUTTER) / width)
