"""Any picture as a small icon."""

from game.ui.box import Box
from game.ui.canvas import WHOLE, Canvas

HEX_SHAPE = 256 / 222
STANDING_PART = (48 / 256, 0, 160 / 256, 156 / 222)
"""Where a thing stands on a picture that is the size of its hex."""


def draw_icon(canvas: Canvas, picture: str, box: Box, opacity: float = 1) -> None:
    """A picture with a hex's proportions is mostly margin, which is cropped."""
    width, height = canvas.sprites.natural_size(picture)
    part = STANDING_PART if abs(width / height - HEX_SHAPE) < 0.02 else WHOLE
    canvas.picture(picture, box, part=part, opacity=opacity)
