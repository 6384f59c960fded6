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
        projection = Projection((0, 0), radius, MOST_TILT, turns)
        xs, ys = zip(*map(projection.centre, town.spaces), strict=True)
        origin = (box.w - min(xs) - max(xs)) / 2, (box.h - min(ys) - max(ys)) / 2
        inner.picture("hoppers/countryside/meadow", inner.area, fit="cover")
        town.draw_land(inner, projection._replace(origin=origin))
        town.draw_buildings(inner, projection._replace(origin=origin))

    canvas.stamp(canvas.composed((town, turns), (box.w, box.h), draw, corner=12), box.centre)
