"""Words on a courier's or a neighborhood's colour."""

import math

import pygame

from game.ui.canvas import Canvas


def legible(canvas: Canvas, colour: str) -> tuple[str, str]:
    """A fill near this colour, and a colour for words on it that has a contrast of 4.5 or more."""
    fill = pygame.Color(canvas.theme.colour(colour))
    if _luminance(fill) < 0.17:
        return colour, "#ffffff"
    while _luminance(fill) < 0.45:
        fill = fill.lerp("white", 0.1)
    return fill.hex[:7], "ink"


def _luminance(colour: pygame.Color) -> float:
    red, green, blue, _ = colour.normalized
    return 0.2126 * math.pow(red, 2.2) + 0.7152 * math.pow(green, 2.2) + 0.0722 * math.pow(blue, 2.2)
