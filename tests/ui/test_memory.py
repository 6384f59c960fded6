import sys
import time

import pytest

from game.ui.memory import SPARE_SHEETS, Sheets

WINDOW = 1920, 1080


def taken(sheets, size, **options):
    while sheets.is_on_its_way(size):
        time.sleep(0.001)
    return sheets.take(size, **options)


@pytest.mark.parametrize("size", [(10, 10), (1501, 703), WINDOW, (2400, 1400)])
def test_every_sheet_is_blank_and_its_own_whatever_its_size(size):
    sheets, corner, kept = Sheets(), (size[0] - 1, size[1] - 1), []
    sheets.fit(WINDOW)
    for level in range(SPARE_SHEETS + 2):
        kept.append(surface := taken(sheets, size))
        assert (surface.size, surface.get_at(corner)) == (size, (0, 0, 0, 0))
        surface.fill((level, 0, 0))
    assert [surface.get_at(corner).r for surface in kept] == list(range(SPARE_SHEETS + 2))
    assert taken(sheets, size, opaque=True).get_at(corner) == (0, 0, 0, 255)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps spare sheets")
def test_the_spare_sheets_follow_a_window_that_grows():
    sheets = Sheets()
    for window in (WINDOW, (2560, 1440)):
        sheets.fit(window)
        assert taken(sheets, window, opaque=True).get_masks()[3], "a plain opaque surface has no alpha"
