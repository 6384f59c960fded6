import json
import time

import pytest

from game.coach import background
from game.match.match import Match
from game.match.record import read_record
from game.match.save_files import find_saves
from game.match.saves import Autosave
from game.scenes.coach.scene import CoachScene
from game.scenes.play import PlayScene, open_coach, open_viewer
from game.scenes.scoring.details import Details
from tests.coach.games import SHORT, remembered, reviewed
from tests.scenes.test_fit import LONGEST, LOOKS, assert_all_fits


@pytest.fixture(params=SHORT)
def match(request, monkeypatch):
    return remembered(request.param, monkeypatch)


@pytest.mark.parametrize("look", LOOKS[1:])
def test_every_page_fits(launch, match, look):
    player = launch(match.record(), **look)
    player.wait(0.3)
    player.press("coach")
    assert_all_fits(player)
    player.press(("moment", 0))
    assert_all_fits(player)
    for _ in reviewed(match.game)[1].moments[1:]:
        player.press("next")
        assert_all_fits(player)
    open_viewer(player.app, match)
    player.wait(0.1)
    player.look()
    assert not player.app.cut_short


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_trying_again_starts_a_marked_game_and_leaves_the_old_one(launch, monkeypatch, device):
    match = remembered("hoppers", monkeypatch)
    Autosave().write(match)
    (old,) = find_saves("finished")
    content, step = old.path.read_bytes(), reviewed(match.game)[1].moments[0].step
    player = launch(device=device)
    open_coach(player.app, Match(read_record(old.path)))
    player.press(("moment", 0))
    player.press("again")
    assert isinstance(player.app.scene, PlayScene)
    player.app.scene.position_changed()
    (new,) = [json.loads(file.path.read_bytes()) for file in find_saves("playing")]
    assert (new["retried_from"], new["actions"][:step]) == (step, match.record().actions[:step])
    assert old.path.read_bytes() == content
    assert b"retried_from" not in content


def test_either_move_is_acted_out_and_the_match_is_left_alone(launch, match):
    player, record, moments = launch(speed="fast"), match.record(), reviewed(match.game)[1].moments
    number, moment = next((number, each) for number, each in enumerate(moments) if each.other)
    open_coach(player.app, match)
    player.press(("moment", number))
    table = player.app.scene
    for button, action in ("other", moment.other), ("played", match.steps[moment.step].action):
        player.press(button)
        player.wait_until(lambda: not table.timeline.busy)
        assert (table.steps_shown, table.match.steps[-1].action) == (moment.end, action)
    assert match.record() == record


def test_the_viewer_marks_the_moments_and_leads_to_the_results(launch, match):
    player, moment = launch(), reviewed(match.game)[1].moments[-1]
    open_viewer(player.app, match)
    viewer = player.app.scene
    player.wait(0.1)
    player.press(("moment", moment.step))
    assert (viewer.queued, viewer.narration()[0]) == (moment.step, "coach/owl")
    player.press("last")
    assert viewer.narration()[1] == f"{LONGEST} wins!"
    player.press("results")
    assert isinstance(player.app.scene, Details)


def test_a_review_in_the_worker_can_be_left_and_equals_one_made_at_once(launch, monkeypatch):
    monkeypatch.setattr(background, "latest", {})
    player, (match, expected) = launch(), reviewed("hoppers")
    open_coach(player.app, match)
    player.press("back")
    assert not isinstance(player.app.scene, CoachScene)
    open_coach(player.app, match)
    reviewing, progress = player.app.scene.reviewing, []
    while not reviewing.review:
        player.frame()
        progress.append(reviewing.progress)
        time.sleep(0.01)
    assert progress == sorted(progress) != progress[:1] * len(progress)
    assert reviewing.review == expected
