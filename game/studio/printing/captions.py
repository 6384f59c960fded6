"""All that is not cut out: a first page of contents and advice, and a ruler and credits under every page."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.language import tr
from game.studio.printing.lettering import write
from game.studio.printing.sheets import FOOTER, ROOM, Piece, Sheet
from game.ui.box import Box
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.text import BODY
from game.words import printing as words
from game.words.titles import GAME_NAMES

RULER_MM = 50
RULER, CAPTION = FOOTER.inset(ROOM.x, 0).cut_right(RULER_MM, 4)


def captioned(game: str, sheets: Sequence[Sheet]) -> list[Sheet]:
    pages = [_first_page(game, sheets), *sheets]
    ruler_label = Piece((RULER.w, 4), _draw_ruler_label)
    for number, page in enumerate(pages, 1):
        heading = tr(
            "{game}: {title} (page {number} of {count})",
            game=GAME_NAMES[game],
            title=page.title,
            number=number,
            count=len(pages),
        )
        caption = partial(_draw_caption, heading, page.advice, words.CREDITS[game])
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


def _first_page(game: str, sheets: Sequence[Sheet]) -> Sheet:
    contents = []
    for title, run in groupby(enumerate(sheets, 2), key=lambda numbered: numbered[1].title):
        numbers = [number for number, _ in run]
        contents.append((title, words.pages(numbers[0], numbers[-1])))
    page = Sheet(tr("Before you print"), tr("Print at 100%, not “Fit to page”."))
    page.place(Piece((ROOM.w, ROOM.h), partial(_draw_first_page, game, contents)), (ROOM.x, ROOM.y))
    return page


def _draw_first_page(game: str, contents: Sequence[tuple[str, str]], canvas: Canvas) -> None:
    name, rest = canvas.area.cut_top(20)
    subtitle, rest = rest.cut_top(6, 6)
    picture, rest = rest.cut_top(92, 10)
    write(canvas, GAME_NAMES[game], name.inset(0, 2))
    write(
        canvas,
        tr("An unofficial print-and-play set from Harvest Table"),
        subtitle.inset(0, 0.6),
        BODY,
        colour="soft_ink",
    )
    canvas.picture(f"title/{game}", picture)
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
    for paragraph in (*words.ADVICE, *words.GAME_ADVICE[game]):
        box, right = right.cut_top(canvas.paragraph_height(paragraph, right.w, style), 2.5)
        canvas.paragraph(paragraph, box, style)
