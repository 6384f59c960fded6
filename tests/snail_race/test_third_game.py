"""A game that the program has never heard of registers itself, and everything works for it."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from game.assets.pack import Pack
from game.cli import main
from game.match.autoplay import next_action
from game.match.games import GAMES, register
from game.match.save_files import find_saves
from game.match.thinker import Thinker
from game.scenes.table.viewer import ViewerScene
from tests.scenes.listener import Listener
from tests.scenes.test_fit import LOOKS, assert_all_fits
from tests.snail_race.game import SnailRace
from tests.snail_race.rules import DASH, LETTUCE, Race

PACK = Path(__file__).parent / "pack"


@pytest.fixture(autouse=True)
def snails():
    yield register(SnailRace)
    del GAMES[SnailRace.id]


def test_it_is_played_saved_continued_and_replayed(launch, capsys):
    player = launch(pack=Pack(PACK))
    for id in ("snails", "start", "hint"):
        player.press(id)
    assert player.app.scene.pointed_at() == DASH
    player.play(next_action(player.app.scene.match))
    player.await_turn()
    played = player.app.scene.match.record().actions
    for id in ("rules", "close", "menu", "leave"):
        player.press(id)
        assert_all_fits(player)
    assert player.target("continue").label == "Continue: Snail Race, Under way"

    player.press("continue")
    assert player.app.scene.match.record().actions == played
    match = player.finish_game()
    assert match.state.scores()[match.state.winner] >= LETTUCE
    assert_all_fits(player)
    player.press("details")
    player.press("chart")
    assert_all_fits(player)

    player.press("watch")
    assert isinstance(player.app.scene, ViewerScene)
    player.wait_until(lambda: player.app.scene.steps_shown == len(match.steps))
    assert not player.app.problems

    [save] = find_saves("finished")
    assert main(["replay", str(save.path)]) == 0
    assert capsys.readouterr().out.startswith(f"Snail Race: {match.seats[match.state.winner].name} won")


@pytest.mark.parametrize("look", LOOKS)
def test_the_menu_has_room_for_it(launch, look):
    player = launch(pack=Pack(PACK), **look)
    assert_all_fits(player)
    assert len({player.target(game).box[1:] for game in GAMES}) == 1
    assert not any(one.box.overlaps(other.box) for one, other in combinations(player.app.scene.targets, 2))
    player.press("rules")
    player.press(("game", "snails"))
    assert_all_fits(player)


def test_its_bot_thinks_in_a_worker(snails):
    thinker = Thinker()
    try:
        assert thinker.choose(snails, Race(2), "hard", 1).result() == DASH
    finally:
        thinker.close()


def test_it_is_simulated_alike_by_one_process_and_by_two(capsys, tmp_path):
    def wins(*options):
        command = ["simulate", "snails", "--seats", "hard,random", "--games", "12", "--seed", "1", "--json"]
        assert main([*command, "--pack", str(PACK), *options]) == 0
        return json.loads(capsys.readouterr().out)["wins_by_bot"]

    alone = wins("--jobs", "1")
    assert sum(alone) == 12
    assert wins("--jobs", "2", "--report", str(tmp_path / "report.html")) == alone
    assert "Snail Race" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_it_is_spoken(launch):
    player = launch(pack=Pack(PACK))
    for id in ("snails", "start"):
        player.press(id)
    listener = Listener(player.app)
    assert " is at " in listener.choose("Dash")
    assert " has " in listener.press("1")
    assert listener.press("5") == "There is nothing to tell."
