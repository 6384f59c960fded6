"""Words on printed pieces, where a layout unit is a millimetre."""

from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import LABEL, Style

SMALLEST_MM = 2.0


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
