"""Previews of the window in greyscale, and as people see it who lack one kind of cone."""

import functools
import sys
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from game.language import Message, tr
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.compositor import Stamp
from game.ui.text import FIGURE

USUAL, GREY = "usual", "grey"
VISIONS = {
    USUAL: Message("Full colour"),
    GREY: Message("Greyscale"),
    "deuteranopia": Message("Deuteranopia"),
    "protanopia": Message("Protanopia"),
    "tritanopia": Message("Tritanopia"),
}
RED, GREEN, BLUE = range(3)


class Confusion(NamedTuple):
    """In linear light, two channels become one mix of both, and their difference shifts the third."""

    first: int
    second: int
    third: int
    share_of_first: float
    shift: float


# The projections of Viénot, Brettel and Mollon (1999), for sRGB. The last is the roughest.
CONFUSIONS = {
    "protanopia": Confusion(RED, GREEN, BLUE, 0.11238, 0.00401),
    "deuteranopia": Confusion(RED, GREEN, BLUE, 0.29275, -0.02234),
    "tritanopia": Confusion(GREEN, BLUE, RED, 0.85924, 0.14461),
}


class VisionFilter:
    """Converts each surface once, not each frame, so that a game can be played this way."""

    def __init__(self) -> None:
        self.vision = USUAL
        self._converted: WeakKeyDictionary[pygame.Surface, pygame.Surface] = WeakKeyDictionary()

    def change(self, vision: str) -> None:
        self.vision = vision
        self._converted.clear()

    def seen(self, stamps: list[Stamp]) -> list[Stamp]:
        if self.vision == USUAL:
            return stamps
        for surface in {stamp.surface for stamp in stamps if stamp.surface not in self._converted}:
            self._converted[surface] = _converted(surface, self.vision)
        return [stamp._replace(surface=self._converted[stamp.surface]) for stamp in stamps]


def draw_preview_tag(canvas: Canvas, vision: str, comparing: bool) -> None:
    """A reminder at the top edge, for as long as the window is not showing the game as it is."""
    tags = [tr("Showing the default pack")] * comparing + [VISIONS[vision]()] * (vision != USUAL)
    widths = [canvas.text_width(tag, FIGURE) + 28 for tag in tags]
    left = canvas.area.centre[0] - sum(widths) / 2
    for tag, width in zip(tags, widths, strict=True):
        box = Box(left, 0, width, 24)
        canvas.frame("ui/pill", box, corner=10, tint="gold")
        canvas.text(tag, box.inset(4, 2), FIGURE, align=CENTRE)
        left += width


def _converted(surface: pygame.Surface, vision: str) -> pygame.Surface:
    if vision == GREY:
        return pygame.transform.grayscale(surface)
    confusion = CONFUSIONS[vision]
    mixes, differences, shifted = _tables(confusion)
    pixels = bytearray(pygame.image.tobytes(surface, "RGBA"))
    first, second, third = (pixels[channel::4] for channel in confusion[:3])
    pixels[confusion.first :: 4] = pixels[confusion.second :: 4] = _looked_up(mixes, first, second)
    pixels[confusion.third :: 4] = _looked_up(shifted, third, _looked_up(differences, first, second))
    result = pygame.image.frombuffer(pixels, surface.size, "RGBA")
    return result.convert_alpha() if surface.get_masks()[3] else result.convert()


def _looked_up(table: list[int], rows: bytearray, columns: bytearray) -> bytearray:
    pairs = bytearray(2 * len(rows))
    pairs[0::2], pairs[1::2] = (columns, rows) if sys.byteorder == "little" else (rows, columns)
    return bytearray(map(table.__getitem__, memoryview(pairs).cast("H")))


@functools.cache
def _tables(confusion: Confusion) -> tuple[list[int], list[int], list[int]]:
    """Each is a function of two bytes, at index `row * 256 + column`."""
    light = [_linear(level / 255) for level in range(256)]
    share = confusion.share_of_first

    def table(value: Callable[[int, int], int]) -> list[int]:
        return [value(row, column) for row in range(256) for column in range(256)]

    return (
        table(lambda first, second: _level(share * light[first] + (1 - share) * light[second])),
        table(lambda first, second: 127 + round(127 * (light[first] - light[second]))),
        table(lambda third, difference: _level(light[third] + confusion.shift * (difference / 127 - 1))),
    )


def _linear(value: float) -> float:
    return value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)


def _level(light: float) -> int:
    light = max(0.0, min(light, 1.0))
    return round(255 * (12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055))
