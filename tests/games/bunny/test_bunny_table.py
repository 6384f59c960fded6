"""What the table tells a person, and how it answers."""

import pygame
import pytest

from game.games.bunny.table.dialogs import CloseUp, OddsTable
from game.rules.bunny import actions as act
from game.rules.bunny.cards import Card
from game.rules.bunny.phase import Phase
from game.ui.dialog import Question
from game.ui.intents import Command
from tests.games.bunny.positions import offering, record_where


@pytest.fixture
def facing(launch):
    """A player at the first choice that has an action of this kind, with the board and that action."""

    def facing(kind, also=lambda state, action: True):
        def wanted(state, action):
            return isinstance(action, kind) and also(state, action)

        player = launch(record_where(offering(wanted)))
        state = player.app.scene.match.state
        return player, player.app.scene, next(each for each in state.legal_actions() if wanted(state, each))

    return facing


def drag(player, start, end):
    player.hover(start)
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.pixel(start), button=1)
    player.hover(end, held=True)
    player.look()
    player.send(pygame.MOUSEBUTTONUP, pos=player.pixel(end), button=1)


def test_a_seed_dragged_to_a_field_is_sown_and_one_dropped_elsewhere_is_not(facing):
    player, board, _ = facing(act.Sow)
    steps = len(board.match.steps)
    drag(player, player.target(("hand", 4)).box.centre, player.target("bank").box.centre)
    assert len(board.match.steps) == steps
    seed = board.match.state.farms[0].hand[4]
    drag(player, player.target(("hand", 4)).box.centre, player.target(("field", 2, 1)).box.centre)
    assert board.match.steps[-1].action == act.Sow(seed, 2, 1)


def test_a_field_that_cannot_take_the_seed_says_why(facing):
    player, _, _ = facing(act.Sow)
    player.press(("field", 1, 0))
    assert "Pick a seed" in player.app.message
    player.press(("hand", 0))
    player.press(("field", 1, 4))
    assert "not open yet" in player.app.message


def test_after_a_purchase_the_draw_waits_for_end_turn_and_undo_works(facing):
    player, board, buy = facing(act.Buy)
    farm_before = board.match.state.farms[board.match.state.roller].copy()
    seat = board.match.state.roller
    player.play(buy)
    player.wait(1)
    assert board.match.steps[-1].action == buy
    player.press("undo")
    assert board.match.state.farms[seat] == farm_before
    player.play(buy)
    player.wait(1)
    player.press(board.view.first_target())
    player.wait(0.2)
    assert board.match.state.phase is Phase.SOW


def test_a_rebuild_warns_of_its_cost_and_can_be_called_off(facing):
    player, board, build = facing(
        act.Build, lambda state, each: state.demolition(each.card, each.field) and each.card is Card.WAREHOUSE
    )
    steps, loss = len(board.match.steps), board.match.state.demolition(build.card, build.field)
    player.press(("shop", build.card))
    player.press(board.view.next_target(build))
    assert isinstance(player.app.scene, Question)
    assert f"lose {loss.points} point" in player.app.scene.text
    player.press(("answer", 0))
    assert len(board.match.steps) == steps


def test_a_partners_preview_is_what_then_happens(facing):
    player, board, choice = facing(act.Partner, lambda state, each: sum(state.crop_after(each).carrots) > 3)
    tip, before = player.target(choice).tip_text(), [farm.carrots for farm in board.match.state.farms]
    steps = len(board.match.steps)
    player.play(choice)
    for seat, farm, carrots in zip(
        board.match.seats, board.match.state_at(steps + 1).farms, before, strict=True
    ):
        assert f"{seat.name} gets {farm.carrots - carrots} carrot" in tip


def test_a_decision_out_of_turn_says_whose_it_is(facing):
    _, board, _ = facing(act.Steal, lambda state, _: state.player != state.roller)
    heading, decider = board.heading(), board.match.state.player
    assert heading.seat == decider
    assert heading.detail.startswith(f"This choice is {board.match.seats[decider].name}’s, out of turn.")


def test_a_left_click_enlarges_cards_and_families_and_opens_the_odds(facing):
    player, board, buy = facing(act.Buy)
    built = next(id for field in range(3) if board.target(id := ("buildings", 1, field)))
    for presses, dialog in (
        ([("shop", Card.CHURCH)], CloseUp),
        ([("family", 1)], CloseUp),
        ([built], CloseUp),
        (["odds"], OddsTable),
        ([("shop", buy.card), "enlarge"], CloseUp),
    ):
        for id in presses:
            player.press(id)
        assert isinstance(player.app.scene, dialog)
        player.look()
        player.press("close")
    assert not player.app.cut_short


def test_back_puts_a_picked_card_down(facing):
    player, board, buy = facing(act.Buy)
    player.press(("shop", buy.card))
    player.command(Command.BACK)
    assert player.app.scene is board
    assert board.target(buy) is None


def test_only_what_the_host_allows_is_offered(facing, monkeypatch):
    _, board, build = facing(act.Build)
    monkeypatch.setattr(board, "objection", lambda action: None if action == build else "Not now.")
    board.refresh()
    assert [card for card in Card if board.target(("shop", card)).ready] == [build.card]
    assert board.target(act.Done()).refusal == "Not now."


def test_only_the_next_closed_field_is_offered_at_a_price(sit_down):
    player = sit_down("bunny", [None, None])
    player.await_turn()
    fourth, fifth = (player.target(("field", 0, field)).tip_text() for field in (3, 4))
    assert "Open it for" in fourth
    assert fifth == "Field 5\nFields open from left to right."
