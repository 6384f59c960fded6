"""The winner's route through the town, ridden once more."""

from functools import cache
from itertools import pairwise

from game.games.hoppers.pieces.couriers import character_art, riding_frame
from game.games.hoppers.pieces.town import load_town
from game.language import tr
from game.match.match import Match
from game.rules.hoppers.events import Delivered, Moved
from game.rules.hoppers.setup import HoppersSetup
from game.scenes.scoring.keepsake import Keepsake
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.motion import between

SPACES_A_SECOND = 2


class Route(Keepsake):
    def __init__(self, app: App, match: Match, winner: int) -> None:
        super().__init__(app, match, winner)
        assert isinstance(match.setup, HoppersSetup)
        self._town = load_town(app.pack, match.setup.town, match.boards, None, app.say)
        events = [event for step in match.steps for event in step.events]
        moves = [event for event in events if isinstance(event, Moved) and event.seat == winner]
        self._legs = [leg for move in moves for leg in pairwise(move.path)]
        self._served = {
            event.place for event in events if isinstance(event, Delivered) and event.seat == winner
        }
        self._fitted = cache(self._town.fitted)

    def title(self) -> str:
        return tr("{name}’s route", name=self.seat.name)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.stamp(canvas.composed(self, (box.w, box.h), self._draw_map, corner=12), box.centre)

    def animate(self, canvas: Canvas, box: Box, clock: float) -> None:
        if not self._legs:
            return
        projection = self._fitted(Box(0, 0, box.w, box.h))
        leg, along = divmod(clock * SPACES_A_SECOND, 1)
        start, end = map(projection.centre, self._legs[int(leg) % len(self._legs)])
        size = max(48, projection.radius * 1.8)
        rider = Box.around(between(start, end, along), size).moved(box.x, box.y - size * 0.3)
        canvas.picture(riding_frame(self.seat.character, 0), rider, mirrored=end[0] < start[0], halo=True)

    def _draw_map(self, canvas: Canvas) -> None:
        projection = self._fitted(canvas.area)
        canvas.picture("hoppers/countryside/meadow", canvas.area, fit="cover")
        self._town.draw_land(canvas, projection, calm=True)
        self._town.draw_buildings(canvas, projection)
        canvas.wash(canvas.area, "paper", opacity=0.3)
        for colour, width in ("ink", 9), (canvas.theme.players.get(self.seat.character, "gold"), 5):
            for leg in self._legs:
                canvas.plot([projection.centre(place) for place in leg], colour, width)
        for place in self._served:
            spot = Box.around(projection.centre(place), projection.radius * 0.95)
            canvas.picture(character_art(self.seat.character, "vegetable"), spot, halo=True)
