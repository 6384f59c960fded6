from itertools import takewhile
from random import Random

import pytest

from game.assets.pack import Pack
from game.games.hoppers.table.shown import Shown
from game.match.match import Match
from game.rules.hoppers.actions import Coast, Rest, Rush
from game.rules.hoppers.couriers import MODES
from game.rules.hoppers.events import DayEnded
from game.rules.hoppers.state import Phase
from game.rules.interface import CHANCE
from game.scenes.menu import MenuScene
from game.scenes.play import PlayScene
from game.studio.new_game import deal_seats, new_record


def at_random(seed):
    """Any legal action, with resting kept rare so that the days are long."""
    random = Random(seed)

    def pick(match):
        legal = match.state.legal_actions()
        return random.choices(legal, [0.1 if str(action).startswith("rest") else 1 for action in legal])[0]

    return pick


def test_two_clicks_start_a_game_that_plays_to_the_ceremony_and_back_to_the_menu(launch):
    player = launch()
    player.press("hoppers")
    player.press("start")
    assert isinstance(player.app.scene, PlayScene)
    match = player.finish_game()
    assert match.finished
    player.press("menu")
    assert [type(scene) for scene in player.app.scenes] == [MenuScene]
    assert not player.app.problems


@pytest.mark.parametrize(
    ("device", "players", "days"), [("mouse", 6, 1), ("keyboard", 2, 3), ("gamepad", 2, 2)]
)
def test_a_whole_game_can_be_played_with_one_device(table, device, players, days):
    player, _ = table(lambda _: True, players, setup={"days": days}, device=device)
    match = player.finish_game(at_random(1))
    verbs = {str(step.action).split()[0] for step in match.steps}
    assert verbs == {"start", "coast", "rush", "deliver", "pass", "rest"}
    assert not player.app.cut_short


@pytest.mark.parametrize(
    ("mode", "device", "players", "seed"), [("strategic", "keyboard", 2, 0), ("chaos", "mouse", 6, 1)]
)
def test_abilities_can_be_played_on_the_board(table, mode, device, players, seed):
    def eager(match):
        powers = [action for action in match.state.legal_actions() if str(action).startswith("power")]
        return powers[0] if powers else otherwise(match)

    otherwise = at_random(3)
    player, _ = table(lambda _: True, players, mode, seed, {"days": 1}, device=device)
    match = player.finish_game(eager)
    assert any(str(step.action).startswith("power ") for step in match.steps)
    assert not player.app.problems


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_every_legal_first_move_can_be_reached(sit_down, device):
    player = sit_down("hoppers", [None, None], device=device)
    board = player.app.scene
    for _ in range(2):
        player.play(board.match.state.legal_actions()[0])
        player.await_turn()
    legal = list(board.match.state.legal_actions())
    for action in legal:
        player.play(action)
        assert board.match.steps[2].action == action
        while len(board.match.steps) > 2:
            board.match.undo()
        board.jump_to(2)
    assert {type(action) for action in legal} == {Coast, Rush, Rest}


def test_a_rematch_seats_the_same_players_with_the_next_one_first(sit_down):
    player = sit_down("hoppers", ["easy", "easy", "easy"])
    first, *others = player.finish_game().seats
    player.press("rematch")
    assert player.app.scene.match.seats == [*others, first]
    assert not player.app.scene.match.finished


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("players", [2, 6])
def test_the_events_alone_keep_the_table_in_step_with_the_rules(launch, players, mode):
    record = new_record(Pack(), "hoppers", deal_seats("hoppers", [None] * players, 5), mode, 5)
    player, match, pick = launch(record), Match(record), at_random(5)
    view = player.app.scene.view
    while not match.finished:
        view.show(match.state.copy())
        step = match.play(match.chance_action() if match.state.player == CHANCE else pick(match))
        for event in step.events:
            for beat in view.script(event):
                if beat.motion:
                    beat.motion(player.app.canvas(), 0.5)
        view.stage.draw_flourishes(player.app.canvas(), still=True)
        view.stage.flourishes.clear()
        assert view.shown == Shown.of(match.state)
    assert not player.app.problems


@pytest.mark.parametrize(("players", "mode", "seed"), [(2, "base", 1), (6, "strategic", 2), (6, "chaos", 3)])
def test_a_computers_turn_takes_at_most_three_seconds(launch, players, mode, seed):
    record = new_record(Pack(), "hoppers", deal_seats("hoppers", ["random"] * players, seed), mode, seed)
    view, match, pick = launch(record).app.scene.view, Match(record), at_random(seed)
    turns = []
    while not match.finished:
        before = match.state.copy()
        view.show(before)
        step = match.play(match.chance_action() if before.player == CHANCE else pick(match))
        if (
            before.player != CHANCE
            and before.phase is not Phase.ARRIVED
            and not before.couriers[before.turn].used_power
        ):
            turns.append(0)
        turns[-1] += view.pause_before(step)
        for event in takewhile(lambda event: not isinstance(event, DayEnded), step.events):
            turns[-1] += sum(beat.seconds for beat in view.script(event))
    assert 2 < max(turns) <= 3
