"""What Bunny Farm brings to the screen."""

from game.games.bunny.table.view import BunnyView
from game.scenes.screens import Screens

SCREENS = Screens(table=BunnyView)
