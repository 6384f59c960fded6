"""What the album's pages are made of."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from game.album.honours import Badge
from game.album.people import Profile
from game.scenes.icons import draw_icon
from game.scenes.people import draw_face
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.scroller import Scroller
from game.ui.text import BODY, HEADING, NAME, Style
from game.ui.widgets import Button, Image, Label, Paragraph, Widget

SPACING = 6

T = TypeVar("T")


def rows(
    scroller: Scroller, box: Box, things: Sequence[T], step: float, row: Callable[[T, Box], Iterable[Widget]]
) -> Iterator[Widget]:
    """Only the rows in view are built, and one beyond for the arrows."""

    def in_view(whole: Box) -> Iterator[Widget]:
        first = max(0, int(scroller.offset // step) - 1)
        for number, thing in enumerate(things[first : first + int(box.h // step) + 4], first):
            yield from row(thing, Box(whole.x, whole.y + number * step, whole.w, step - SPACING))

    return scroller.view(box, len(things) * step, in_view)


def empty_page(box: Box, picture: str, title: str, text: str) -> Iterator[Widget]:
    above, rest = box.centred(min(box.w, 700), min(box.h, 380)).cut_top(min(box.h, 380) * 0.52, 10)
    heading, words = rest.cut_top(48, 4)
    yield Image(above, picture)
    yield Label(heading, title, HEADING, CENTRE)
    yield Paragraph(words, text, BODY.sized(19), CENTRE)


def draw_badge(canvas: Canvas, box: Box, badge: Badge, earned: bool = True) -> None:
    """One that is still to come has no ribbon, so it differs in shape as well as in strength."""
    medal = canvas.placed("ceremony/rosette", box)
    middle = medal.at(CENTRE, 0.42)
    if earned:
        canvas.picture("ceremony/rosette", medal)
    else:
        canvas.picture("ui/disc", Box.around(middle, medal.w * 0.8), tint="sand", opacity=0.35)
    draw_icon(canvas, badge.picture, Box.around(middle, medal.w * 0.56), 1 if earned else 0.35)
    if badge.prize:
        spot = Box.around(medal.at(0.95, 0.2), medal.w * 0.48)
        canvas.picture(badge.prize.picture, spot, halo=earned, opacity=1 if earned else 0.6)
