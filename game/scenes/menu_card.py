"""What a game brings to the menu. It loads at launch, unlike the game's `Screens`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.language import Message
from game.match.games import GAMES
from game.scenes.overlays.picture_page import Section
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.scenes.tutorial.lesson import Lesson


class MenuPage(NamedTuple):
    """A button at the foot of the menu."""

    id: str
    label: Message
    icon: str
    scene: Callable[[App], Scene]


@dataclass(frozen=True, kw_only=True)
class MenuCard:
    blurb: Message | None = None
    """Under its title."""
    lesson: "Callable[[], Lesson] | None" = None
    """Loads its tutorial."""
    pages: Sequence[MenuPage] = ()
    credit: Section | None = None
    """For the About page."""
    mascot: str = "title/logo"
    """A picture for a page that would otherwise be empty."""
    roadside: Sequence[str] = ("title/backdrop",)
    """The ground under its road of challenges, and then the pictures that stand along it."""
    title_life: Callable[[Canvas, Box, float], None] | None = None
    """Draws what moves behind the menu, given the backdrop's box and the time."""


def menu_card(game: str) -> MenuCard:
    return GAMES[game].menu_card or MenuCard()
