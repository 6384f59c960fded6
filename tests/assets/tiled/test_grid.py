import pytest

from game.assets.tiled.grid import Grid


@pytest.mark.parametrize(
    ("long", "side", "step"), [(111, 55, 83), (111, 56, 83), (110, 55, 82), (256, 128, 192)]
)
def test_cells_step_as_in_tiled(long, side, step):
    flat, pointy = Grid(long, 97, side, False, False), Grid(97, long, side, True, False)
    assert flat.corner((2, 1)) - flat.corner((0, 0)) == complex(2 * step, 96)
    assert pointy.corner((1, 2)) - pointy.corner((0, 0)) == complex(96, 2 * step)
