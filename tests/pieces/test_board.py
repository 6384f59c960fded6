"""Our drawing of an unturned board, against Tiled's own. After repainting Mill Row, make its picture again:

QT_QPA_PLATFORM=offscreen tmxrasterizer maps/mill_row.tmx tests/pieces/fixtures/mill_row.png
"""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.assets.pack import Pack, default_folder
from game.games.hoppers.boards.reading import read_neighborhood
from game.games.hoppers.pieces.board import draw_ground, draw_props, draw_upright
from game.games.hoppers.pieces.projection import Projection
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.materials import Materials
from game.ui.window import Window

RADIUS = 128
MIDDLE = 512, 555
"""The centre of hex 2,1 in Tiled's picture. Its rows are 222 pixels apart, and a regular hex's 221.7."""
CLEARLY = 48


@pytest.fixture
def materials():
    window, materials = Window((64, 64)), Materials(Pack(), blocking=True)
    yield materials
    materials.sprites.close()
    window.close()


def drawn(materials, board, size):
    canvas = Canvas(materials, 1, Box(0, 0, *size))
    x, y = Projection((0, 0), RADIUS).centre((2, 1))
    projection = Projection((MIDDLE[0] - x, MIDDLE[1] - y), RADIUS, tilt=1)
    canvas.wash(canvas.area, "#ffffff")
    draw_ground(canvas, board.ground, projection)
    draw_props(canvas, board.props, projection)
    for place, plot in board.plots.items():
        draw_upright(canvas, plot.building, projection.cell(place))
    return canvas.flattened(opaque=True)


def difference(ours, picture):
    """The share of Tiled's painted pixels that clearly differ, and how many 3 x 3 squares do throughout."""
    theirs = pygame.Surface(picture.size)
    theirs.fill("white")
    theirs.blit(picture)
    different = pygame.mask.from_threshold(ours, "black", (CLEARLY, CLEARLY, CLEARLY, 255), theirs)
    different.invert()
    squares = different
    for shift in [(x, y) for x in range(3) for y in range(3)]:
        squares = squares.overlap_mask(different, shift)
    return different.count() / pygame.mask.from_surface(picture).count(), squares.count()


def test_an_unturned_board_is_drawn_as_tmxrasterizer_draws_it(materials):
    picture = pygame.image.load(Path(__file__).with_name("fixtures") / "mill_row.png")
    board = read_neighborhood(default_folder() / "maps/mill_row.tmx", Pack())
    share, squares = difference(drawn(materials, board, picture.size), picture)
    assert share < 0.002
    assert squares == 0
    lacking_one_prop = replace(board, props=board.props[1:])
    assert difference(drawn(materials, lacking_one_prop, picture.size), picture)[1] > 0
