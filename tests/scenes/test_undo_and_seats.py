from concurrent.futures import Future

import pytest

from game.match.autoplay import next_action, play_until
from game.match.match import Match
from game.match.saves import latest_unfinished
from game.match.thinker import Thinker
from game.rules.interface import CHANCE
from game.ui.dialog import Question
from game.ui.intents import Command
from tests.match.tables import new_match


def make_a_move(player):
    player.await_turn()
    player.play(next_action(player.app.scene.match))
    player.await_turn()


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_undo_takes_back_the_bots_replies_and_redo_brings_them_again(sit_down, device):
    player = sit_down("hoppers", [None, "easy", "easy"], device=device)
    match = player.app.scene.match
    make_a_move(player)
    played = match.record()
    assert {step.player for step in match.steps} == {0, 1, 2}
    player.press("undo")
    assert match.steps == latest_unfinished().record.actions == []
    player.press("redo")
    assert match.record() == latest_unfinished().record == played


def test_undoing_another_persons_move_asks_first(sit_down):
    player = sit_down("hoppers", [None, None])
    match = player.app.scene.match
    make_a_move(player)
    for answer, steps_left in (0, 1), (1, 0):
        player.command(Command.UNDO)
        assert isinstance(player.app.scene, Question)
        assert match.seats[0].name in player.app.scene.text
        player.press(("answer", answer))
        assert len(match.steps) == steps_left


@pytest.mark.parametrize(("game", "mode", "seats"), [("hoppers", "chaos", 6), ("bunny", "base", 2)])
def test_neither_undoing_nor_loading_rolls_a_die_again(launch, game, mode, seats):
    def die_is_next(match):
        return match.state.player == CHANCE and str(match.chance_action()).startswith("roll")

    def roll_decides_a_choice(match):
        if not die_is_next(match):
            return False
        ahead = play_until(Match(match.record()), lambda match: match.state.player != CHANCE)
        return len(ahead.state.legal_actions()) > 1

    record = play_until(new_match(game, [None] * seats, mode), roll_decides_a_choice, "random").record()
    outcomes = []
    for _ in range(2):
        player = launch(record)
        player.await_turn()
        outcomes.append(player.app.scene.match.record())
        player.press("undo")
        assert player.app.message.startswith("There is nothing to undo.")
        assert player.app.scene.match.record() == outcomes[0]
    assert outcomes[0].actions[len(record.actions)].startswith("roll")


def test_a_person_takes_over_a_seat_while_its_bot_thinks(sit_down, monkeypatch):
    thought = Future()
    thought.set_running_or_notify_cancel()
    monkeypatch.setattr(Thinker, "choose", lambda *_: thought)
    player = sit_down("hoppers", ["hard", None], device="gamepad")
    board = player.app.scene
    player.command(Command.PAUSE)
    player.press(("seat", 0))
    player.press(("plays", None))
    late, chosen = board.match.state.legal_actions()[:2]
    thought.set_result(late)
    player.command(Command.PAUSE)
    player.wait(1)
    assert board.match.steps == []
    player.play(chosen)
    assert latest_unfinished().record.seats[0].bot is None


def test_a_bot_plays_on_for_the_child_who_leaves(sit_down):
    player = sit_down("hoppers", [None, None])
    match = player.app.scene.match
    player.press("menu")
    player.press(("seat", 0))
    player.press(("plays", "easy"))
    player.wait(1)
    assert (match.steps, latest_unfinished().record.seats[0].bot) == ([], "easy")
    player.press("resume")
    player.await_turn()
    assert [step.player for step in match.steps] == [0]
