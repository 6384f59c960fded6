"""Harvest Hoppers on the menu."""

from typing import TYPE_CHECKING

from game.games.hoppers.pieces.countryside import LEAVES
from game.games.hoppers.pieces.couriers import character_art, riding_frame
from game.language import Message
from game.rules.hoppers.couriers import COURIERS
from game.scenes.menu_card import MenuCard
from game.scenes.overlays.picture_page import Section
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.effects import drift

if TYPE_CHECKING:
    from game.scenes.tutorial.lesson import Lesson

LANE = 838 / 900
"""How far down the backdrop it runs."""
ROADSIDE = """
    countryside/meadow countryside/tree_1 decor/apple_basket decor/windmill countryside/tree_3
    countryside/sheep decor/lighthouse countryside/tree_5 decor/toadstool_house
    decor/lantern_pavilion countryside/pumpkins decor/beehive countryside/tree_2
"""


def _lesson() -> "Lesson":
    from game.games.hoppers.tutorial.lesson import LESSON

    return LESSON


def _draw_riders(canvas: Canvas, view: Box, clock: float) -> None:
    for index, courier in enumerate(COURIERS):
        across = (clock * 0.04 + index * 0.2 + 0.05 * (index % 2)) % 1.2 - 0.1
        rider = Box.standing_on(view.at(across, LANE + 0.004 * (index % 3)), view.w * 0.075, view.w * 0.075)
        canvas.picture(riding_frame(courier, int(clock * 8) + index), rider)
    drift(canvas, LEAVES, canvas.area, clock, 8, 22)


CARD = MenuCard(
    blurb=Message("Frog couriers, 2 to 6 players"),
    lesson=_lesson,
    credit=Section(
        riding_frame("pip", 0),
        Message("Harvest Hoppers", renamable=False),
        Message("A game by Joel Sparks, published by Snowbright Studio.", renamable=False),
    ),
    mascot=character_art("pip", "rest"),
    roadside=[f"hoppers/{name}" for name in ROADSIDE.split()],
    title_life=_draw_riders,
)
