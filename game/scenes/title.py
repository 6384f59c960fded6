"""The living picture behind the menu."""

from game.ui.box import Box
from game.ui.canvas import Canvas

BACKDROP = "title/backdrop"
ANCHOR = 0.5, 0.9
"""A very wide window loses sky, not the lane."""

# As fractions of the backdrop.
WINDMILL_HUB = 250 / 1600, 330 / 900
CLOUD_HEIGHTS = 0.06, 0.135, 0.09


def draw_title_backdrop(canvas: Canvas, clock: float = 0) -> None:
    view = canvas.backdrop(BACKDROP, ANCHOR)
    canvas.picture(
        "title/sails", Box.around(view.at(*WINDMILL_HUB), view.w * 0.15), degrees=2 * round(clock * 9 % 45)
    )


def draw_title_life(canvas: Canvas, clock: float) -> Box:
    """Returns where the backdrop lies."""
    draw_title_backdrop(canvas, clock)
    view = canvas.placed(BACKDROP, canvas.area, "cover", ANCHOR)
    for index, height in enumerate(CLOUD_HEIGHTS):
        across = (clock * (0.005 + index * 0.002) + 0.17 + index * 0.35) % 1.2 - 0.1
        canvas.picture(
            f"title/cloud_{index + 1}", Box.around(view.at(across, height), view.w * 0.14, view.w * 0.06)
        )
    for index in range(3):
        across = (clock * 0.03 + 0.85 - index * 0.025) % 1.4 - 0.2
        wings = int(clock * 4 + index) % 2 + 1
        canvas.picture(
            f"title/bird_{wings}", Box.around(view.at(across, 0.17 + index % 2 * 0.03), view.w * 0.026)
        )
    return view
