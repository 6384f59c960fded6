"""Words on printed pieces, where a layout unit is a millimetre."""

from collections.abc import Callable

from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL, Style

SMALLEST_MM = 2.0
SCREEN_UNITS_PER_MM = 7


def write(
    canvas: Canvas,
    text: str,
    box: Box,
    style: Style = LABEL,
    *,
    align: float = CENTRE,
    colour: str = "ink",
    halo: str | None = None,
) -> None:
    """One line in the style's face, as tall as the box, or smaller if it is long."""
    size = box.h * min(1.0, 0.96 * box.w / canvas.text_width(text, style.sized(box.h)))
    canvas.text(text, box, style.sized(max(size, SMALLEST_MM)), align=align, colour=colour, halo=halo)


def write_paragraph(canvas: Canvas, text: str, box: Box, size: float) -> None:
    style = BODY.sized(size * SCREEN_UNITS_PER_MM)
    in_screen_units(
        canvas, box, lambda fine, room: fine.paragraph(text, room, style, align=CENTRE, valign=CENTRE)
    )


def in_screen_units(canvas: Canvas, box: Box, draw: Callable[[Canvas, Box], None]) -> None:
    """Long text shrinks to fit only down to a size in layout units, for which millimetres are too coarse."""
    room = Box(*(length * SCREEN_UNITS_PER_MM for length in box))
    fine = Canvas(canvas.materials, canvas.scale / SCREEN_UNITS_PER_MM, room)
    draw(fine, room)
    canvas.stamps += fine.stamps
