from datetime import date

import pytest

from game.assets.pack import Pack
from game.match.autoplay import next_action, play_to_end
from game.match.match import Match
from game.match.saves import Autosave
from game.scenes.play import PlayScene
from game.scenes.tour.cards import ResultCard
from game.scenes.tour.road import STOPS, RoadScene
from game.studio.daily_game import daily_record
from game.tour.results import load_results
from game.ui.text_entry import TextEntry
from tests.scenes.test_fit import LONGEST, LOOKS, assert_all_fits
from tests.tour.test_challenges import pack_with


def opened(launch, id, **options):
    player = launch(**options)
    for target in "tour", ("game", id.partition("/")[0]), id:
        player.press(target)
    return player


def play_out(player, pick=None):
    """The solution, unless `pick` chooses for a match."""
    board = player.app.scene
    player.await_turn()
    while player.app.scene is board:
        solution, match = board.challenge.record.actions, board.match
        player.play(pick(match) if pick else match.state.parse(solution[len(match.steps)]))
        if player.app.scene is board:
            player.await_turn()
    assert isinstance(player.app.scene, ResultCard)


@pytest.mark.parametrize(
    ("id", "device"),
    [
        ("hoppers/three-bakeries", "mouse"),
        ("hoppers/long-arm", "keyboard"),
        ("hoppers/last-vegetable", "gamepad"),
        ("bunny/lucky-fives", "gamepad"),
        ("bunny/sweet-sixteen", "keyboard"),
        ("bunny/carrots-in-cans", "mouse"),
    ],
)
def test_a_solution_lights_three_stars_on_the_road(launch, id, device):
    player = opened(launch, id, device=device)
    player.press("play")
    play_out(player)
    player.press("leave")
    assert player.target(id).stars == 3


def test_trying_again_and_going_on_keep_who_played(launch):
    player = launch()
    player.press("tour")
    player.press("name")
    player.type("Ann")
    player.key("return")
    player.press("hoppers/three-bakeries")
    player.press("play")
    play_out(player, lambda match: next_action(match, "random"))
    player.press("again")
    assert player.app.scene.match.own_steps == []
    assert player.target("undo").refusal
    play_out(player)
    player.press("next")
    player.press("play")
    assert (player.app.scene.challenge.place, len(player.app.scenes)) == (2, 3)
    assert sorted((result.name, result.stars == 3) for result in load_results()[0]) == [
        ("Ann", False),
        ("Ann", True),
    ]
    assert RoadScene(player.app).name == "Ann"


def test_a_packs_challenges_lengthen_the_road_and_a_damaged_one_is_named(launch, tmp_path):
    pack_with(tmp_path / "pack", "mine", "Lucky Fives", "{Fives}")
    (tmp_path / "pack/challenges/broken.toml").write_text("title =")
    player = launch(pack=Pack(tmp_path / "pack"))
    player.press("tour")
    assert "broken.toml" in player.app.message
    player.press(("game", "bunny"))
    assert player.target("mine").title == "{Fives}"
    player.press("more")
    assert player.target("bunny/feed-the-giant").number == len(STOPS) + 1


def test_the_calendar_shows_a_result_and_resumes_an_unfinished_day(launch):
    today = date.today()
    Autosave().write(play_to_end(Match(daily_record("hoppers", today, "Ann"))))
    player = launch()
    for visit in "Play again", "Continue":
        player.press("tour")
        player.press("today")
        assert player.target(("day", today.day)).result.name == "Ann"
        assert player.target("play").label == visit
        player.press("play")
        assert player.app.scene.match.daily.date == today
        assert str(player.app.scene.match.daily.mark + 1) in player.app.message
        player.await_turn()
        player.play(next_action(player.app.scene.match))
        player.press("menu")
        player.press("leave")


def test_a_code_from_the_pause_is_typed_in_and_a_slip_can_be_mended(sit_down):
    player = sit_down("hoppers", [None, "easy"], "chaos")
    first = player.app.scene.match
    player.press("menu")
    player.press("code")
    code = player.app.scene.code
    for id in "done", "leave", "tour", "code":
        player.press(id)
    player.type(code[:-1] + ("2" if code[-1] == "3" else "3"))
    player.key("return")
    assert isinstance(player.app.scene, TextEntry)
    assert "not quite right" in player.app.message
    player.key("backspace")
    player.type(code[-1].lower())
    player.key("return")
    assert isinstance(player.app.scene, PlayScene)
    assert (player.app.scene.match.setup, player.app.scene.match.seed) == (first.setup, first.seed)
    assert not player.app.message


@pytest.mark.parametrize("look", LOOKS[1:])
def test_the_tours_screens_fit(launch, look):
    player = launch(**look)
    player.press("tour")
    player.app.scene.name = LONGEST
    for id in ("game", "bunny"), "today", "close", ("game", "hoppers"), "hoppers/long-arm", "play":
        player.press(id)
        assert_all_fits(player)
    play_out(player, next_action)
    assert_all_fits(player)
