"""The neighborhoods and the pond, cut along the sides of their hexes so that they fit together."""

from collections.abc import Collection, Sequence
from functools import partial

from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import POND, Town
from game.games.hoppers.words.names import kind_name
from game.rules.hexes import Hex, neighbors, plane_point
from game.rules.hoppers.layout import lay_out, shape_of
from game.studio.printing.lettering import write
from game.studio.printing.sheets import ROOM, Piece
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.motion import between

HEX_RADIUS = 36


def board_pieces(board: Neighborhood) -> list[Piece]:
    """A board that is larger than a page comes in several, so that hexes are always of one size."""
    pieces, left = [], list(shape_of(board.plots))
    while left:
        places = _pageful(left)
        left = [place for place in left if place not in places]
        projection, size, outline = _shape(places)
        draw = partial(_draw_board, board, places, projection)
        pieces.append(Piece(size, draw, board.colour, outline, name=board.id))
    return pieces


def _pageful(places: Sequence[Hex]) -> list[Hex]:
    """The first, and as many joined to it as fit on a page."""
    taken = [places[0]]
    for place in taken:
        for each in neighbors(place):
            _, (w, h) = Projection.around([*taken, each], HEX_RADIUS)
            if each in places and each not in taken and w <= ROOM.w and h <= ROOM.h:
                taken.append(each)
    return sorted(taken)


def pond_piece() -> Piece:
    projection, size, outline = _shape([POND])
    return Piece(size, partial(_draw_pond, projection), "grass", outline)


def _shape(places: Collection[Hex]) -> tuple[Projection, Point, tuple[Point, ...]]:
    """Where the hexes lie on a piece that just holds them, its size, and its outline."""
    projection, size = Projection.around(places, HEX_RADIUS)
    # A corner is where three hexes meet. Each outer side leads from one to the next, clockwise.
    onward = {}
    for place in places:
        around = neighbors(place)
        for side, beyond in enumerate(around):
            if beyond not in places:
                start = frozenset((place, beyond, around[side - 1]))
                onward[start] = frozenset((place, beyond, around[(side + 1) % len(around)]))
    corner, outline = min(onward, key=sorted), []  # The leftmost, and so never on the edge of a hole.
    while corner in onward:
        xs, ys = zip(*map(projection.centre, sorted(corner)), strict=True)
        outline.append((sum(xs) / 3, sum(ys) / 3))
        corner = onward.pop(corner)
    return projection, size, tuple(outline)


def _draw_pond(projection: Projection, canvas: Canvas) -> None:
    """A die face on each side shows which way that roll of the Bell pushes."""
    canvas.picture("hoppers/countryside/pond", canvas.area, fit="stretch")
    for face, beyond in enumerate(neighbors(POND), 1):
        spot = between(projection.centre(POND), projection.centre(beyond), 0.41)
        canvas.picture(f"dice/face_{face}", Box.around(spot, 7))


def _draw_board(board: Neighborhood, places: Sequence[Hex], projection: Projection, canvas: Canvas) -> None:
    town = Town(lay_out([board.kinds]), [board])
    town.draw_land(canvas, projection)
    town.draw_buildings(canvas, projection)
    for place, plot in board.plots.items():
        label = Box.around(projection.near(place, 0, 0.43), HEX_RADIUS * 1.1, 3.8)
        write(canvas, kind_name(plot.kind), label, halo="paper")
    lowest = max(places, key=lambda place: plane_point(place)[1])
    sign = Box.around(projection.near(lowest, 0, 0.66), HEX_RADIUS * 0.94, 8)
    canvas.frame("ui/pill", sign, corner=3.5, tint="paper")
    write(canvas, board.name, sign.inset(2, 1.7))
