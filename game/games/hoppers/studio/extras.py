"""What Harvest Hoppers adds to the Studio's screen."""

from game.games.hoppers.pieces.couriers import RIDING_FRAMES, riding_frame
from game.games.hoppers.studio.boards_page import BoardsPage
from game.language import tr
from game.match.games import Game
from game.scenes.studio.extras import Extras, Figure


class HoppersExtras(Extras):
    pages = (BoardsPage,)
    cover_ground = "hoppers/countryside/meadow"
    cover = (
        Figure("hoppers/countryside/tree_1", 0.1, 0.62, 0.56),
        Figure("hoppers/countryside/tree_3", 0.9, 0.56, 0.5),
        Figure("hoppers/buildings/bakery", 0.6, 0.92, 0.86),
        Figure("hoppers/countryside/haystack", 0.88, 0.95, 0.33),
        Figure("hoppers/couriers/pip/stand", 0.28, 0.95, 0.56),
    )
    rider = tuple(riding_frame("pip", frame) for frame in range(RIDING_FRAMES))

    def crowded_table(self, game: Game) -> tuple[str, str]:
        return tr("Crowded town"), "bicycle"
