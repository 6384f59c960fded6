"""Bunny Farm on the menu."""

from typing import TYPE_CHECKING

from game.games.bunny.rabbit_care import RabbitCare
from game.language import Message
from game.scenes.menu_card import MenuCard, MenuPage
from game.scenes.overlays.picture_page import Section

if TYPE_CHECKING:
    from game.scenes.tutorial.lesson import Lesson

ROADSIDE = """
    bunny/farm/meadow bunny/farm/carrots bunny/cards/scarecrow bunny/families/biscuit/cheer bunny/farm/sack
    bunny/families/macaron/cheer bunny/farm/compost bunny/cards/fertilizer bunny/families/chocolate/cheer
    bunny/farm/sack bunny/families/icecream/cheer bunny/farm/carrots bunny/giant/hop_2
"""


def _lesson() -> "Lesson":
    from game.games.bunny.tutorial.lesson import LESSON

    return LESSON


CARD = MenuCard(
    blurb=Message("Seeds and dice, 2 to 4 players"),
    lesson=_lesson,
    pages=[MenuPage("rabbits", Message("Rabbit care"), "bunny/giant/portrait", RabbitCare)],
    credit=Section(
        "bunny/giant/eat_1",
        Message("Bunny Farm", renamable=False),
        Message("As far as we can tell, this is 兔兔農場, a game by 李小恩, published in Chinese."),
    ),
    roadside=ROADSIDE.split(),
    mascot="bunny/giant/eat_1",
)
