"""The table's marks, each with one meaning.

A gold ring shows where to play. Green is a gain and red a loss. A family's own colour shows whose turn it is.
"""

from typing import NamedTuple

import pygame

from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE, NAME, NARROWEST, SMALLEST

CARROT = "bunny/farm/carrot"
STAR = "bunny/frames/points"
SPROUT = "bunny/crops/sprout"
MASK = "bunny/farm/mask"
SHIELD = "bunny/farm/shield"
GIANT = "bunny/giant/portrait"
DIE = "dice/tumble_1"

PLAIN, GAIN, LOSS = "paper", "good", "bad"
GLOWS = {GAIN: "#b4f56a", LOSS: "#ff6a55"}
"""Lighter, to stand out against soil."""


class Tag(NamedTuple):
    """A figure or a word on a pill."""

    text: str
    unit: str | None = None
    """A picture after the text."""
    tint: str = PLAIN
    face: str | None = None
    """A picture before it."""


def change(amount: int, unit: str | None, face: str | None = None) -> Tag:
    if not amount:
        return Tag("0", unit, PLAIN, face)
    return Tag(f"{amount:+}".replace("-", "−"), unit, GAIN if amount > 0 else LOSS, face)


def tag_height(canvas: Canvas, size: float) -> float:
    return size * canvas.text_scale * 1.1 + 7


def draw_tag(
    canvas: Canvas, spot: Point, tag: Tag, size: float = 17, *, widest: float = 400, align: float = CENTRE
) -> None:
    """It grows with the player's text, and its pictures give way first where room is short."""
    style, height = FIGURE.sized(size), tag_height(canvas, size)
    if (
        tag.unit
        and tag.text
        and canvas.text_width(tag.text, FIGURE.sized(SMALLEST / canvas.text_scale)) + 20 > widest
    ):
        tag = tag._replace(unit=None)
    pictures = (tag.unit is not None) + (tag.face is not None)
    text_width = canvas.text_width(tag.text, style) if tag.text else 0
    icon = max(12, min(height - 5, (widest - 10 - text_width) / max(1, pictures)))
    width = min(widest, text_width + pictures * icon + 12)
    box = Box(spot[0] - width * align, spot[1] - height / 2, width, height)
    canvas.frame("ui/pill", box, corner=11, tint=tag.tint)
    inside = box.inset(5, 0)
    if tag.face:
        cell, inside = inside.cut_left(icon)
        canvas.picture(tag.face, cell.moved(-1, 0))
    if tag.unit:
        cell, inside = inside.cut_right(icon)
        canvas.picture(tag.unit, cell)
    canvas.text(tag.text, inside, style, align=CENTRE, colour="ink" if tag.tint == PLAIN else "paper")


def draw_name(canvas: Canvas, box: Box, name: str, size: float, align: float = CENTRE) -> None:
    """One that is far too long is left to the portrait beside it."""
    if canvas.text_width(name, NAME.sized(SMALLEST / canvas.text_scale)) * NARROWEST < box.w - 2:
        canvas.text(name, box, NAME.sized(size), align=align)


def draw_aside(canvas: Canvas, box: Box) -> None:
    """A panel with no outline, for what may be read but asks for nothing."""
    canvas.frame("ui/bar", box, tint="sand")


def draw_offer(canvas: Canvas, box: Box, width: float = 5) -> None:
    canvas.frame("bunny/frames/offer", box.inset(-width), corner=3.2 * width)


def draw_outline(canvas: Canvas, box: Box, tint: str) -> None:
    canvas.frame("ui/focus", box.inset(-5), corner=24, tint=GLOWS[tint])


def pale(canvas: Canvas, family: str) -> str:
    """The family's colour, light enough to write on."""
    colour = pygame.Color(canvas.theme.colour(family))
    hue, saturation, _, alpha = colour.hsla
    colour.hsla = hue, min(saturation * 1.2, 100), 77, alpha
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"
