"""What the menu needs before its first picture, and what Continue says."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.match.record import encode_record
from game.match.saves import Autosave
from tests.match.tables import new_match, play_steps

FIRST_PICTURE = """
import sys
import game.games
from game.assets.pack import Pack
from game.scenes.launch import open_app
app = open_app(Pack(), None, blocking=True)
app.frame(0)
print(app.scene.target("continue").label, *sys.modules, sep="\\n")
"""
SLOW_IMPORTS = {"multiprocessing", "xml.etree", "pytmx", "game.scenes.play", "game.bots.hoppers.hard"}
SLOW_IMPORTS |= {"game.album", "openskill", "game.scenes.overlays.settings", "prism", "polib", "PIL"}


@pytest.fixture
def autosave(launch):
    autosave = Autosave()
    autosave.write(play_steps(new_match("hoppers"), 2))
    return autosave


def offer(player):
    button = player.app.scene.target("continue")
    return button and button.label


def test_a_usual_launch_reaches_the_menu_without_the_slow_imports():
    Autosave().write(new_match("hoppers"))
    command = [sys.executable, "-c", FIRST_PICTURE]
    root, quiet = Path(__file__).parents[2], {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for _ in ("fills the cache", "is the usual one"):
        said = subprocess.run(command, cwd=root, env=quiet, capture_output=True, text=True, check=True).stdout
    label, *modules = said.splitlines()
    assert label == "Continue: Harvest Hoppers, Day 1 of 3"
    assert SLOW_IMPORTS.isdisjoint(modules)


def test_continue_tells_of_the_file_as_it_is(launch, autosave):
    autosave.path.write_bytes(encode_record(new_match("bunny").record()))
    assert offer(launch()) == "Continue: Bunny Farm, Setting up"


def test_a_save_that_was_damaged_since_is_not_offered(launch, autosave):
    autosave.path.write_bytes(autosave.path.read_bytes().replace(b'"actions"', b'"actiune"'))
    assert offer(launch()) is None
