import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.match.autoplay import next_action
from game.match.record import encode_record, read_record
from game.match.save_files import find_saves
from game.match.saves import Autosave
from game.scenes import launch as launch_module
from tests.match.tables import new_match, play_steps

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(encode_record(play_steps(new_match("hoppers"), 2).record()))
    return path


@pytest.fixture
def play_one_action(launch, monkeypatch):
    def open_window(pack, game, speech, language):
        board = launch(game).app.scene
        board.match.play(next_action(board.match))
        board.position_changed()

    monkeypatch.setattr(launch_module, "open_window", open_window)
    return lambda path: main(["play", str(path)])


def test_play_continues_an_autosave_in_its_own_file(play_one_action):
    autosave = Autosave()
    autosave.write(play_steps(new_match("hoppers"), 2))
    assert play_one_action(autosave.path) == 0
    assert [file.path for file in find_saves()] == [autosave.path]
    assert len(read_record(autosave.path).actions) == 3


def test_play_leaves_any_other_file_alone_and_starts_an_autosave(play_one_action, save):
    assert play_one_action(save) == 0
    [autosave] = find_saves()
    assert [len(read_record(path).actions) for path in (save, autosave.path)] == [2, 3]


@pytest.mark.parametrize("name", ["art/theme.toml", "art/hoppers/couriers/{courier}.svg", "maps/{board}.tmx"])
def test_a_screenshot_names_a_broken_pack_file_and_writes_nothing(name, save, tmp_path, launch, capsys):
    record = read_record(save)
    broken = tmp_path / "pack" / name.format(courier=record.seats[0].character, board=record.boards[0])
    broken.parent.mkdir(parents=True)
    broken.write_text("<[")
    out = tmp_path / "board.png"
    line = ["screenshot", str(save), "--out", str(out), "--size", "320x200", "--pack", str(tmp_path / "pack")]
    assert main(line) == 1
    assert broken.name in capsys.readouterr().err
    assert not out.exists()


def test_a_screenshot_never_replaces_its_own_game(save, capsys):
    before = save.read_bytes()
    assert main(["screenshot", str(save), "--out", str(save)]) == 1
    assert save.name in capsys.readouterr().err
    assert save.read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/dri").exists(), reason="there may be a screen")
def test_playing_with_no_display_gets_one_line():
    desktop = ("DISPLAY", "SDL_VIDEODRIVER", *launch_module.WAYLAND_VARIABLES)
    bare = {name: value for name, value in os.environ.items() if name not in desktop}
    done = subprocess.run([sys.executable, MAIN, "play", "bunny"], env=bare, capture_output=True, timeout=120)
    [message] = done.stderr.splitlines()
    assert done.returncode == 1
    assert b"needs a display" in message
