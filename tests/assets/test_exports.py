"""Pictures as cameras and editors really write them look as they did there, or `check` says why not."""

import base64
import io
import shutil
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageOps, PngImagePlugin

from game.assets.pack import Pack
from game.assets.pictures import picture_size, rasterize
from game.assets.sprites import Sprites
from game.errors import BadInputError
from game.studio.check.run import check
from tests.scenes.studio.artist import write

EXPORTS = Path(__file__).parent / "exports"
MAGENTA = (255, 0, 255, 255)
SQUARE = '<rect width="8" height="8" {}/>'.format


def svg(path, body):
    return write(path, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{body}</svg>')


def colour_of(path):
    return tuple(rasterize(path, (1, 1)))


def embedded(content, kind):
    return f'<image width="8" height="8" href="data:{kind};base64,{base64.b64encode(content).decode()}"/>'


def test_each_export_looks_in_the_game_like_its_right_picture(tmp_path):
    shutil.copytree(EXPORTS, tmp_path / "art")
    rights = sorted(EXPORTS.glob("*.right.png"))
    assert len(rights) == 6
    with closing(Sprites(Pack(tmp_path), blocking=True)) as sprites:
        for right in rights:
            shown = pygame.image.tobytes(sprites.load(right.name.partition(".")[0], (64, 64)), "RGBA")
            wanted = Image.open(right).convert("RGBA").tobytes()
            assert max(abs(ours - theirs) for ours, theirs in zip(shown, wanted, strict=True)) <= 4, (
                right.name
            )
        assert not sprites.problems


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_upright_however_the_camera_was_held(tmp_path, suffix, orientation):
    photo, exif = Image.new("RGB", (64, 32)), Image.Exif()
    photo.paste("white", (0, 0, 32, 16))
    exif[0x0112] = orientation
    photo.save(path := tmp_path / f"photo.{suffix}", exif=exif)
    upright = ImageOps.exif_transpose(Image.open(path))
    assert picture_size(path) == upright.size
    wanted = upright.resize((2, 2), Image.Resampling.BOX).getchannel("R").tobytes()
    assert [red > 127 for red in rasterize(path, (2, 2))[::4]] == [red > 127 for red in wanted]


def test_sixteen_bits_of_grey_keep_their_shade(tmp_path):
    Image.new("I;16", (4, 4), 0x4040).save(tmp_path / "grey.png")
    assert colour_of(tmp_path / "grey.png") == (64, 64, 64, 255)


def test_a_png_in_linear_light_is_not_darkened(tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add(b"gAMA", (100_000).to_bytes(4))
    Image.new("RGB", (4, 4), (55, 55, 55)).save(tmp_path / "linear.png", pnginfo=notes)
    assert colour_of(tmp_path / "linear.png") == pytest.approx((127, 127, 127, 255), abs=2)


def test_a_profile_leaves_transparency_alone_and_a_damaged_one_is_ignored(tmp_path):
    wide = Image.open(EXPORTS / "wide-gamut.png")
    faint = wide.convert("RGBA")
    faint.putalpha(128)
    faint.save(tmp_path / "faint.png", icc_profile=wide.info["icc_profile"])
    assert colour_of(tmp_path / "faint.png") == pytest.approx((44, 249, 54, 128), abs=6)
    Image.new("RGB", (4, 4), MAGENTA[:3]).save(tmp_path / "odd.png", icc_profile=b"no profile")
    assert colour_of(tmp_path / "odd.png") == MAGENTA


def test_a_renamed_file_is_called_what_it_is(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "card.png", "PDF")
    with pytest.raises(BadInputError, match="is in the PDF format"):
        picture_size(tmp_path / "card.png")


@pytest.mark.parametrize(
    "body",
    [
        SQUARE('fill="rgb(255 0 255 / 100%)"'),
        SQUARE('fill="hsl(300deg, 100%, 50%)"'),
        SQUARE('fill="oklch(0.7017 0.3225 328.36)"'),
        SQUARE('style="fill:#f0f icc-color(coated, 0, 1, 0, 0)"'),
        SQUARE('fill="var(--missing, rgb(255, 0, 255))"'),
        '<g style="--a:#f0f;--b:var(--a)">' + SQUARE('style="fill:var(--b)"') + "</g>",
        "<style>:root{--a:#f0f}@media (prefers-color-scheme:dark){:root{--a:#000}}"
        + ".b--c{fill:var(--a)}</style>"
        + SQUARE('class="b--c"'),
        SQUARE('x="-8" fill="#f0f" style="transform: translate(8px, 0px)"'),
    ],
)
def test_newer_css_is_understood(tmp_path, body):
    assert colour_of(svg(tmp_path / "a.svg", body)) == pytest.approx(MAGENTA, abs=2)


@pytest.mark.parametrize("name", ["cmyk.jpg", "wide-gamut.png", "photo-on-its-side.jpg"])
def test_a_bitmap_inside_an_svg_looks_as_it_does_alone(tmp_path, name):
    path = svg(tmp_path / "a.svg", embedded((EXPORTS / name).read_bytes(), "img/png"))
    assert list(rasterize(path, (64, 64))) == pytest.approx(list(rasterize(EXPORTS / name, (64, 64))), abs=4)


def test_check_names_the_true_cause_of_what_cannot_be_drawn(tmp_path):
    Image.new("RGB", (8, 8)).save(pdf := io.BytesIO(), "PDF")
    bodies = {
        "mesh gradient": '<meshgradient id="m"/>' + SQUARE('style="fill:url(#m)"'),
        "flowed text": "<flowRoot><flowPara>Hello</flowPara></flowRoot>",
        "its text": "<text>Hello</text>",
        "HTML part": "<foreignObject><div/></foreignObject>",
        "CSS variable --ink": SQUARE('fill="var(--ink)"'),
        "a picture inside it": embedded(pdf.getvalue(), "application/pdf"),
        "wholly transparent": SQUARE('opacity="0"'),
    }
    names = Pack().names("art/ui/icons", [".svg"])
    causes = {
        svg(tmp_path / f"{name}.svg", bodies[cause]): cause
        for name, cause in zip(names, bodies, strict=False)
    }
    svg(
        tmp_path / "art/icon.svg", f'<meshgradient id="unused"/><switch><foreignObject/>{SQUARE("")}</switch>'
    )
    report = check([tmp_path], Pack())
    assert (report.mistakes, len(report.warnings)) == ([], len(causes))
    for path, cause in causes.items():
        assert any(text.startswith(f"{path}: ") and cause in text for text in report.warnings), cause
