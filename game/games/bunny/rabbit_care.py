"""What real rabbits need, for the child who now wants one."""

from game.scenes.overlays.picture_page import PicturePage
from game.ui.app import App
from game.words import about as words

SECTIONS = {
    "hoppers/decor/hay_cart": words.HAY,
    "bunny/families/macaron/cheer": words.COMPANY,
    "bunny/giant/hop_2": words.SPACE,
    "bunny/farm/shield": words.VET,
    "bunny/cards/farmhouse": words.ADOPT,
}


class RabbitCare(PicturePage):
    def __init__(self, app: App) -> None:
        super().__init__(app, words.CARE_TITLE, "title/rabbit_care", words.CARE_CAPTION, SECTIONS)
