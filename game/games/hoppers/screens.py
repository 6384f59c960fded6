"""What Harvest Hoppers brings to the screen."""

from game.games.hoppers.table.view import HoppersView
from game.scenes.screens import Screens

SCREENS = Screens(table=HoppersView)
