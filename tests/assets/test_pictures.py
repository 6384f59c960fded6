import struct
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.assets.pictures import picture_size, rasterize
from game.errors import BadInputError

SAMPLES = Path(__file__).parent / "pictures"
RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)


def svg(
    folder, attributes='viewBox="0 0 4 2"', body='<rect width="4" height="2" fill="red"/>', encoding="utf-8"
):
    path = folder / "picture.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>', encoding)
    return path


def pixels(path, size):
    return list(struct.iter_unpack("4B", rasterize(path, size)))


def red_png(path, size=(4, 2)):
    surface = pygame.Surface(size)
    surface.fill(RED)
    pygame.image.save(surface, path)
    return path


@pytest.mark.parametrize(
    ("attributes", "size"),
    [
        ('width="40" height="20px"', (40, 20)),
        ('width="25.4mm" height="36pt"', (96, 48)),
        ('viewBox="5,5,40,20"', (40, 20)),
        ('width="100%" height="100%" viewBox="0 0 40 20"', (40, 20)),
        ('width="80" viewBox="0 0 40 20"', (80, 40)),
    ],
)
def test_an_svg_gives_its_size_in_any_units(tmp_path, attributes, size):
    assert picture_size(svg(tmp_path, attributes)) == pytest.approx(size)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_svg_is_stretched_to_the_size_asked(tmp_path, encoding):
    assert pixels(svg(tmp_path, encoding=encoding), (3, 7)) == [RED] * 21


def test_an_svg_keeps_the_margin_around_its_view_box(tmp_path):
    path = svg(tmp_path, 'width="4" height="4" viewBox="0 0 4 2"')
    assert pixels(path, (1, 4)) == [CLEAR, RED, RED, CLEAR]


def test_alpha_is_straight(tmp_path):
    path = svg(tmp_path, body='<rect width="4" height="2" fill="red" opacity=".5"/>')
    assert pixels(path, (1, 1))[0] == pytest.approx((255, 0, 0, 128), abs=1)


def test_an_svg_may_link_to_a_picture_beside_it(tmp_path):
    red_png(tmp_path / "my photo.png")
    path = svg(tmp_path, body='<image href="my%20photo.png" width="4" height="2"/>')
    assert pixels(path, (4, 2)) == [RED] * 8


@pytest.mark.parametrize("link", ["../outside.png", "{outside}", "file://{outside}"])
def test_an_svg_opens_no_file_outside_its_folder(tmp_path, link):
    link = link.format(outside=red_png(tmp_path / "outside.png"))
    (tmp_path / "art").mkdir()
    with pytest.raises(BadInputError, match="outside its own folder"):
        rasterize(svg(tmp_path / "art", body=f'<image href="{link}" width="4" height="2"/>'), (4, 2))


def test_a_linked_svg_opens_no_further_file(tmp_path):
    outside = red_png(tmp_path / "outside.png")
    (art := tmp_path / "art").mkdir()
    svg(art, body=f'<image href="{outside}" width="4" height="2"/>').rename(art / "inner.svg")
    assert pixels(svg(art, body='<image href="inner.svg" width="4" height="2"/>'), (1, 1)) == [CLEAR]


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_bitmaps_of_every_format_and_depth_scale_alike(sample):
    """Each sample is 32 x 16, white on the left; on the right black, or clear if its name says so."""
    assert picture_size(sample) == (32, 16)
    left, *_, right = pixels(sample, (8, 1))
    assert left == pytest.approx((255, 255, 255, 255), abs=4)
    assert right[3] == (0 if "clear" in sample.name else 255)
    assert max(right[:3]) <= 4


def test_the_colour_of_clear_pixels_does_not_bleed_into_an_edge():
    assert pixels(SAMPLES / "clear.png", (1, 1))[0] == pytest.approx((255, 255, 255, 127), abs=3)


@pytest.mark.parametrize("name", ["clear.png", "photo.jpg", "lossy.webp"])
@pytest.mark.parametrize("kept", [0, 14, -8])
def test_a_half_written_bitmap_is_named(tmp_path, name, kept):
    (tmp_path / name).write_bytes((SAMPLES / name).read_bytes()[:kept])
    with pytest.raises(BadInputError, match=f"{name}: .*(partly saved|empty)"):
        rasterize(tmp_path / name, (4, 4))


def test_a_half_written_svg_is_named(tmp_path):
    path = svg(tmp_path)
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(BadInputError, match=r"picture\.svg: .*partly saved"):
        picture_size(path)


def test_a_huge_bitmap_is_refused_from_its_header(tmp_path):
    Image.new("1", (50_000, 9)).save(tmp_path / "huge.png")
    with pytest.raises(BadInputError, match="50000 x 9 pixels is past the limit"):
        rasterize(tmp_path / "huge.png", (4, 4))


def test_a_deeply_grouped_svg_does_not_end_the_process(tmp_path):
    body = "<g>" * 500 + '<rect width="4" height="2" fill="red"/>' + "</g>" * 500
    assert pixels(svg(tmp_path, body=body), (1, 1)) == [RED]
    with pytest.raises(BadInputError, match="nested too deeply"):
        rasterize(svg(tmp_path, body="<g>" * 2000 + "</g>" * 2000), (1, 1))


def test_solid_paint_stays_solid_at_an_awkward_scale():
    assert pixels(SAMPLES / "clear.png", (7, 3))[0][3] == 255
