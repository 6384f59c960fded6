"""No path shows a hand before its owner asks to see it."""

import pytest
from msgspec.structs import replace

from game.games.bunny.table import farms, hand, stage
from game.games.bunny.table.waits import Press
from game.match.autoplay import next_action
from game.rules.bunny.actions import Done, Sow
from game.rules.bunny.cards import HIDDEN_SEED
from game.rules.bunny.phase import Phase
from game.scenes.setup.scene import SetupScene
from game.ui.intents import Command
from tests.games.bunny.positions import record_where


@pytest.fixture
def faces(monkeypatch):
    """Every seed that is drawn in a hand or in flight."""
    seen = set()

    def spy_on(module, name, place):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args: (seen.add(args[place]), real(*args))[1])

    spy_on(hand, "seed_sprite", 1)
    spy_on(stage, "seed_sprite", 1)
    spy_on(farms, "draw_number", 2)
    return seen


def sowing(seat, players=3, bots=()):
    return record_where(
        lambda match: match.state.phase is Phase.SOW and match.state.roller == seat, players, bots
    )


def hands_on_show(board):
    return {seat for seat, farm in enumerate(board.view.stage.shown.farms) if any(farm.hand)}


def test_a_loaded_hand_waits_face_down_for_its_owner_however_long(launch, faces):
    player = launch(sowing(1))
    board = player.app.scene
    player.wait(10)
    player.command(Command.HINT)
    player.look()
    assert faces == {HIDDEN_SEED}
    assert board.hint is None
    assert not board.target(("hand", 0))
    player.press(Press.SEE_HAND)
    player.look()
    assert faces == {HIDDEN_SEED, *board.match.state.farms[1].hand}
    assert hands_on_show(board) == {1}


@pytest.mark.parametrize(("speed", "skipping"), [("instant", False), ("fast", False), ("normal", True)])
def test_neither_the_new_hand_nor_the_next_persons_shows_after_a_turn(launch, faces, speed, skipping):
    player = launch(sowing(0), speed=speed)
    board = player.app.scene
    player.await_turn()
    while board.match.state.phase is not Phase.PURCHASE:
        player.play(next_action(board.match))
        player.await_turn()
    player.play(Done())
    faces.clear()
    while board.animating or board.view.first_target() is not Press.SEE_HAND:
        player.look()
        player.strike("return") if skipping and board.animating else player.wait(0.1)
    player.wait(1)
    player.look()
    assert board.match.state.roller == 1
    assert faces == {HIDDEN_SEED}


def test_undo_and_redo_show_only_the_sowers_hand(launch):
    player = launch(sowing(1))
    board = player.app.scene
    player.await_turn()
    player.press("autosow")
    for button in ("undo", "redo", "undo"):
        player.press(button)
        assert hands_on_show(board) <= {1}
    assert isinstance(board.match.state.legal_actions()[0], Sow)


def test_handing_a_seat_to_the_computer_does_not_show_the_other_persons_hand(launch):
    player = launch(sowing(0, players=2))
    board = player.app.scene
    player.await_turn()
    board.match.set_bot(0, "easy")
    board.seats_changed()
    while board.view.first_target() is not Press.SEE_HAND:
        assert not hands_on_show(board)
        if board.deciding:
            player.play(next_action(board.match))
        elif board.view.holding:
            player.press(board.view.first_target())
        player.wait()
    assert not hands_on_show(board)


def test_a_lone_person_sees_their_own_hand_and_not_the_computers(launch):
    board = launch(sowing(1, bots=(0, 1)), speed="slow").app.scene
    assert hands_on_show(board) == {2}


def test_open_hands_turn_up_without_a_press_but_the_computers_stay_down(launch):
    record = sowing(0, bots=(2,))
    player = launch(replace(record, setup=replace(record.setup, open_hands=True)))
    board, shown = player.app.scene, set()
    for _ in range(60):
        player.wait()
        shown |= hands_on_show(board)
        if board.deciding:
            player.play(next_action(board.match))
        elif board.view.first_target() in (Press.THROW, Press.END_TURN):
            player.press(board.view.first_target())
    assert shown == {0, 1}


def test_open_hands_is_chosen_on_the_set_up_screen(launch):
    player = launch()
    player.app.push(SetupScene(player.app, "bunny"))
    player.press("open_hands")
    player.press("start")
    assert player.app.scene.match.setup.open_hands
