"""A picture of one neighborhood by itself."""

from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import MOST_TILT, Town
from game.rules.hoppers.setup import Space
from game.ui.box import Box
from game.ui.canvas import Canvas

RADII_ACROSS, RADII_DOWN = 7.6, 7.2


def alone(board: Neighborhood) -> Town:
    return Town([Space(place, kind, 0) for place, kind in board.kinds.items()], [board])


def draw_alone(canvas: Canvas, box: Box, town: Town, turns: int) -> None:
    def draw(inner: Canvas) -> None:
        radius = min(box.w / RADII_ACROSS, box.h / RADII_DOWN / MOST_TILT)
        projection = Projection.within(inner.area.inset(6), town.spaces, radius, MOST_TILT, turns)
        inner.picture("hoppers/countryside/meadow", inner.area, fit="cover")
        town.draw_land(inner, projection)
        town.draw_buildings(inner, projection)

    canvas.stamp(canvas.composed((town, turns), (box.w, box.h), draw, corner=12), box.centre)
