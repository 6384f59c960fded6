"""The version, and who made what."""

from game import __version__
from game.scenes.overlays.picture_page import PicturePage
from game.ui.app import App
from game.words import about as words
from game.words.menu import ABOUT

SECTIONS = {
    "icon": words.UNOFFICIAL,
    "hoppers/couriers/pip/ride_1": words.HOPPERS,
    "bunny/giant/eat_1": words.BUNNY,
    "ui/icons/book": words.FONTS,
    "hoppers/decor/festival_drum": words.SOUNDS,
}


class About(PicturePage):
    def __init__(self, app: App) -> None:
        super().__init__(app, ABOUT, "title/logo", words.version(__version__), SECTIONS)
