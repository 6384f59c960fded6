import pygame
import pytest

from game.assets.pack import Pack
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.materials import Materials


@pytest.fixture
def canvas():
    pygame.display.init()
    window = pygame.Window(size=(400, 300))
    window.get_surface()
    yield Canvas(Materials(Pack(), blocking=True), 1, Box(0, 0, 400, 300))
    window.destroy()
