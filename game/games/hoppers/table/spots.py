"""Where things stand on a hex, in radii from its centre."""

from game.games.hoppers.pieces.projection import Projection
from game.rules.hexes import Hex
from game.ui.box import Box, Point

RIDER_SIZE = 0.92
TOKEN_SIZE = 0.4
TOKEN_ROW_WIDTH = 1.3


def rider_box(projection: Projection, place: Hex) -> Box:
    size = RIDER_SIZE * projection.radius
    return Box.standing_on(projection.near(place, -0.52, 0.27), size, size)


def basket_point(projection: Projection, place: Hex) -> Point:
    return rider_box(projection, place).at(0.6, 0.45)


def token_boxes(projection: Projection, place: Hex, count: int) -> list[Box]:
    """A row under the building, clear of the next hex's rider. Tokens overlap only if they must."""
    step = min(TOKEN_SIZE, (TOKEN_ROW_WIDTH - TOKEN_SIZE / 2) / max(1, count - 1))
    width = step * (count - 1)
    left = min(0.26, 0.38 - width / 2) - width / 2
    down = 0.866 * projection.tilt - 0.22
    size = TOKEN_SIZE * projection.radius
    return [Box.around(projection.near(place, left + step * index, down), size) for index in range(count)]


def badge_point(projection: Projection, place: Hex) -> Point:
    return projection.near(place, 0.62, -0.4)
