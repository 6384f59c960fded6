import errno
import os
import shutil

import pytest

from game.assets.pack import Pack, default_folder
from game.match.autoplay import next_action, play_until
from game.match.match import Match
from game.match.save_files import find_saves
from game.match.saves import Autosave, describe
from game.scenes.menu import MenuScene
from game.scenes.overlays.pause import Pause
from game.studio.new_game import deal_seats, new_record
from game.ui.intents import Command
from tests.match.tables import new_match


def make_a_move(player, choice=0):
    player.await_turn()
    player.play(player.app.scene.match.state.legal_actions()[choice])


def saved_records():
    return [describe(file).record for file in find_saves("playing")]


def in_mid_turn(match):
    """A seat has begun its turn, and has a real choice left."""
    state = match.state
    return (
        len(match.steps) > 30
        and match.steps[-1].player == state.player >= 0
        and len(state.legal_actions()) > 1
    )


@pytest.mark.parametrize("game", ["hoppers", "bunny"])
def test_continue_is_the_first_button_and_resumes_in_mid_turn(launch, game):
    match = play_until(new_match(game), in_mid_turn)
    Autosave().write(match)
    player = launch(device="gamepad")
    player.command(Command.CONFIRM)
    assert player.app.scene.match.record() == match.record()
    player.await_turn()
    player.play(next_action(match))
    assert saved_records() == [player.app.scene.match.record()]


@pytest.mark.parametrize("fate", ["changed", "damaged", "gone"])
def test_a_game_resumes_whatever_became_of_its_maps(launch, tmp_path, fate):
    maps = shutil.copytree(default_folder() / "maps", tmp_path / "pack" / "maps")
    own, other = maps / "fernside.tmx", maps / "quayside.tmx"
    own = own.rename(own.with_stem("our_village"))
    record = new_record(Pack(maps.parent), "hoppers", deal_seats("hoppers", [None] * 6, 1), "base", 1)
    assert own.stem in record.boards
    match = play_until(Match(record), in_mid_turn)
    Autosave().write(match)
    own.write_bytes(other.read_bytes() if fate == "changed" else b"<map")
    if fate == "gone":
        shutil.rmtree(maps.parent)
    pack = Pack(maps.parent if maps.exists() else None)
    player = launch(pack=pack)
    player.press("continue")
    player.look()
    assert player.app.scene.match.record() == match.record()
    player.play(next_action(match))


def test_a_new_game_never_destroys_an_unfinished_one(sit_down):
    player = sit_down("hoppers", [None, None])
    make_a_move(player)
    first = player.app.scene.match.record()
    for id in "menu", "leave", "hoppers", "start":
        player.press(id)
    make_a_move(player)
    assert len(saved_records()) == 2
    assert first in saved_records()


def break_the_disk(patch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    patch.setattr(os, "fsync", fail)


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failing_save_is_told_once_and_catches_up_later(sit_down, monkeypatch, code, cause):
    player = sit_down("hoppers", [None] * 4)
    make_a_move(player)
    before = saved_records()
    with monkeypatch.context() as patch:
        break_the_disk(patch, code)
        make_a_move(player)
        assert cause in player.app.message
        make_a_move(player)
        assert player.app.message is None
        assert saved_records() == before
    board = player.app.scene
    player.press("menu")
    assert player.app.message == "Saving works again, and the game is safe."
    assert saved_records() == [board.match.record()]


def test_leaving_a_game_that_could_not_be_saved_asks_first(sit_down, monkeypatch):
    player = sit_down("hoppers", [None, None])
    break_the_disk(monkeypatch, errno.ENOSPC)
    make_a_move(player)
    for id in "menu", "leave", ("answer", 0):
        player.press(id)
    assert isinstance(player.app.scene, Pause)
    player.press("leave")
    player.press(("answer", 1))
    assert isinstance(player.app.scene, MenuScene)


def test_a_second_copy_in_the_same_game_is_told_and_both_games_are_kept(launch):
    Autosave().write(new_match("hoppers"))
    copies = launch(), launch()
    for player in copies:
        player.press("continue")
    for choice, player in enumerate(copies):
        make_a_move(player, choice)
    assert copies[1].app.message.startswith("Another window has played on")
    assert all(player.app.scene.match.record() in saved_records() for player in copies)


def test_a_gamepad_saves_a_named_copy_from_the_pause(sit_down):
    player = sit_down("hoppers", [None, None], device="gamepad")
    player.command(Command.PAUSE)
    for id in "save", ("key", 0), ("key", 1), "done":
        player.press(id)
    assert [describe(file).record.title for file in find_saves("named")] == ["Ab"]
