"""The version, and who made what."""

from game import __version__
from game.assets.pack_details import details_of
from game.language import Message, tr
from game.match.games import GAMES
from game.scenes.menu_card import menu_card
from game.scenes.overlays.picture_page import PicturePage, Section
from game.ui.app import App

UNOFFICIAL = Section(
    "icon",
    Message("An unofficial table"),
    Message(
        "Harvest Table is not made or endorsed by the makers of these games. "
        "If you enjoy them here, look for the boxed games too."
    ),
)
FONTS = Section(
    "ui/icons/book",
    Message("Fonts"),
    Message("Fredoka, Nunito and Huninn, by their project authors, under the SIL Open Font License."),
)
TRANSLATIONS = Section(
    "ui/icons/globe",
    Message("Translations"),
    Message("The Chinese, Spanish and German were written and checked by language models, not by people."),
)
INSTRUMENTS = Section(
    "ui/icons/music",
    Message("Instruments"),
    Message("From the FluidR3_GM soundfont by Frank Wen and Toby Smithe, under the MIT License."),
)


class About(PicturePage):
    def __init__(self, app: App) -> None:
        games = [credit for game in GAMES if (credit := menu_card(game).credit)]
        version = tr("Version {number}", number=__version__)
        super().__init__(
            app,
            tr("About"),
            "title/logo",
            version,
            [*_pack_credits(app), UNOFFICIAL, *games, TRANSLATIONS, FONTS, INSTRUMENTS],
        )


def _pack_credits(app: App) -> list[Section]:
    details = details_of(app.pack)
    text = "\n".join(filter(None, [details.byline, details.credits]))
    return [Section("ui/icons/brush", lambda: details.title, lambda: text)] if text else []
