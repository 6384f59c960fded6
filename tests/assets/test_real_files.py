"""Files as editors, file managers and zip tools write them. The sounds are a 440 Hz tone, saved by ffmpeg."""

import gzip
import io
import wave
import zipfile
from array import array
from itertools import pairwise
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.assets.audio import Audio
from game.assets.pack import Pack, default_folder
from game.assets.pack_files import open_pack
from game.assets.pictures import rasterize
from game.assets.sound_files import decoded
from game.assets.svg_flaws import flaws_of
from game.errors import BadInputError
from game.studio.check.media import sound_decoder
from game.studio.check.names import unused_files
from tests.assets.test_pack_files import zipped
from tests.studio.test_check import PNG, SQUARE, SVG, checked, pack_of

SOUNDS = {path.name: path.read_bytes() for path in (Path(__file__).parent / "sounds").iterdir()}
FONT = (default_folder() / "art/fonts/Nunito-Bold.ttf").read_bytes()
CHURCH = (default_folder() / "art/bunny/cards/church.svg").read_bytes()
GREEN = bytes([0, 255, 0, 255])


def saved_as(kind):
    Image.new("RGB", (4, 4), tuple(GREEN[:3])).save(file := io.BytesIO(), kind)
    return file.getvalue()


def layered(mimetype):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", mimetype)
        archive.writestr("mergedimage.png", saved_as("PNG"))
    return file.getvalue()


def silence():
    with wave.open(file := io.BytesIO(), "wb") as wav:
        wav.setparams((1, 2, 8000, 0, "NONE", ""))
        wav.writeframes(bytes(800))
    return file.getvalue()


def cut(data):
    return data[: len(data) * 9 // 10]


def short(value):
    return value[-30:] if isinstance(value, str) else ""


@pytest.mark.parametrize(
    "name",
    [
        "Big Warehouse.png", "big-warehouse.PNG", "BigWarehouse.png", "big_warehouse.png.png",
        "big_warehouse@2x.png", "Big Warehouse@0.5x-100.jpg", "big_warehouse-3x.png", "big_warehouse.psd.png",
    ],
)  # fmt: skip
def test_a_loosely_named_picture_is_in_play(tmp_path, name):
    pack = Pack(pack_of(tmp_path, {f"Art/Bunny/Cards/{name}": PNG}))
    assert pack.picture("bunny/cards/big_warehouse").name == name
    assert unused_files(pack) == []


@pytest.mark.parametrize(
    ("winner", "loser"),
    [("church.svg", "church@2x.png"), ("church@3x.png", "church@2x.png"), ("church.png", "church (1).png")],
)
def test_of_two_files_for_one_picture_the_loser_is_named(tmp_path, winner, loser):
    pack = Pack(pack_of(tmp_path, {f"art/bunny/cards/{name}": SQUARE for name in (winner, loser)}))
    assert pack.picture("bunny/cards/church").name == winner
    (unused,) = unused_files(pack)
    assert unused.sentence.endswith(f"{loser}: not used, because {winner} has the same name")
    assert "art/bunny/cards/church" in unused.names


def test_an_untouched_copy_of_the_default_gives_way(tmp_path):
    pack = Pack(
        pack_of(tmp_path, {"art/bunny/cards/church.svg": CHURCH, "art/bunny/cards/Church@2x.gif": PNG})
    )
    assert (pack.picture("bunny/cards/church").name, unused_files(pack)) == ("Church@2x.gif", [])


def test_takes_and_fonts_are_matched_as_loosely(tmp_path):
    files = {
        "sounds/effects/Coin 10.wav": "",
        "sounds/effects/coin02.wav": "",
        "art/fonts/Nunito Bold.ttf": "",
    }
    pack = Pack(pack_of(tmp_path, files))
    assert [path.name for path in pack.own.takes("sounds/effects/coin")] == ["coin02.wav", "Coin 10.wav"]
    assert pack.find("art/fonts/Nunito-Bold", [".ttf"]).name == "Nunito Bold.ttf"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.gif", saved_as("GIF")),
        ("a.bmp", saved_as("BMP")),
        ("a.tif", saved_as("TIFF")),
        ("a.kra", layered("application/x-krita")),
        ("a.ora", layered("image/openraster")),
        ("a.svgz", gzip.compress(SVG.format('<rect width="4" height="4" fill="lime"/>').encode())),
        ("dark.svg", SVG.format('<rect width="4" height="4" style="fill:light-dark(rgb(0,255,0), red)"/>')),
        (
            "accent.svg",
            SVG.format(
                '<linearGradient id="é"><stop stop-color="lime"/></linearGradient>'
                '<rect width="4" height="4" fill="url(#%C3%A9)"/>'
            ),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_a_picture_in_a_rarer_form_is_drawn(tmp_path, name, content):
    assert rasterize(pack_of(tmp_path, {name: content}) / name, (1, 1)) == GREEN


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ('<path vector-effect="non-scaling-stroke"/>', 1),
        ('<path style="clip-path: circle(20%)"/>', 1),
        ('<use href="other.svg#a"/>', 1),
        ('<g style="display:none"><text>Notes</text></g><use href="#a" clip-path="url(#a)"/>', 0),
    ],
)
def test_only_what_would_show_in_an_editor_is_a_flaw(tmp_path, body, count):
    assert len(flaws_of(pack_of(tmp_path, {"a.svg": SVG.format(body)}) / "a.svg")) == count


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("art/ui/panel.png", "version https://git-lfs.github.com/spec/v1", "Git LFS pointer"),
        ("art/ui/panel.png", b"8BPS\0\1", "in the Photoshop format"),
        ("art/ui/panel.svg", PNG, "in the PNG format"),
        ("art/ui/panel.png", bytes(999), "unfinished download"),
        ("art/ui/.panel.png.icloud", "", "unfinished download"),
        ("art/ui/panel.png - Shortcut.lnk", "", "a shortcut"),
        ("art/ui/sketch.aseprite", "", "Save it as one of: .png"),
        ("art/ui/panel.png.fit.toml", "", "without panel.png beside it"),
        ("art/fonts/Mine.woff2", "", "Save it as one of: .ttf"),
        ("art/fonts/Mine.ttf", FONT, "until art/theme.toml names it"),
        ("art/fonts/Nunito-Bold.ttf", cut(FONT), "cut short"),
        ("art/fonts/Nunito-Bold.ttf", FONT.replace(b"STAT", b"fvar", 1), "only the first"),
        ("sounds/effects/coin.m4a", SOUNDS["tone.m4a"], "Save it as one of: .ogg"),
        ("sounds/effects/coin.mp3", SOUNDS["tone.m4a"], "in the M4A format"),
        ("sounds/effects/coin.wav", "", "empty"),
        ("sounds/effects/coin.wav", silence(), "wholly silent"),
        ("sounds/effects/coin.flac", SOUNDS["surround.flac"], "surround"),
        *(
            (f"sounds/effects/coin{Path(name).suffix}", cut(SOUNDS[name]), "cut short")
            for name in ("24-bit.wav", "24-bit.aiff", "tone.mp3", "tone.ogg", "tone.opus", "tone.flac")
        ),
    ],
    ids=short,
)
def test_a_file_that_is_not_as_in_its_editor_is_named_with_the_cause(tmp_path, name, content, cause):
    (finding,) = checked(tmp_path, {"art/.DS_Store": "", "art/Thumbs.db": "", name: content}).findings()
    assert str(tmp_path / name) in finding
    assert cause in finding


def test_litter_and_what_a_theme_or_an_unfinished_map_names_are_not_unused(tmp_path):
    files = {
        "art/theme.toml": '[fonts]\nbody = "My Font"',
        "art/fonts/My Font.ttf": FONT,
        "art/fonts/OFL.txt": "",
        "maps/draft.tmx": '<map><tileset><image source="../art/My Tiles.png"/></tileset></map>',
        "art/My Tiles.png": PNG,
        "art/My Tiles.psd": "",
        "pack.toml": "",
        "candidates/art/ui/panel/1.png": PNG,
    }
    litter = "._panel.png", "panel.png~", "~$panel.ai", "desktop.ini", "__MACOSX/panel.png"
    assert unused_files(Pack(pack_of(tmp_path, files | {f"art/ui/{name}": "" for name in litter}))) == []


@pytest.mark.parametrize("name", sorted(SOUNDS.keys() - {"tone.m4a", "surround.flac"}))
def test_a_sound_keeps_its_pitch_and_loudness_and_serves_as_music_too(tmp_path, name):
    music = f"sounds/music/menu{Path(name).suffix}"
    assert checked(tmp_path, {music: SOUNDS[name]}).findings() == []
    with sound_decoder():
        rate = pygame.mixer.get_init()[0]
        tenth = array("h", decoded(Path(name), SOUNDS[name]).get_raw())[::2][rate // 20 : 3 * rate // 20]
        assert sum(before < 0 <= after for before, after in pairwise(tenth)) == pytest.approx(44, abs=1)
        assert max(tenth) == pytest.approx(4096, rel=0.15)
        audio = Audio(Pack(tmp_path))
        audio.play_music("menu")
        audio.close()
        assert audio.problems == {}


@pytest.mark.parametrize(("stem", "encoding"), [("許功蓋", "cp950"), ("表ソ", "cp932"), ("größe", "cp850")])
def test_a_zip_from_explorer_keeps_the_names_that_its_maps_use(tmp_path, stem, encoding):
    raw = stem.encode(encoding)
    link = f'<image source="../art/{stem}.png"/>'
    path = zipped(tmp_path, {f"a/b/art/{'X' * len(raw)}.png": "", "a/b/maps/tiles.tsx": link})
    path.write_bytes(path.read_bytes().replace(b"X" * len(raw), raw))
    assert open_pack(path).picture(stem).name == f"{stem}.png"


def test_another_kind_of_archive_and_a_zip_in_a_zip_are_named(tmp_path):
    for name, content, kind in (("a.rar", b"Rar!\x1a\7", "RAR"), ("b.zip", b"7z\xbc\xaf'\x1c", "7z")):
        with pytest.raises(BadInputError, match=f"in the {kind} format. Save or export it as ZIP"):
            open_pack(pack_of(tmp_path, {name: content}) / name)
    with pytest.raises(BadInputError, match=r"holds an archive, Snow\.zip"):
        open_pack(zipped(tmp_path, {"Snow.zip": "PK"}))


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        ('<circle style="fill:red;r: 4px"/>', ["r: 4"]),
        ("<style>svg { background: white }</style>", ["background"]),
        ('<circle r="4"><animateTransform/></circle>', ["<animateTransform>"]),
        ('<circle r="4" style="enable-background:new 0 0 9 9;opacity:1;background: none"/>', []),
    ],
)
def test_an_svgs_motion_and_shapes_set_by_style_are_named(tmp_path, inside, named):
    (file := tmp_path / "a.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>')
    assert flaws_of(file) == [f"{file}: it uses {name}, which is not drawn. Export a PNG." for name in named]
