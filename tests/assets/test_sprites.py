"""Pictures at any size from their mipmaps, and what happens to those that cost too much."""

import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.assets import picture_cache, picture_limits, picture_worker
from game.assets.mipmap import Mipmap
from game.assets.pack import Pack
from game.assets.pictures import drawn
from game.assets.sprites import Sprites
from game.cli import main
from game.studio.check.run import check
from tests.scenes.studio.artist import CYAN, MAGENTA, PATIENCE_SECONDS, paint, write

SLOW_MEADOW = Path(__file__).with_name("slow-meadow.svg")
RECORD = Path(__file__).parents[1] / "records" / "bunny-2p-0.json"


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(picture_cache, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def no_worker(monkeypatch):
    return lambda: monkeypatch.setattr(picture_worker, "Worker", None)


def on_white(surface):
    paper = pygame.Surface(surface.size)
    paper.fill("white")
    paper.blit(surface)
    return pygame.image.tobytes(paper, "RGB")


def arrival(sprites):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not sprites.collect():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("side", [64, 125, 170, 233])
def test_a_scaled_picture_is_hardly_different_from_one_drawn_at_that_size(side):
    exact = on_white(drawn(Pack().picture("icon"), [(side, side)])[0])
    ours = on_white(Sprites(Pack(), blocking=True).load("icon", (side, side)))
    assert sum(abs(a - b) for a, b in zip(ours, exact, strict=True)) / len(exact) < 4


def test_scaling_keeps_paint_solid_and_gives_its_edge_no_dark_fringe(tmp_path):
    disc = '<circle cx="4" cy="4" r="3" fill="#fff"/>'
    path = write(
        tmp_path / "a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{disc}</svg>'
    )
    mipmap = Mipmap(path)
    mipmap.keep(mipmap.draw([240]))
    for side in (17, 50, 131):
        assert min(on_white(shown := mipmap.sharp((side, side)))) >= 251
        assert shown.get_at((side // 2, side // 2)).a >= 253


@pytest.mark.parametrize("density", [1, 1.25, 1.5, 2, 3])
def test_the_levels_that_come_with_the_program_serve_screens_of_every_density(density):
    for name, (width, height) in {"title/backdrop": (1280, 720), "ui/icons/sun": (64, 64)}.items():
        mipmap = Mipmap(Pack().picture(name))
        side = mipmap.side_for((round(width * density), round(height * density)))
        assert side in mipmap.usual_sides
        assert side >= width * density


def test_a_blank_stands_in_until_the_worker_has_drawn_a_picture(tmp_path, own_cache, no_worker):
    paint(tmp_path / "art/icon.png", CYAN, (600, 600))
    with closing(Sprites(Pack(tmp_path))) as sprites:
        assert sprites.load("icon", (90, 90)).get_at((9, 9)).a == 0
        assert sprites.missing
        arrival(sprites)
        assert sprites.load("icon", (120, 120)).get_at((9, 9)) == CYAN
        assert sprites.complete
        # A larger size has the smaller one to make do with.
        assert sprites.load("icon", (600, 600)).get_at((9, 9)) == CYAN
        assert (sprites.missing, sprites.complete) == (False, False)
        arrival(sprites)
    no_worker()
    assert Sprites(Pack(tmp_path)).load("icon", (600, 600)).get_at((9, 9)) == CYAN


def test_a_packs_pictures_are_drawn_before_they_are_asked_for(tmp_path, own_cache):
    path = paint(tmp_path / "art/ui/icons/sun.png", CYAN)
    with closing(Sprites(Pack(tmp_path))) as sprites:
        sprites.draw_ahead(1)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not Mipmap(path).has(64):
            assert time.monotonic() < deadline
            sprites.collect()
            time.sleep(0.01)
        assert sprites.load("ui/icons/sun", (32, 32)).get_at((9, 9)) == CYAN


def test_a_damaged_or_unwritable_cache_only_costs_time(tmp_path, own_cache):
    paint(tmp_path / "art/icon.png", MAGENTA)

    def shown():
        with closing(Sprites(Pack(tmp_path), blocking=True)) as sprites:
            return sprites.load("icon", (64, 64)).get_at((9, 9))

    assert shown() == MAGENTA
    for entry in own_cache.iterdir():
        entry.write_bytes(entry.read_bytes()[:-5])
    assert shown() == MAGENTA
    shutil.rmtree(own_cache)
    own_cache.write_text("a file in the folder's place")
    assert shown() == MAGENTA


def test_the_default_art_needs_no_pillow():
    code = (
        "from game.assets.sprites import *; import sys; Sprites(Pack(), blocking=True).load('icon', (9, 9))"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", f"{code}; print(*sys.modules)"], cwd=RECORD.parents[2]
    )
    assert b"game.assets.mipmap" in said
    assert b"PIL" not in said


def test_a_slow_picture_is_named_and_costs_its_time_once(tmp_path, own_cache, no_worker, monkeypatch):
    monkeypatch.setattr(picture_limits, "MAX_SECONDS", 0.5)
    meadow = write(tmp_path / "pack/art/bunny/farm/meadow.svg", SLOW_MEADOW.read_text())
    with closing(Sprites(Pack(tmp_path / "pack"))) as sprites:
        sprites.load("bunny/farm/meadow", (1280, 720))
        arrival(sprites)
        assert "more than 0.5 seconds to draw" in sprites.too_heavy[meadow]
        shown = on_white(sprites.load("bunny/farm/meadow", (160, 90), wait=True))
    assert shown == on_white(Sprites(Pack(), blocking=True).load("bunny/farm/meadow", (160, 90)))
    no_worker()
    assert check([tmp_path / "pack"], Pack()).mistakes == [sprites.too_heavy[meadow]]


def test_a_screenshot_names_a_picture_that_is_too_large_and_shows_the_default(tmp_path, capsys):
    (tmp_path / "pack/art/ui").mkdir(parents=True)
    Image.new("1", (9000, 8)).save(tmp_path / "pack/art/ui/panel.png")
    for name, pack in (("plain", []), ("heavy", ["--pack", str(tmp_path / "pack")])):
        assert main([*pack, "screenshot", str(RECORD), "--step", "9", "--out", str(tmp_path / name)]) == 0
    assert "panel.png: 9000 x 8 pixels is past the limit" in capsys.readouterr().err
    assert (tmp_path / "heavy").read_bytes() == (tmp_path / "plain").read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="no other system enforces the limit")
def test_a_picture_that_needs_too_much_memory_is_named(tmp_path, own_cache):
    tile = '<pattern id="p" width="60" height="60"><path d="M0 0H9V9z"/></pattern>'
    body = f'{tile}<rect width="256" height="256" fill="url(#p)"/>'
    write(
        tmp_path / "pack/art/icon.svg",
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256">{body}</svg>',
    )
    (mistake,) = check([tmp_path / "pack"], Pack()).mistakes
    assert "icon.svg: it needs more than 2048 MB of memory" in mistake
