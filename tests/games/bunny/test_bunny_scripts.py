"""Acting out the events leads to what the rules say, and gives no secret away."""

import pytest

from game.games.bunny.table import hand, stage
from game.games.bunny.table.shown import Shown
from game.rules.bunny import events as told
from game.rules.bunny.phase import Phase
from game.rules.interface import Event
from game.scenes.table.scene import TableScene
from tests.games.bunny.positions import new_match, record_where, spendthrift

EVENTS = {kind for kind in vars(told).values() if isinstance(kind, type) and Event in kind.__bases__}


def watch(player, match, step=0):
    table = TableScene(player.app, match)
    player.app.push(table)
    table.jump_to(step)
    return table


def test_after_each_steps_scripts_the_table_shows_the_rules_position(launch):
    player, drawn = launch(), set()
    for seed in range(60):
        match = new_match(2 + seed % 3, seed)
        while not match.finished and len(match.steps) < 1500:
            match.play(spendthrift(match))
        if {type(event) for step in match.steps for event in step.events} <= drawn:
            continue
        view = watch(player, match).view
        state = match.state_at(0)
        for step in match.steps:
            for event in step.events:
                for beat in view.script(event):
                    if type(event) not in drawn and beat.motion:
                        beat.motion(player.app.canvas(), 0.5)
                drawn.add(type(event))
            state.apply(step.action)
            assert view.stage.shown == Shown.of(state, match.steps), step
            view.show(state.copy())
    assert drawn == EVENTS
    assert not player.app.cut_short


def test_a_watcher_may_jump_anywhere_and_is_offered_nothing(launch):
    player, match = launch(), new_match(3, 1)
    while not match.finished:
        match.play(spendthrift(match))
    table = watch(player, match)
    for step in (len(match.steps), 0, 7, 16, *range(200, 230, 3)):
        table.jump_to(step)
        player.look()
        assert {target.id for target in table.targets if target.ready} == {
            "odds",
            "log button",
            "rules",
            "menu",
        }
    assert not player.app.cut_short


@pytest.fixture
def faces_seen(monkeypatch):
    """Every seed that is drawn in a hand or in flight; None for a back."""
    seen = []
    for module in (hand, stage):

        def spy(canvas, seed, width, sprite=module.seed_sprite):
            seen.append(seed)
            return sprite(canvas, seed, width)

        monkeypatch.setattr(module, "seed_sprite", spy)
    return seen


def about_to_draw(match):
    return (
        match.state.phase is Phase.DRAW
        and match.state.round
        and not match.state.farms[match.state.roller].hand
    )


@pytest.mark.parametrize(("bots", "secret"), [((), True), ((0, 1, 2), True), ((1, 2), False)])
def test_new_seeds_are_drawn_face_down_unless_a_lone_person_draws_them(launch, faces_seen, bots, secret):
    player = launch(record_where(about_to_draw, 3, bots), speed="normal")
    board = player.app.scene
    if board.view.holding:
        player.press(board.view.first_target())
    while board.view.stage.shown.turn == 0:
        player.look()
        player.wait(0.1)
    assert faces_seen
    assert set(faces_seen) == {None} if secret else None not in faces_seen


def test_the_next_person_is_called_before_their_hand_turns_up(launch, faces_seen):
    player = launch(record_where(about_to_draw, 3, ()), speed="normal")
    board = player.app.scene
    if board.view.holding:
        player.press(board.view.first_target())
    player.wait_until(lambda: board.view.stage.shown.turn == 1)
    player.wait(1)
    player.look()
    assert set(faces_seen) == {None}
    player.await_turn()
    player.look()
    assert set(faces_seen) > {None}


def test_the_heading_does_not_give_away_a_rolling_die(launch):
    player = launch(record_where(lambda match: match.state.phase is Phase.ROLL, 3, ()), speed="normal")
    board = player.app.scene
    player.wait(0.2)
    assert not board.view.stage.shown.dice
    assert " rolls " not in board.heading().detail
    player.wait_until(lambda: board.view.stage.shown.dice)
    assert board.heading().detail.endswith(f" rolls {board.view.stage.shown.dice[0]}.")


@pytest.mark.parametrize(("bots", "holder"), [((), 1), ((0,), 1), ((1,), None), ((0, 1), 2)])
def test_the_only_hand_face_up_is_the_sowers_or_a_lone_persons(launch, bots, holder):
    record = record_where(lambda match: match.state.phase is Phase.SOW and match.state.roller == 1, 3, bots)
    board = launch(record, speed="slow").app.scene
    cards = [target for target in board.targets if isinstance(target, hand.HandCard)]
    farms = board.view.stage.shown.farms
    assert cards
    if holder is None:
        assert all(card.seed is None and not any(map(str.isdigit, card.tip_text())) for card in cards)
    else:
        assert tuple(card.seed for card in cards) == farms[holder].hand
