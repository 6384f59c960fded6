import shutil
import subprocess
import sys

import pygame
import pytest

from game.assets.pack import Pack, default_folder
from game.cli import main
from game.match.record import read_record
from game.scenes import launch as launch_module
from game.studio.check.run import check
from game.studio.workshop import example_packs
from game.ui.dialog import Question
from game.ui.intents import Command
from game.ui.settings import Settings, load_settings, save_settings
from tests.scenes.studio.artist import MAGENTA, drop, paint, patches_of, write

LOGO = "art/title/logo.png"


def test_a_dropped_pack_is_used_and_remembered_until_it_is_gone(launch, folder):
    paint(folder / "ART/Title/Logo.JPG", MAGENTA, (300, 100))
    player = launch()
    drop(player, folder)
    assert patches_of(player, MAGENTA)
    (logo,) = patches_of(launch(stored_settings=True), MAGENTA)
    assert logo.w / logo.h == pytest.approx(3, abs=0.05)

    shutil.rmtree(folder)
    player = launch(stored_settings=True)
    assert player.app.pack.own is None
    assert str(folder) in player.app.message


def test_a_zip_can_be_dropped_in_mid_game_and_one_key_flips_it(sit_down, folder, tmp_path):
    paint(folder / "art/hoppers/buildings/farm.png", MAGENTA)
    archive = shutil.make_archive(tmp_path / "gift", "zip", folder)
    player = sit_down("hoppers", [None, None])
    drop(player, archive)
    assert patches_of(player, MAGENTA)
    player.command(Command.COMPARE)
    assert not patches_of(player, MAGENTA)
    assert load_settings()[0].pack == str(archive)
    player.command(Command.COMPARE)
    assert patches_of(player, MAGENTA)


def test_other_dropped_files_change_no_pack(launch, tmp_path):
    player = launch()
    drop(player, write(tmp_path / "letter.txt", "Dear Pip"))
    assert "not a pack" in player.app.message
    drop(player, paint(tmp_path / "pip.png", MAGENTA))
    assert "gallery" in player.app.message
    drop(player, default_folder() / "tests/records/hoppers-2p-0.json")
    assert isinstance(player.app.scene, Question)
    assert player.app.pack.own is None


def test_files_that_are_broken_at_the_start_are_named_and_the_defaults_serve(launch, folder):
    write(folder / "art/theme.toml", "[colours")
    write(folder / LOGO, "not a picture")
    player = launch(pack=Pack(folder))
    player.look()
    player.wait()
    assert "theme.toml" in player.app.message
    assert "logo.png" in player.app.message
    assert player.app.materials.theme.colours.ink == launch().app.materials.theme.colours.ink


def test_play_deals_a_new_game_from_the_remembered_pack(folder, monkeypatch):
    write(folder / "maps/house/hoppers.toml", "[tracks]\ncafe = [0, 9]")
    save_settings(Settings(pack=str(folder)))
    records = []
    monkeypatch.setattr(launch_module, "open_window", lambda pack, record, *options: records.append(record))
    assert main(["play", "hoppers"]) == 0
    assert records[0].setup.tracks["cafe"] == (0, 9)


def test_a_gamepad_alone_finds_a_pack_among_folders(launch, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    player = launch(device="gamepad")
    for id in ("studio", "browse", ("entry", "mine"), "use"):
        player.press(id)
    assert player.app.pack.own.root == folder
    player.press(("pack", None))
    assert player.app.pack.own is None
    assert load_settings()[0].pack is None


def test_each_new_pack_gets_a_folder_of_its_own_which_is_opened(launch, opened):
    player = launch()
    for id in ("studio", "new pack", "new pack"):
        player.press(id)
    assert len(set(opened)) == 2
    assert all((folder / "maps/my_neighborhood.tmx").is_file() for folder in opened)
    assert player.app.pack.source == opened[-1]


def test_the_example_pack_is_sound_and_visibly_changes_the_town(sit_down):
    (example,) = example_packs()
    assert check([example], Pack()).findings() == []
    player = sit_down("hoppers", [None, None])
    before = pygame.transform.average_color(player.look())
    drop(player, example)
    assert pygame.transform.average_color(player.look())[2] > before[2] + 30


def test_a_note_holds_the_comment_and_the_picture_and_record_of_its_moment(sit_down, home):
    player = sit_down("hoppers", [None, None])
    player.await_turn()
    match, seen = player.app.scene.match, pygame.image.tobytes(player.look(), "RGB")
    player.command(Command.NOTE)
    player.look()
    player.type("Café <b> hides Pip")
    player.key("return")
    (note,) = (home / "notes").iterdir()
    assert str(note) in player.app.message
    assert (note / "note.txt").read_text("utf-8").startswith("Café <b> hides Pip\n")
    assert pygame.image.tobytes(pygame.image.load(note / "screenshot.png"), "RGB") == seen
    assert read_record(note / "record.json") == match.record()


def test_a_note_that_cannot_be_saved_keeps_its_comment(launch, home):
    player = launch()
    write(home / "notes", "in the way")
    player.command(Command.NOTE)
    player.type("Too dark")
    player.key("return")
    assert "could not be saved" in player.app.message
    assert player.app.scene.text == "Too dark"


def test_the_menu_needs_neither_the_watcher_nor_the_tables():
    code = "import sys, game.scenes.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=default_folder()).split()
    assert not {"watchfiles", "pytmx", "game.scenes.table.board", "game.scenes.studio.scene"} & set(loaded)
