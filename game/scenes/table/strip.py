"""A strip below the table, for a lesson, a challenge or a note. Having its own room, it hides nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ui.box import Box
from game.ui.canvas import CENTRE
from game.ui.text import BODY, LABEL
from game.ui.widgets import Image, Label, Panel, Paragraph, Role, Target, Widget

HEIGHT = 92
STRIP = "strip"


class Speech(NamedTuple):
    picture: str
    words: str
    point: str
    """One short line that stands out below the words: what to do, or what it comes to."""
    colour: str = "good"


class RuleNote(NamedTuple):
    id: str
    """Settings remember it, so it never changes."""
    picture: str
    words: str


def make_room(window: Box, text_scale: float) -> tuple[Box, Box]:
    """The strip, and what is left above it for the game."""
    strip, area = window.cut_bottom(HEIGHT * (1 + (text_scale - 1) * 0.7))
    return strip.inset(8, 2).moved(0, -4), area


def side_of(strip: Box, width: float) -> Box:
    """Its right end, for buttons or figures."""
    return strip.inset(14, 9).moved(0, -2).cut_right(width)[0]


def strip_widgets(strip: Box, speech: Speech, side_width: float = 0) -> Iterator[Widget]:
    picture, rest = strip.inset(14, 7).moved(0, -2).cut_left(70, 10)
    text = rest.cut_right(side_width, 12)[1]
    words, point = text.cut_top(text.h * 0.64) if speech.point else (text, text)
    yield Panel(strip, "ui/panel_active")
    yield Image(picture, speech.picture)
    yield Paragraph(words, speech.words, BODY.sized(18), valign=CENTRE)
    yield Label(point, speech.point, LABEL.sized(20), colour=speech.colour)
    yield Target(
        STRIP, text.inset(-6, -2), name=f"{speech.words} {speech.point}", role=Role.TEXT, tab_stop=False
    )
