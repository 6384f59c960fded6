import pygame
import pytest

from game.ui.compositor import Stamp
from game.ui.vision import VisionFilter
from game.ui.window import Window


@pytest.fixture
def seen():
    window = Window((64, 64))

    def seen(vision, colour):
        vision_filter, surface = VisionFilter(), pygame.Surface((2, 2), pygame.SRCALPHA)
        vision_filter.change(vision)
        surface.fill(colour)
        (stamp,) = vision_filter.seen([Stamp(surface, (0, 0, 2, 2))])
        return tuple(stamp.surface.get_at((0, 0)))

    yield seen
    window.close()


@pytest.mark.parametrize("vision", ["grey", "protanopia", "deuteranopia", "tritanopia"])
def test_greys_and_transparency_stay_as_they_are(seen, vision):
    assert seen(vision, (120, 120, 120, 77)) == pytest.approx((120, 120, 120, 77), abs=1)


@pytest.mark.parametrize(
    ("vision", "colour", "expected"),
    [
        ("protanopia", "red", (94, 94, 13)),
        ("deuteranopia", "red", (147, 147, 0)),
        ("tritanopia", "blue", (0, 105, 105)),
    ],
)
def test_colours_are_mixed_in_linear_light(seen, vision, colour, expected):
    assert seen(vision, colour)[:3] == pytest.approx(expected, abs=1)
