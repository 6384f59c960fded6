"""The picture of how the winner won."""

from game.match.match import Match
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas


class Keepsake:
    """A game that has a better one than the trophy overrides `title` and `draw`."""

    def __init__(self, app: App, match: Match, winner: int) -> None:
        self.match = match
        self.winner = winner
        self.seat = match.seats[winner]

    def title(self) -> str:
        return self.seat.name

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("ceremony/trophy", box.inset(24))

    def animate(self, canvas: Canvas, box: Box, clock: float) -> None:
        """Whatever moves, over the rest."""
