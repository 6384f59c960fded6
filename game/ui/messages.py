"""Words that float over a scene: tooltips and passing messages."""

from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL, SMALL

TIP_WIDTH = 290
TOAST_WIDTH = 720
PADDING = 12


def draw_tip(canvas: Canvas, text: str, beside: Box) -> None:
    title, _, body = text.partition("\n") if "\n" in text else ("", "", text)
    heading, style = LABEL.sized(17), SMALL.sized(15)
    natural = max(
        canvas.text_width(title, heading), *(canvas.text_width(line, style) for line in body.split("\n"))
    )
    width = min(natural + 2, TIP_WIDTH * canvas.text_scale)
    title_height = canvas.paragraph_height(title, width, heading) + 2 if title else 0
    height = title_height + canvas.paragraph_height(body, width, style)
    box = Box.standing_on((beside.centre[0], beside.y - 4), width + 2 * PADDING, height + 2 * PADDING)
    if box.y < 4:
        box = box._replace(y=beside.bottom + 6)
    box = box.kept_inside(canvas.area.inset(4))
    canvas.frame("ui/panel_dark", box)
    above, below = box.inset(PADDING).moved(0, -2).cut_top(title_height)
    canvas.paragraph(title, above, heading, colour="gold")
    canvas.paragraph(body, below, style, colour="paper")


def draw_toast(canvas: Canvas, text: str, opacity: float) -> None:
    style = BODY.sized(19)
    width = min(canvas.text_width(text, style) + 2, TOAST_WIDTH)
    size = width + 48, canvas.paragraph_height(text, width, style) + 28

    def draw(inner: Canvas) -> None:
        inner.frame("ui/panel_dark", inner.area)
        inner.paragraph(text, inner.area.inset(24, 14).moved(0, -2), style, align=CENTRE, colour="paper")

    centre = canvas.area.centre[0], 4 + size[1] / 2  # Any lower, it would hide the fields that it speaks of.
    canvas.stamp(canvas.composed(("toast", text), size, draw), centre, opacity=opacity)
