import pygame
import pytest

from game.assets.pack import Pack
from game.ui import turns
from game.ui.compositor import Stamp
from game.ui.palette import STAMPS_AT_ONCE, Palette
from game.ui.turns import TurnOver

SIZE = 8, 8


@pytest.fixture
def palette(monkeypatch):
    """Past its patient first frame, and with turns that are over at once."""
    monkeypatch.setattr(turns, "TURN_SECONDS", 1e-9)
    palette = Palette(Pack())
    palette.begin_frame()
    yield palette
    palette.sprites.close()


def test_painting_that_is_cut_short_goes_on_and_paints_no_stamp_twice(palette):
    haze = pygame.Surface(SIZE, pygame.SRCALPHA)
    haze.fill((255, 255, 255, 4))
    stamps = [Stamp(haze, (0, 0, *SIZE))] * (3 * STAMPS_AT_ONCE)
    at_once = palette.flattened(stamps, SIZE, opaque=True)
    for _ in range(2):
        palette.begin_frame(unseen=True)
        with pytest.raises(TurnOver):
            palette.flattened(stamps, SIZE, opaque=True)
    palette.begin_frame(unseen=True)
    assert palette.flattened(stamps, SIZE, opaque=True).get_at((0, 0)) == at_once.get_at((0, 0))


def test_a_picture_with_stand_ins_stays_on_show_until_all_of_its_successor_is_made(palette, monkeypatch):
    def whole():
        for side in (8, 9, 10):
            palette.sprite("ui/disc", (side, side))
        return pygame.Surface(SIZE)

    with monkeypatch.context() as waiting:
        waiting.setattr(palette.sprites, "load", lambda picture, size: None)
        rough = palette.surface("whole", whole)
    still_rough = []
    while not palette.complete:
        palette.begin_frame()
        still_rough.append(palette.surface("whole", whole) is rough)
        assert len(still_rough) < 20
    assert still_rough[:3] == [True] * 3
    assert not still_rough[-1]
