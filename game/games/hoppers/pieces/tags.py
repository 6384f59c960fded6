"""The labels on a hex: tags with a gain and a cost, other pills, and badges."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.hoppers.pieces.couriers import character_art
from game.games.hoppers.pieces.projection import Projection
from game.language import tr_as
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE, SMALLEST, Style

SPARKLE, COMPOST = "ui/icons/sparkle", "ui/icons/compost"
AGAIN, DROPPED = "hoppers/marks/again", "hoppers/marks/dropped"
USUAL_RADIUS, MOST_GROWTH = 56, 1.7
LARGE_TEXT = 1.25
"""From this text size on, labels keep to their figures, or they would cover the neighbours."""
WHITE, FREE, MAGIC, RISKY = "#ffffff", "#c9f2b2", "#e2d0ff", "#ffc9bd"


class Tag(NamedTuple):
    """What a press on a hex gains and costs."""

    courier: str
    points: int | None
    """None if nothing is delivered."""
    drops: int = 0
    free: bool = False
    tint: str = WHITE
    label: str = ""


def label_growth(projection: Projection) -> float:
    """Labels grow with the town, since whoever zooms in wants to read them."""
    return min(MOST_GROWTH, max(1.0, projection.radius / USUAL_RADIUS))


def draw_badge(canvas: Canvas, box: Box, icon: str) -> None:
    canvas.picture("ui/disc", box, tint=MAGIC if icon == SPARKLE else WHITE)
    canvas.picture(icon, box.inset(box.w * 0.18))


class Part(NamedTuple):
    """A picture or some words on a pill."""

    picture: str = ""
    words: str = ""
    size: float = 15


def tag_box(canvas: Canvas, centre: Point, tag: Tag, growth: float) -> Box:
    widths = [_width(canvas, parts, growth) for parts in _halves(canvas, tag) if parts]
    overlap = 2 if canvas.text_scale < LARGE_TEXT else 4
    return Box.around(centre, sum(widths) - overlap * (len(widths) - 1), _height(canvas, growth))


def draw_tag(canvas: Canvas, centre: Point, tag: Tag, growth: float) -> None:
    box, (gain, cost) = tag_box(canvas, centre, tag, growth), _halves(canvas, tag)
    if cost:
        draw_pill(canvas, box.cut_right(_width(canvas, cost, growth))[0].centre, cost, RISKY, growth)
    draw_pill(canvas, box.cut_left(_width(canvas, gain, growth))[0].centre, gain, tag.tint, growth)


def _halves(canvas: Canvas, tag: Tag) -> tuple[list[Part], list[Part]]:
    """The gain is a figure and the cost is a falling vegetable, so that the two make no sum."""
    roomy = canvas.text_scale < LARGE_TEXT
    gain = [] if tag.points is None else [Part(words=f"{tag.points:+}" if tag.points else "0", size=19)]
    if gain and roomy:
        gain.append(Part("ui/icons/star"))
    if tag.label:
        gain.insert(0, Part(words=f"{tag.label} " if gain else tag.label, size=14))
    elif tag.free and roomy:
        gain.append(Part(words=tr_as("a ride that costs nothing", "free"), size=14))
    return gain, cost_parts(tag.courier, tag.drops)


def cost_parts(courier: str, drops: int) -> list[Part]:
    falling = [Part(DROPPED, size=9), Part(character_art(courier, "vegetable"), size=18)]
    return [*falling, Part(words=str(drops), size=15)] if drops > 1 else falling if drops else []


def draw_pill(canvas: Canvas, centre: Point, parts: Sequence[Part], tint: str, growth: float = 1) -> None:
    pill = Box.around(centre, _width(canvas, parts, growth), _height(canvas, growth))
    canvas.frame("ui/pill", pill, corner=11, tint=tint)
    rest = pill.inset(5, 0)
    for part, width in zip(parts, _widths(canvas, parts, growth), strict=True):
        box, rest = rest.cut_left(width)
        if part.picture:
            canvas.picture(part.picture, box)
        else:
            canvas.text(part.words, box.inset(0, -7 * growth), _style(part, growth), align=CENTRE)


def _height(canvas: Canvas, growth: float) -> float:
    return (15 + 6 * canvas.text_scale) * growth + 3


def _width(canvas: Canvas, parts: Sequence[Part], growth: float) -> float:
    return sum(_widths(canvas, parts, growth)) + 10


def _widths(canvas: Canvas, parts: Sequence[Part], growth: float) -> list[float]:
    return [
        part.size * growth if part.picture else canvas.text_width(part.words, _style(part, growth)) + 1
        for part in parts
    ]


def _style(part: Part, growth: float) -> Style:
    return FIGURE.sized(max(SMALLEST, round(part.size * growth)))
