"""Fits and animations, as the one reading of pictures gives them."""

from concurrent.futures import Future

import pygame
import pytest

from game.assets import frames
from game.assets.fit import NO_FIT, Fit, read_fit, write_fit
from game.assets.pack import Pack, fit_path
from game.assets.paper import lifted
from game.assets.picture_worker import PictureWorker
from game.assets.sprites import Sprites
from game.games.bunny.pieces.cards import draw_card
from game.games.bunny.pieces.own_art import crop_art
from game.rules.bunny.cards import Card, CardNumbers
from game.studio.auto_fit import fit_by_itself
from game.studio.catalogue import catalogue
from game.studio.check.run import check
from game.studio.printing.pdf import Booklet, drawn
from game.studio.printing.sheets import Piece, Sheet
from game.ui.materials import Materials
from tests.assets.drawings import BLUE, CLEAR, GREEN, RED, flag, photo, plain, saved, strip

CAFE, CHURCH, RIDE = "hoppers/buildings/cafe", "bunny/cards/church", "hoppers/couriers/pip/ride"
TRIMMED = "trim = [0, 0, 0.5, 0.5]\n"


@pytest.fixture(autouse=True)
def drawn_in_this_process(monkeypatch):
    def order(worker, mipmap, sides):
        mipmap.keep(mipmap.draw(sides))
        (done := Future()).set_result(None)
        return done

    monkeypatch.setattr(PictureWorker, "order", order)


def sprites_of(root):
    return Sprites(Pack(root), blocking=True)


def colour(surface, x=0.5, y=0.5):
    pixel = surface.get_at((int(surface.width * x), int(surface.height * y)))
    if pixel.a < 5:
        return CLEAR
    return next(
        (each for each in (RED, GREEN, BLUE) if pygame.Vector3(each[:3]).distance_to(pixel[:3]) < 9), pixel
    )


def colour_at_time(sprites, name, seconds):
    sprites.clock = seconds
    return colour(sprites.load(name, (32, 32), frame=sprites.frame_now(name)))


@pytest.mark.parametrize(
    ("fit", "corners"),
    [
        ("", [RED, CLEAR, CLEAR, CLEAR]),
        (TRIMMED, [RED, BLUE, RED, BLUE]),
        (TRIMMED + "mirror = true", [BLUE, RED, BLUE, RED]),
        (TRIMMED + "turn = 90", [RED, RED, BLUE, BLUE]),
        (TRIMMED + "scale = 0.5\nmove = [0.25, 0.25]", [CLEAR, CLEAR, CLEAR, BLUE]),
        (TRIMMED + "canvas = [300, 100]\nmove = [-0.333, 0]", [RED, CLEAR, RED, CLEAR]),
    ],
)
def test_a_fit_trims_mirrors_turns_scales_and_moves(tmp_path, fit, corners):
    saved(flag(), tmp_path, f"{CAFE}.png", fit)
    shown = sprites_of(tmp_path).load(CAFE, (100, 100))
    assert [colour(shown, x, y) for y in (0.1, 0.9) for x in (0.1, 0.9)] == corners


def test_a_fit_is_written_as_only_what_differs(tmp_path):
    path = saved(flag(), tmp_path, f"{CAFE}.png")
    write_fit(path, fit := Fit(scale=0.5, move=(0.25, 0), frame=False))
    assert fit_path(path).read_text() == "scale = 0.5\nmove = [0.25, 0]\nframe = false\n"
    assert read_fit(path) == fit
    write_fit(path, NO_FIT)
    assert not fit_path(path).exists()


@pytest.mark.parametrize(
    ("fit", "cause"),
    [
        ("sclae = 2", "scale"),
        ("scale = 0", "0.1"),
        ("turn = nan", "turn"),
        ("trim = [1, 0, 0, 1]", "leaves nothing"),
    ],
)
def test_a_bad_fit_is_named_by_a_check_and_by_the_gallerys_reading(tmp_path, fit, cause):
    path = saved(flag(), tmp_path, f"{CAFE}.png", fit)
    (mistake,) = check([tmp_path], Pack()).mistakes
    assert "cafe.png.fit.toml" in mistake
    assert cause in mistake.partition("fit.toml")[2]
    assert sprites_of(tmp_path).flaws(path) == [mistake]


@pytest.mark.parametrize("side", [50, 333, 1000])
def test_pixel_art_is_crisp_at_any_size_only_with_a_fit(tmp_path, side):
    art = plain(RED, (2, 2))
    art.paste(BLUE, (1, 0, 2, 2))
    saved(art, tmp_path, f"{CAFE}.png", "pixels = true")
    saved(art, tmp_path, f"{CHURCH}.png")
    sprites = sprites_of(tmp_path)

    def blurred(name):
        shown = sprites.load(name, (side, side))
        return sum(colour(shown, x / side) not in (RED, BLUE) for x in range(side))

    assert blurred(CAFE) <= 2
    assert blurred(CHURCH) > side / 3


def test_a_tile_from_a_sheet_of_pixel_art_is_crisp(tmp_path):
    sheet = saved(strip([RED, BLUE, GREEN]), tmp_path, "tiles.png", "pixels = true")
    tile = Piece((40, 40), lambda canvas: canvas.picture(sheet, canvas.area, part=(1 / 3, 0, 1 / 3, 1)))
    shown = drawn(tile, Materials(Pack(), blocking=True), 4)
    assert sum(colour(shown, x / 160) == BLUE for x in range(160)) in (98, 99, 100)


def test_only_a_piece_with_pixel_art_is_printed_without_loss(tmp_path):
    saved(plain(RED), tmp_path, f"{CAFE}.png", "pixels = true")
    booklet = Booklet(Materials(Pack(tmp_path), blocking=True), "a4", "")
    pieces = [
        Piece((20, 20), lambda canvas, name=name: canvas.picture(name, canvas.area), "paper")
        for name in (CAFE, CHURCH, CHURCH)
    ]
    (sheet := Sheet("", "")).add_block(pieces)
    booklet.add(sheet)
    assert booklet.finished().count(b"/DCTDecode") == 2


def test_a_drawing_is_lifted_with_its_white_and_without_table_shadow_or_dirt():
    drawing = lifted(photo().convert("RGBA"), 2)
    assert drawing.getbbox() == pytest.approx((90, 120, 210, 282), abs=4)
    for wall in (115, 200), (150, 230), (190, 270):
        assert min(drawing.getpixel(wall)) > 230
    assert drawing.getpixel((100, 130))[3] == 0


@pytest.mark.parametrize("size", [(1, 130), (130, 1), (40, 40)])
def test_with_no_drawing_to_lift_a_picture_stays_as_it_is(size):
    assert lifted(plain("white", size), 2) == plain("white", size)


@pytest.mark.parametrize(("suffix", "how"), [("gif", {}), ("png", {}), ("webp", {"lossless": True})])
def test_an_animated_file_keeps_its_own_timing(tmp_path, suffix, how):
    rest = [plain(GREEN), plain(BLUE)]
    saved(
        plain(RED),
        tmp_path,
        f"{RIDE}.{suffix}",
        save_all=True,
        append_images=rest,
        duration=[100, 500, 200],
        **how,
    )
    for sprites in sprites_of(tmp_path), sprites_of(tmp_path):  # The second goes by the cache.
        seen = [colour_at_time(sprites, f"{RIDE}_2", at) for at in (0.05, 0.15, 0.55, 0.7, 0.85)]
        assert seen == [RED, GREEN, GREEN, BLUE, RED]


def test_the_game_steps_through_a_strip_as_long_as_its_own_and_plays_any_other(tmp_path):
    saved(strip([RED, GREEN, BLUE, RED]), tmp_path, f"{RIDE}.png", "strip = 4")
    saved(strip([RED, GREEN, BLUE]), tmp_path, f"{CAFE}.png", "strip = 3\nfps = 1")
    sprites = sprites_of(tmp_path)
    assert [colour(sprites.load(f"{RIDE}_{n}", (32, 32))) for n in (1, 2, 3)] == [RED, GREEN, BLUE]
    assert not sprites.loops(f"{RIDE}_1")
    assert [colour_at_time(sprites, CAFE, at) for at in (0.5, 1.5, 2.5)] == [RED, GREEN, BLUE]


@pytest.mark.parametrize(("name", "shown"), [(RIDE, f"{RIDE}_3"), (CAFE, CAFE)])
def test_any_number_of_numbered_frames_are_one_picture_with_one_fit(tmp_path, name, shown):
    for number in range(1, 12):
        frame = plain(RED, (16, 8))
        frame.paste(BLUE if number == 10 else GREEN, (8, 0, 16, 8))
        saved(frame, tmp_path, f"{name}_{number}.png", "trim = [0.5, 0, 1, 1]\nfps = 1" * (number == 1))
    sprites = sprites_of(tmp_path)
    assert [colour_at_time(sprites, shown, at) for at in (1.5, 9.5, 10.5)] == [GREEN, BLUE, GREEN]
    assert check([tmp_path], Pack()).warnings == []
    assert catalogue(Pack(tmp_path)) == catalogue(Pack())


def test_numbered_files_that_repaint_the_defaults_stay_apart(tmp_path):
    for name in RIDE, "hoppers/countryside/tree":
        saved(plain(RED), tmp_path, f"{name}_1.png", "mirror = true" * (name != RIDE))
        second = saved(plain(BLUE), tmp_path, f"{name}_2.png")
        assert Pack(tmp_path).picture(f"{name}_2") == second
        assert Pack(tmp_path).picture(f"{name}_3") == Pack().picture(f"{name}_3")


@pytest.mark.parametrize(("limit", "value"), [("MAX_FRAMES", 2), ("MAX_MEGAPIXELS", 0.0001)])
def test_past_a_limit_an_animation_stands_still_and_a_check_says_why(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(frames, limit, value)
    rest = [plain(GREEN), plain((value, 0, 0, 255) if limit == "MAX_FRAMES" else BLUE)]
    saved(plain(RED), tmp_path, f"{CAFE}.gif", save_all=True, append_images=rest, duration=70)
    (warning,) = check([tmp_path], Pack()).warnings
    assert "cafe.gif: only the first of its 3 frames" in warning
    assert colour_at_time(sprites_of(tmp_path), CAFE, 0.1) == RED


@pytest.mark.parametrize("frame", [True, False])
@pytest.mark.parametrize("lettering", [True, False])
def test_a_whole_face_has_our_frame_and_lettering_or_not(tmp_path, frame, lettering):
    fit = f"face = true\nframe = {frame}\nlettering = {lettering}".lower()
    saved(plain(RED, (50, 70)), tmp_path, f"{CHURCH}.png", fit)
    piece = Piece((50, 70), lambda canvas: draw_card(canvas, canvas.area, Card.CHURCH, CardNumbers(1, 1, 1)))
    card = drawn(piece, Materials(Pack(tmp_path), blocking=True), 4)
    assert colour(card, 0.5, 0.3) == RED
    assert (colour(card, 0.02, 0.4) != RED) == frame
    assert (colour(card, 0.15, 0.9) != RED) == (colour(card, 0.14, 0.1) != RED) == lettering


def test_a_seeds_whole_face_does_not_grow_in_the_field(tmp_path):
    saved(plain(RED), tmp_path, "bunny/seeds/seed_1.png", "face = true")
    saved(plain(RED), tmp_path, "bunny/seeds/seed_2.png")
    assert [crop_art(sprites_of(tmp_path), seed) for seed in (1, 2)] == [
        "bunny/crops/crop_1",
        "bunny/seeds/seed_2",
    ]


def fitted_by_itself(root, name, image, suffix="png"):
    path = saved(image, root, f"{name}.{suffix}")
    before = path.read_bytes()
    fit_by_itself(Pack(root), name, path)
    assert path.read_bytes() == before
    return read_fit(path)


@pytest.mark.parametrize(
    ("image", "suffix"), [(flag().crop((-200, -300, 420, 577)), "png"), (photo(), "jpg")]
)
def test_an_export_or_a_photo_comes_to_stand_as_the_default_does(tmp_path, image, suffix):
    fitted_by_itself(tmp_path, CAFE, image, suffix)
    own, usual = (sprites_of(root).load(CAFE, (256, 222)).get_bounding_rect(17) for root in (tmp_path, None))
    assert (*own.midbottom, own.height) == pytest.approx((*usual.midbottom, usual.height), abs=5)


@pytest.mark.parametrize(
    "name", ["title/backdrop", "hoppers/ground/quayside_1", "ui/panel", "bunny/frames/tool"]
)
def test_what_fills_its_place_is_left_alone(tmp_path, name):
    assert fitted_by_itself(tmp_path, name, photo(), "jpg") == NO_FIT


def test_a_picture_drawn_over_the_default_is_left_alone(tmp_path):
    assert (
        fitted_by_itself(tmp_path, CAFE, frames.as_image(sprites_of(None).load(CAFE, (512, 444)))) == NO_FIT
    )


def test_a_strip_of_pixel_art_and_a_whole_face_are_recognised(tmp_path):
    fit = fitted_by_itself(tmp_path, RIDE, strip([RED, GREEN, BLUE] * 2))
    assert (fit.strip, fit.pixels) == (6, True)
    assert fitted_by_itself(tmp_path, CHURCH, plain(GREEN, (500, 700))).face


def test_every_key_of_a_fit_file_is_read_and_written(tmp_path):
    text = (
        "strip = 6\nfps = 12\nlift = 2\ntrim = [0.2, 0.1, 0.8, 0.7]\nmirror = true\nturn = -5\n"
        "canvas = [256, 222]\nscale = 0.7\nmove = [0, -0.15]\npixels = true\nface = true\n"
        "frame = false\nlettering = false\n"
    )
    (tmp_path / "old.png.fit.toml").write_text(text)
    write_fit(tmp_path / "new.png", read_fit(tmp_path / "old.png"))
    assert (tmp_path / "new.png.fit.toml").read_text() == text
