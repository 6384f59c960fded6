import pygame
import pytest

from game.assets.pack import Pack
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.materials import Materials
from game.ui.screen import SETTLE_SECONDS, Screen


class PlainWindow:
    """A Mac's has an alpha channel, and others have none."""

    scale = 1

    def __init__(self, flags):
        self.surface = pygame.Surface((64, 36), flags)
        self.laid_out_for = self.surface.size

    def flip(self):
        pass


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_a_resize_never_shows_black(flags):
    window, materials = PlainWindow(flags), Materials(Pack(), blocking=True)
    screen = Screen(window, materials)

    def frame(seconds):
        screen.follow_resize(seconds)
        if not screen.resizing:
            canvas = Canvas(materials, 1, Box(0, 0, *window.laid_out_for))
            canvas.wash(canvas.area, "gold")
            screen.present(canvas, 0.01)
        return window.surface.get_at((5, 5))

    gold = frame(0)
    window.surface = pygame.Surface((100, 50), flags)
    for seconds in (0, SETTLE_SECONDS / 2, SETTLE_SECONDS, 0):
        assert tuple(frame(seconds)) == pytest.approx(tuple(gold), abs=2)
    assert window.laid_out_for == (100, 50)
