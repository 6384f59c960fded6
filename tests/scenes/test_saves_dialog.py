import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.match import saves
from game.match.autoplay import play_to_end
from game.match.record import encode_record
from game.match.save_files import find_saves, saves_folder
from game.match.saves import Autosave, save_as
from game.scenes.menu import MenuScene
from game.scenes.play import PlayScene
from game.scenes.saved_games import LOOKS
from game.scenes.table.viewer import ViewerScene
from game.ui.intents import Command
from game.ui.widgets import Image, Label
from tests.match.tables import new_match, play_steps


def autosaved(match):
    autosave = Autosave()
    autosave.write(match)
    return autosave.path


def open_saves(launch, device="mouse", **settings):
    player = launch(device=device, **settings)
    player.press("saves")
    return player


def texts(player):
    return " | ".join(widget.text for widget in player.app.scene.widgets if isinstance(widget, Label))


def test_each_empty_shelf_says_how_to_fill_it(launch):
    player = open_saves(launch)
    for shelf, look in LOOKS.items():
        player.press(shelf)
        assert look.empty_title() in texts(player)


def test_a_named_save_shows_its_game_players_progress_and_date(launch, monkeypatch):
    match = play_steps(new_match("hoppers"), 10)
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 1_750_000_000)
        save_as(match, "Sunday")
    player = open_saves(launch)
    for part in "Sunday", "Harvest Hoppers", "Day 1 of 3", "Jun 2025", *(seat.name for seat in match.seats):
        assert part in texts(player)
    pictures = [widget.picture for widget in player.app.scene.widgets if isinstance(widget, Image)]
    assert sum(picture.endswith("portrait") for picture in pictures) == 2


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_a_named_save_is_continued_and_stays_as_it_was(launch, device):
    match = play_steps(new_match("hoppers"), 10)
    path = save_as(match, "Sunday")
    content = path.read_bytes()
    player = open_saves(launch, device)
    player.press(("continue", path))
    player.await_turn()
    assert player.app.scene.match.steps[:10] == match.steps
    player.play(player.app.scene.match.state.legal_actions()[0])
    assert path.read_bytes() == content
    assert len(find_saves("playing")) == 1


def test_a_finished_game_can_be_watched_but_not_continued(launch):
    path = autosaved(play_to_end(new_match("hoppers")))
    player = open_saves(launch)
    assert player.app.scene.target(("continue", path)) is None
    player.press(("watch", path))
    assert isinstance(player.app.scene, ViewerScene)


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_deleting_asks_first(launch, device):
    path = autosaved(new_match("bunny"))
    player = open_saves(launch, device)
    player.press(("delete", path))
    player.press(("answer", 0))
    assert path.exists()
    player.press(("delete", path))
    player.press(("answer", 1))
    assert not path.exists()
    assert "No game is waiting" in texts(player)
    player.command(Command.BACK)
    assert player.app.scene.target("continue") is None


def test_an_unreadable_file_shows_its_cause_and_is_left_alone(launch):
    path = autosaved(new_match("bunny"))
    path.write_bytes(content := path.read_bytes()[:50])
    player = open_saves(launch)
    assert path.name in texts(player)
    assert "The file is damaged: it ends too soon." in texts(player)
    assert path.read_bytes() == content


def test_a_save_that_went_while_the_list_was_open_is_refused_with_the_cause(launch):
    path = autosaved(new_match("hoppers"))
    player = open_saves(launch)
    player.look()
    path.unlink()
    player.press(("continue", path))
    assert path.name in player.app.message


def test_of_hundreds_of_saves_only_those_in_view_are_opened(launch, monkeypatch):
    first = autosaved(new_match("hoppers"))
    for number in range(300):
        shutil.copy(first, first.with_stem(str(number)))
    opened, read = [], saves.record_bytes
    monkeypatch.setattr(saves, "record_bytes", lambda path: opened.append(path) or read(path))
    player = open_saves(launch, "gamepad")
    for _ in range(12):
        player.command(Command.DOWN)
    assert player.app.scene.focused.id == ("continue", find_saves()[12].path)
    assert len(opened) < 20


@pytest.mark.parametrize("text_scale", [1.0, 1.5])
def test_the_longest_names_and_title_fit(launch, text_scale):
    match = new_match("hoppers", [None] * 6)
    match.seats = [replace(seat, name="W" * 12) for seat in match.seats]
    save_as(match, "W" * 40)
    player = open_saves(launch, text_scale=text_scale, window_size=(1024, 600))
    player.look()
    assert not player.app.cut_short


@pytest.fixture
def drop(launch, tmp_path):
    def drop(name, content):
        player = launch()
        (tmp_path / name).write_bytes(content)
        player.send(pygame.DROPFILE, file=str(tmp_path / name))
        return player

    return drop


@pytest.mark.parametrize(("answer", "scene"), [(0, MenuScene), (1, ViewerScene), (2, PlayScene)])
def test_a_dropped_record_can_be_left_watched_or_continued(drop, answer, scene):
    player = drop("GAME.JSON", encode_record(new_match("hoppers").record()))
    player.press(("answer", answer))
    assert isinstance(player.app.scene, scene)


def test_a_dropped_file_that_is_no_game_is_refused_with_the_cause(drop):
    player = drop("list.json", b"[1, 2]")
    assert "list.json" in player.app.message
    assert "This is not a Harvest Table game." in player.app.message
    assert not saves_folder().exists()
