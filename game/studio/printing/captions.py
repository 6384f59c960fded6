"""All that is not cut out: a first page of contents and advice, and a ruler and credits under every page."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.language import Message, tr
from game.match.games import Game
from game.studio.printing.lettering import write
from game.studio.printing.sheets import FOOTER, ROOM, Piece, PrintSet, Sheet
from game.ui.box import Box
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.text import BODY

RULER_MM = 50
RULER, CAPTION = FOOTER.inset(ROOM.x, 0).cut_right(RULER_MM, 4)
ADVICE = (
    Message(
        "Print on one side, at 100% or “Actual size”, then measure the ruler at the foot of a "
        "page. Thick paper handles best."
    ),
    Message(
        "Where a dashed line runs down a page, fold along it with the pictures outward and glue "
        "the halves together. Each piece then has its back."
    ),
    Message(
        "Cut from mark to mark with a knife and a straightedge. Stop short of the paper's edge, "
        "and the marks stay in place for the next cut."
    ),
)


def captioned(game: Game, print_set: PrintSet, sheets: Sequence[Sheet], whole: bool = True) -> list[Sheet]:
    """Only a whole set gets the first page."""
    pages = [_first_page(game, print_set.advice, sheets), *sheets] if whole else list(sheets)
    ruler_label = Piece((RULER.w, 4), _draw_ruler_label)
    for number, page in enumerate(pages, 1):
        heading = tr(
            "{game}: {title} (page {number} of {count})",
            game=game.title(),
            title=page.title,
            number=number,
            count=len(pages),
        )
        caption = partial(_draw_caption, heading, page.advice, print_set.credits())
        page.place(Piece((CAPTION.w, CAPTION.h), caption), (CAPTION.x, CAPTION.y))
        page.place(ruler_label, (RULER.x, RULER.bottom - 4))
        _add_ruler(page, RULER.x, RULER.bottom - 4.5)
    return pages


def _add_ruler(page: Sheet, left: float, foot: float) -> None:
    page.lines.append(((left, foot), (left + RULER_MM, foot)))
    for mm in range(RULER_MM + 1):
        height = 1.2 if mm % 5 else 2 if mm % 10 else 3
        page.lines.append(((left + mm, foot), (left + mm, foot - height)))


def _draw_ruler_label(canvas: Canvas) -> None:
    write(canvas, tr("{mm} mm at true size", mm=RULER_MM), canvas.area.inset(0, 0.8), BODY, colour="soft_ink")


def _draw_caption(heading: str, advice: str, credits: str, canvas: Canvas) -> None:
    w = canvas.area.w
    write(canvas, heading, Box(0, 0.6, w, 3.2), align=LEFT)
    write(canvas, advice, Box(0, 4.3, w, 2.6), BODY, align=LEFT)
    write(canvas, credits, Box(0, 7.4, w, 2.1), BODY, align=LEFT, colour="soft_ink")


def _first_page(game: Game, advice: Sequence[Message], sheets: Sequence[Sheet]) -> Sheet:
    contents = []
    for title, run in groupby(enumerate(sheets, 2), key=lambda numbered: numbered[1].title):
        numbers = [number for number, _ in run]
        contents.append((title, f"{numbers[0]}–{numbers[-1]}" if numbers[1:] else str(numbers[0])))
    page = Sheet(tr("Before you print"), tr("Print at 100%, not “Fit to page”."))
    page.place(Piece((ROOM.w, ROOM.h), partial(_draw_first_page, game, advice, contents)), (ROOM.x, ROOM.y))
    return page


def _draw_first_page(
    game: Game, advice: Sequence[Message], contents: Sequence[tuple[str, str]], canvas: Canvas
) -> None:
    name, rest = canvas.area.cut_top(20)
    subtitle, rest = rest.cut_top(6, 6)
    picture, rest = rest.cut_top(92, 10)
    write(canvas, game.title(), name.inset(0, 2))
    write(
        canvas,
        tr("An unofficial print-and-play set from Harvest Table"),
        subtitle.inset(0, 0.6),
        BODY,
        colour="soft_ink",
    )
    canvas.picture(f"title/{game.id}", picture)
    left, right = rest.cut_left(72, 12)
    write(canvas, tr("Pages"), left._replace(h=6), align=LEFT)
    for index, (title, pages) in enumerate(contents):
        row = Box(left.x, left.y + 9 + index * 9, left.w, 8)
        canvas.frame("ui/bar", row, corner=2, tint="paper")
        number, label = row.inset(2.5, 2.2).cut_right(12)
        write(canvas, title, label, BODY, align=LEFT)
        write(canvas, pages, number, BODY, align=RIGHT, colour="soft_ink")
    write(canvas, tr("Making it"), right._replace(h=6), align=LEFT)
    _, right = right.cut_top(10)
    style = BODY.sized(3.6)
    for paragraph in (each() for each in (*ADVICE, *advice)):
        box, right = right.cut_top(canvas.paragraph_height(paragraph, right.w, style), 2.5)
        canvas.paragraph(paragraph, box, style)
