"""The coach's panel. It has a strip of the window to itself, so it can hide nothing."""

import math
from collections.abc import Callable, Iterator

from game.language import tr
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL
from game.ui.widgets import Button, Image, Panel, Paragraph, Role, Target, Widget

HEIGHT = 88
BUTTON_SIZE = 124, 56
ARROW_SIZE = 44
NEXT, COACH = "next", "coach"


def make_room(window: Box, text_scale: float) -> tuple[Box, Box]:
    """The coach's strip, and what is left above it for the game."""
    strip, area = window.cut_bottom(HEIGHT * (1 + text_scale) / 2)
    return strip.inset(8, 2).moved(0, -4), area


def coach_widgets(strip: Box, coach: str, text: str, on_next: Callable[[], None] | None) -> Iterator[Widget]:
    face, speech = strip.inset(14, 8).moved(0, -2).cut_left(HEIGHT - 8, 10)
    yield Panel(strip, "ui/panel_active")
    yield Image(face, coach)
    yield Target(
        COACH,
        face,
        tip=tr("Your coach\nTake your time. Nothing can go wrong here."),
        tab_stop=False,
        role=Role.PICTURE,
    )
    if on_next:
        button, speech = speech.cut_right(BUTTON_SIZE[0], 10)
        yield Button(
            NEXT,
            button.centred(*BUTTON_SIZE),
            on_next,
            tr("Next"),
            icon="play",
            primary=True,
            style=LABEL.sized(21),
        )
    yield Paragraph(speech.inset(0, 4), text, BODY.sized(20), valign=CENTRE)


def draw_arrow(canvas: Canvas, target: Target, clock: float) -> None:
    """From above, or from the side where the top of the window leaves no room."""
    away = ARROW_SIZE / 2 + 8 * abs(math.sin(clock * 4))
    if target.box.y > 3 * ARROW_SIZE:
        canvas.picture("ui/pointer", Box.around(target.box.at(CENTRE, 0), ARROW_SIZE).moved(0, -away))
    else:
        side = 0 if target.box.x > 2 * ARROW_SIZE else 1
        outwards = 2 * side - 1
        arrow = Box.around(target.box.at(side, CENTRE), ARROW_SIZE).moved(outwards * away, 0)
        canvas.picture("ui/pointer", arrow, degrees=90 * outwards)
