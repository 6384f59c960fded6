"""Figures by seat, under the players' portraits."""

from collections.abc import Sequence

from game.language import tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.statistics import Row
from game.scenes.icons import draw_icon
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, FIGURE, HEADING, NAME

HEADER = 96
ROOMY_ROW = 100


def draw_table(canvas: Canvas, box: Box, match: Match, rows: Sequence[Row], totals: bool = False) -> None:
    """With `totals`, a last row adds the others up."""
    game, seats = GAMES[match.game], match.seats
    header, body = box.cut_top(HEADER, 4)
    count = len(rows) + totals
    lines = body.rows(count)
    roomy = lines[0].h >= ROOMY_ROW
    for number, (seat, cell) in enumerate(zip(seats, _cells(header, len(seats))[1], strict=True)):
        face, name = cell.cut_top(56, 2)
        canvas.picture(game.character_art(seat.character), face)
        if number == match.state.winner:
            canvas.picture("ui/icons/crown", Box.around(face.centre, 34).moved(-23, -21), degrees=30)
        canvas.paragraph(seat.name, name.inset(1, 0), NAME.sized(16), align=CENTRE)
    for index, (row, line) in enumerate(zip(rows, lines, strict=False)):
        label, cells = _cells(line, len(seats))
        if index % 2 == 0:
            canvas.frame("ui/inset", line, corner=10, opacity=0.7)
        label = label.inset(8, 2)
        if row.picture:
            icon, label = label.cut_left(min(label.h, 76), 8)
            draw_icon(canvas, row.picture, icon)
        canvas.paragraph(row.label, label, BODY.sized(16 + 4 * roomy), valign=CENTRE)
        for value, cell in zip(row.by_seat, cells, strict=True):
            best = value == max(row.by_seat) and value > 0
            canvas.text(
                str(value),
                cell,
                FIGURE.sized((23 if best else 19) + 6 * roomy),
                align=CENTRE,
                colour="ink" if best else "soft_ink",
            )
    if totals:
        label, cells = _cells(lines[-1], len(seats))
        canvas.frame("ui/bar", lines[-1].inset(0, 2), corner=12, tint="gold")
        canvas.text(tr("Total"), label.inset(14, 0), HEADING)
        for seat_number, cell in enumerate(cells):
            canvas.text(
                str(sum(row.by_seat[seat_number] for row in rows)),
                cell,
                HEADING.sized(28 + 10 * roomy),
                align=CENTRE,
            )


def _cells(line: Box, players: int) -> tuple[Box, list[Box]]:
    label, rest = line.cut_left(line.w * (0.24 if players > 4 else 0.32))
    return label, rest.columns(players)
