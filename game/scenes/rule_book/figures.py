"""Pictures that any game's pages may use."""

from collections.abc import Sequence

from game.scenes.icons import draw_icon
from game.scenes.rule_book.page import BESIDE_WIDTH, Figure, Paint
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE, LABEL

ARROW = "ui/icons/right"
PLUS = "ui/icons/plus"
SIGN_SIZE = 24
CAPTION_HEIGHT = 40


def strip(*parts: str | Paint, height: float = 72, width: float | None = BESIDE_WIDTH) -> Figure:
    """Pictures side by side. An arrow or a plus between them stays small."""

    def paint(canvas: Canvas, box: Box) -> None:
        signs = sum(part in (ARROW, PLUS) for part in parts)
        each = min(box.h * 1.15, (box.w - signs * SIGN_SIZE) / (len(parts) - signs))
        rest = box.centred(signs * SIGN_SIZE + (len(parts) - signs) * each, box.h)
        for part in parts:
            cell, rest = rest.cut_left(SIGN_SIZE if part in (ARROW, PLUS) else each)
            if isinstance(part, str):
                draw_icon(canvas, part, cell.inset(2))
            else:
                part(canvas, cell.inset(2))

    return Figure(paint, height, width)


def poster(picture: str) -> Figure:
    return Figure(lambda canvas, box: canvas.picture(picture, box), 150)


def thumbnail(part: str | Paint, size: float = 72) -> Figure:
    return strip(part, height=size, width=size)


def captioned(pictures: Sequence[tuple[str, str]], height: float = 124) -> Figure:
    """Across the page: pictures, each over its name."""

    def paint(canvas: Canvas, box: Box) -> None:
        for (picture, name), cell in zip(pictures, box.columns(len(pictures), 4), strict=True):
            caption, above = cell.cut_bottom(CAPTION_HEIGHT, 2)
            draw_icon(canvas, picture, above)
            canvas.paragraph(name, caption, LABEL.sized(15), align=CENTRE)

    return Figure(paint, height, None)


def counted(picture: str, text: str) -> Paint:
    """A picture with a figure at its foot."""

    def paint(canvas: Canvas, box: Box) -> None:
        box = box.centred(min(box.w, box.h))
        draw_icon(canvas, picture, box.inset(4))
        tag = Box.around(box.at(0.76, 0.82), 34, 26)
        canvas.frame("ui/pill", tag, corner=12, tint="paper")
        canvas.text(text, tag.inset(3, 3).moved(0, -1), FIGURE.sized(17), align=CENTRE)

    return paint
