import pygame
import pytest

from game.match.saves import Autosave
from game.scenes.menu import MenuScene
from game.scenes.table.viewer import ViewerScene
from game.ui.intents import Command
from tests.match.tables import new_match, play_steps

LENGTH = 80


@pytest.fixture(params=["hoppers", "bunny"])
def match(request):
    return play_steps(new_match(request.param, (None, "easy", None)), LENGTH)


def watch(launch, match, device="mouse", **settings):
    player = launch(device=device, **settings)
    player.app.push(ViewerScene(player.app, match))
    return player, player.app.scene


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_the_buttons_step_both_ways_even_during_an_animation(launch, match, device):
    player, viewer = watch(launch, match, device, speed="slow")
    player.wait_until(lambda: viewer.timeline.busy)
    player.press("play")
    assert not viewer.playing
    reached = []
    for button in "last", "later", "earlier", "first", "earlier", "later", "later":
        player.press(button)
        reached.append(viewer.queued)
    assert reached == [LENGTH, LENGTH, LENGTH - 1, 0, 0, 1, 2]


def test_playing_stops_at_the_end_and_starts_again_from_the_start(launch, match):
    player, viewer = watch(launch, match)
    player.wait(1)
    assert 0 < viewer.queued < 6
    player.wait_until(lambda: not viewer.playing)
    assert viewer.queued == LENGTH
    player.command(Command.PAUSE)
    assert viewer.playing
    assert viewer.queued <= 1


def test_the_slider_scrubs_by_mouse_and_by_gamepad(launch, match):
    player, viewer = watch(launch, match, "gamepad")
    box = player.target("timeline").box
    player.click(box.centre)
    assert viewer.queued == LENGTH // 2
    player.drag(box.centre, (box.right + 50, 300))
    assert viewer.queued == LENGTH
    player.command(Command.LEFT)
    assert viewer.queued == LENGTH - 2


def test_a_position_looks_the_same_however_it_was_reached(launch, match):
    player, viewer = watch(launch, match, reduced_motion=True)
    player.wait_until(lambda: viewer.queued == LENGTH // 2)
    player.command(Command.PAUSE)
    player.hover((0, 0))
    played, log = pygame.image.tobytes(player.look(), "RGB"), list(viewer.log)
    player.press("last")
    player.press("timeline")
    player.hover((0, 0))
    assert viewer.log == log
    assert pygame.image.tobytes(player.look(), "RGB") == played


def test_watching_changes_neither_the_match_nor_any_file(launch, match, home):
    Autosave().write(match)
    player, viewer = watch(launch, match)
    record, files = match.record(), {path: path.read_bytes() for path in home.rglob("*.json")}
    player.press("timeline")
    for point in [target.box.centre for target in viewer.targets if target.id != "menu"]:
        player.click(point)
        player.app.unwind(2)
    player.press("menu")
    assert isinstance(player.app.scene, MenuScene)
    assert match.record() == record
    assert {path: path.read_bytes() for path in home.rglob("*.json")} == files


def test_a_game_with_no_steps_can_be_opened(launch):
    player, viewer = watch(launch, new_match("hoppers"))
    player.press("play")
    player.wait(1)
    player.press("later")
    player.look()
    assert (viewer.playing, player.app.message) == (False, "This is as far as the game goes.")


def test_a_higher_speed_gets_further_in_the_same_time(launch, match):
    player, viewer = watch(launch, match)
    player.wait(2)
    slow = viewer.queued
    for button in "speed", "speed", "first", "play":
        player.press(button)
    player.wait(2)
    assert viewer.queued > 2 * slow
