"""Without `blocking`: bots, pictures and saves take their time, and each scene hides behind the last."""

import pytest

from game.match.autoplay import next_action
from game.match.games import GAMES
from game.scenes.menu import MenuScene
from game.scenes.table.viewer import ViewerScene
from game.scenes.tutorial.scene import TutorialScene
from tests.scenes.test_random_input import nearly_over


def make_moves(player, count):
    for _ in range(count):
        player.await_turn()
        player.play(next_action(player.app.scene.match))
        player.look()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_set_up_played_left_and_continued(launch, game):
    player = launch(speed="fast", blocking=False)
    player.press(game)
    player.press("start")
    make_moves(player, 3)
    for id in "menu", "leave":
        match = player.app.scenes[1].match
        player.press(id)
    assert isinstance(player.app.scene, MenuScene)
    played = match.record().actions
    player.press("continue")
    make_moves(player, 1)
    assert player.app.scene.match.record().actions[: len(played)] == played
    assert not player.app.problems


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_is_watched_again_and_gives_way_to_a_lesson(launch, game):
    player = launch(nearly_over(game, seed=1), speed="fast", blocking=False)
    player.finish_game()
    player.press("details")
    player.press("watch")
    viewer = player.app.scene
    assert isinstance(viewer, ViewerScene)
    player.wait_until(lambda: viewer.steps_shown > 2)
    player.key("escape")
    player.press("close")
    player.press("menu")
    player.press(("learn", game))
    player.await_picture()
    assert any(isinstance(scene, TutorialScene) for scene in player.app.scenes)
