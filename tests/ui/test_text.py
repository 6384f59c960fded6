import pygame
import pytest

from game.ui import fonts
from game.ui.box import Box
from game.ui.line_breaks import unbreakable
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


def ink_of(canvas, text, style=NAME):
    canvas.text(text, Box(0, 0, 200, 30), style, halo="paper")
    return pygame.image.tobytes(canvas.stamps[-1].surface, "RGBA")


@pytest.mark.parametrize("style", [NAME, HEADING])
@pytest.mark.parametrize("letter", "ЖаёßñőŁğệ’×")
def test_a_letter_that_a_font_has_is_drawn_as_itself(canvas, letter, style):
    drawn = ink_of(canvas, letter, style)
    assert any(drawn[3::4])
    assert drawn not in [ink_of(canvas, "?", face) for face in (style, style._replace(face="strong"))]


@pytest.mark.parametrize(
    ("name", "shown"), [("🐸", "?"), ("Al אב", "Al ??"), ("a\0b", "ab"), ("a\u200b\ud800", "a")]
)
def test_a_letter_that_no_font_has_becomes_a_question_mark_and_a_control_code_nothing(canvas, name, shown):
    assert ink_of(canvas, name) == ink_of(canvas, shown) != ink_of(canvas, "other")


@pytest.mark.parametrize("name", ["\u200b", "\u0301"])
def test_a_name_of_no_width_still_takes_a_place(canvas, name):
    assert ink_of(canvas, name)


def test_a_heading_falls_back_to_the_wider_font_for_cyrillic(canvas):
    typesetter = canvas.materials.typesetter
    assert typesetter.width("Жанна", "title", 20) == typesetter.width("Жанна", "strong", 20)


@pytest.mark.parametrize("name", ["兔兔", "さくら", "陽葵"])
def test_chinese_and_japanese_are_drawn_by_our_own_fonts(canvas, name, monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM_FONTS", ())
    assert all(canvas.materials.typesetter.can_draw(letter, "title") for letter in name)
    assert ink_of(canvas, name) != ink_of(canvas, "?" * len(name))


def test_letters_keep_their_font_and_place_beside_those_of_another(canvas):
    alone, mixed = (
        canvas.materials.typesetter.render(text, "title", 40, "red", 999) for text in ("Al", "Al兔")
    )
    ink = alone.get_bounding_rect()
    assert mixed.subsurface(0, 0, alone.width, mixed.height).get_bounding_rect() == ink
    rabbit = mixed.subsurface(alone.width, 0, 40, mixed.height).get_bounding_rect()
    assert abs(rabbit.centery - ink.centery) <= 2


@pytest.mark.parametrize("width", range(64, 160, 8))
def test_chinese_breaks_between_characters_but_never_strands_punctuation(canvas, width):
    text = "輪到Poppy了，請擲骰子（兩顆）。「巨兔」吃掉 12 顆種子！"
    lines = canvas.materials.typesetter.wrap(text, "body", 16, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(canvas.materials.typesetter.width(line, "body", 16) <= width for line in lines)
    assert not any(line[0] in "，。）」！2o" or line[-1] in "（「2" for line in lines)


@pytest.mark.parametrize(
    ("text", "stretches"),
    [
        ("ein 2-Sterne-Restaurant", ["ein ", "2-Sterne-", "Restaurant"]),
        ("two-star shop", ["two-star ", "shop"]),
        ("在第 2 天種種子。", ["在", "第 2 天", "種", "種子。"]),
    ],
)
def test_what_belongs_together_stays_on_one_line(text, stretches):
    assert unbreakable(text) == stretches


def test_a_long_word_is_narrowed_and_not_broken(canvas):
    canvas.paragraph("Die Konservenfabrik", Box(0, 0, 100, 60))
    assert len(canvas.stamps) == 2
    assert all(stamp.rect[2] <= 101 for stamp in canvas.stamps)
    assert not canvas.materials.cut_short
