import pytest

from game.ui.box import Box
from game.ui.text import HEADING, NAME


def test_text_shrinks_to_fit_its_box(canvas):
    canvas.text("Harvest Hoppers", Box(0, 0, 130, 30), HEADING)
    assert canvas.stamps[0].rect[2] <= 131
    assert not canvas.materials.cut_short


def test_text_that_cannot_fit_at_the_smallest_size_is_cut_short_and_noted(canvas):
    canvas.text("Harvest Hoppers", Box(0, 0, 50, 30), HEADING)
    assert canvas.stamps[0].rect[2] <= 51
    assert canvas.materials.cut_short == {"Harvest Hoppers"}


def test_a_path_longer_than_a_line_is_wrapped_whole(canvas):
    path = "/a/very/long/folder/name/" * 4
    lines = canvas.materials.typesetter.wrap(path, "body", 16, 120)
    assert "".join(lines) == path
    assert all(canvas.materials.typesetter.width(line, "body", 16) <= 120 for line in lines)


@pytest.mark.parametrize("name", ["\u200b", "\u0301", "🐸", "兔兔", "Жанна", "a\0b", "\ud800"])
def test_any_name_can_be_drawn(canvas, name):
    canvas.text(name, Box(0, 0, 200, 30), NAME, halo="paper")
    assert canvas.stamps[0].rect[2] > 0


def test_a_heading_falls_back_to_the_wider_font_for_cyrillic(canvas):
    typesetter = canvas.materials.typesetter
    assert typesetter.width("Жанна", "title", 20) == typesetter.width("Жанна", "strong", 20)
