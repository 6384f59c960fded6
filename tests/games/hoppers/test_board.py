from itertools import combinations

import pytest

from game.games.hoppers.pieces.projection import cell_holds
from game.games.hoppers.table.controls import Aim
from game.games.hoppers.table.night import NEXT_DAY
from game.games.hoppers.tutorial import positions
from game.games.hoppers.words.refusals import refusal_sentence
from game.rules.hexes import neighbors
from game.rules.hoppers.actions import DELIVER, PASS, Coast, Power, Rest, Rush
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.state import Phase
from game.scenes.tutorial.lesson import after
from game.ui.dialog import Question
from game.ui.intents import Command


def adjacent_shop(state):
    sites = state.town.sites
    return next(
        place
        for place in neighbors(state.couriers[0].at)
        if place in sites and not sites[place].stars and Rush(place) in state.legal_actions()
    )


def test_clicking_an_adjacent_hex_coasts(table):
    player, board = table()
    place = adjacent_shop(board.match.state)
    player.press(place)
    assert board.match.steps[-1].action == Coast(place)


def test_a_rush_next_door_is_asked_for_on_ones_own_space_or_by_its_key(table):
    player, board = table()
    state = board.match.state
    place, home = adjacent_shop(state), state.couriers[0].at
    player.press(home)
    player.press(("answer", 0))
    assert board.view.next_target(Coast(place)) == place
    player.command(Command.SWITCH)
    player.press(place)
    assert board.match.steps[2].action == Rush(place)


def test_an_illegal_click_changes_nothing_and_gives_the_rules_own_reason(table):
    player, board = table()
    state = board.match.state
    far = next(
        place for place in state.town.sites if state.refusal(Rush(place)) is HoppersRefusal.TOO_FAR_TO_RUSH
    )
    player.press(far)
    assert len(board.match.steps) == 2
    assert player.app.message == refusal_sentence(HoppersRefusal.TOO_FAR_TO_RUSH)


def test_pointing_at_a_move_shows_its_cost_and_gain_first(table):
    player, board = table()
    player.hover(player.target(adjacent_shop(board.match.state)).box.centre)
    assert {"Delivering gains 1 point", "The ride is free", "Leaves 5 vegetables"} <= set(
        board.heading().detail.splitlines()
    )


def test_pointing_at_a_second_pass_counts_the_vegetable_that_it_drops(launch):
    player = launch(after(positions.ALL_SHUT, "coast -1,3; pass; coast -2,2; deliver; coast 2,1; deliver"))
    board, farm = player.app.scene, (-1, 4)
    player.await_turn()
    player.hover(player.target(farm).box.centre)
    assert "Leaves 3 vegetables" in board.heading().detail
    player.press(farm)
    player.await_turn()
    assert board.match.state.couriers[0].basket == 3


def test_the_rest_button_says_what_to_do_when_only_a_farm_is_left_to_choose(launch):
    player = launch(after(positions.EMPTY_BASKET, "coast -1,3; pass"))
    player.await_turn()
    player.press(Aim.REST)
    assert player.app.message == "Choose a Farm to rest at"


def test_by_keys_the_rest_button_leads_on_to_a_farm(launch):
    player = launch(after(positions.EMPTY_BASKET, "coast -1,3; pass"), device="keyboard")
    player.await_turn()
    player.press(Aim.REST)
    player.command(Command.CONFIRM)
    assert any(step.player == 0 and isinstance(step.action, Rest) for step in player.app.scene.match.steps)


def test_rest_asks_first_and_keep_riding_goes_back_to_riding(table):
    player, board = table()
    farm, request = board.match.state.couriers[0].at, board.heading().title
    for answer, steps in ((0, 2), (1, 3)):
        assert board.heading().title == request
        player.press(Aim.REST)
        player.press(farm)
        assert isinstance(player.app.scene, Question)
        player.press(("answer", answer))
        assert len(board.match.steps) == steps


def test_escape_puts_down_a_toggle_before_it_pauses(table):
    player, board = table()
    player.press(Aim.REST)
    player.command(Command.BACK)
    assert player.app.scene is board
    player.command(Command.BACK)
    assert player.app.scene is not board


def test_the_score_waits_for_its_star_and_a_click_only_skips_ahead(table):
    player, board = table(speed="normal")
    player.play(Coast(adjacent_shop(board.match.state)))
    player.await_turn()
    player.play(DELIVER)
    assert (board.match.state.scores()[0], board.view.shown.riders[0].score) == (1, 0)
    player.click(player.target(board.match.state.legal_actions()[0].to).box.centre)
    assert board.view.shown.riders[0].score == 1
    assert len(board.match.steps) == 4


def test_a_hint_points_at_a_legal_move_and_says_why(table):
    player, board = table()
    plain = board.heading().detail
    player.press("hint")
    player.wait_until(lambda: board.pointed_at() is not None)
    assert board.heading().detail not in ("", plain)
    player.press(board.pointed_at())
    assert len(board.match.steps) > 2 or board.pointed_at() is not None


def test_the_log_tells_each_step_and_forgets_what_is_undone(table):
    player, board = table()
    before = list(board.log)
    player.play(Coast(adjacent_shop(board.match.state)))
    player.await_turn()
    assert board.match.seats[0].name in board.log[len(before)].text
    player.press("undo")
    assert board.log == before


def test_the_focus_follows_a_hint(table):
    player, board = table(device="keyboard")
    player.command(Command.HINT)
    player.wait_until(lambda: board.pointed_at() is not None)
    assert board.focused_id == board.pointed_at() != board.view.first_target()


def test_deliver_pass_and_rest_never_share_a_place(table):
    player, board = table()
    rest = player.target(Aim.REST).box
    assert board.target(DELIVER) is board.target(PASS) is None
    player.play(Coast(adjacent_shop(board.match.state)))
    player.await_turn()
    deliver, skip = player.target(DELIVER).box, player.target(PASS).box
    assert board.target(Aim.REST) is None
    assert not any(one.overlaps(other) for one, other in combinations((rest, deliver, skip), 2))


def test_knock_knock_and_not_pass_is_highlighted_where_it_would_score(table):
    def can_knock(state):
        return state.phase is Phase.ARRIVED and Power() in state.legal_actions()

    player, board = table(can_knock, 6, "chaos", device="keyboard")
    assert player.target(Aim.POWER).primary
    assert not player.target(PASS).primary
    assert board.view.first_target() is Aim.POWER


def about_to_end_the_day(state):
    return sum(not courier.resting for courier in state.couriers) == 1 and state.must_rest()


def test_a_day_ends_on_standings_that_wait_for_a_press(table):
    player, board = table(about_to_end_the_day)
    player.play(board.match.state.legal_actions()[0])
    player.wait(3)
    assert (board.heading().status, board.deciding) == ("Day 1 of 3", False)
    player.press(NEXT_DAY)
    assert (board.heading().status, board.deciding) == ("Day 2 of 3", True)


def test_undo_takes_the_standings_down(table):
    player, board = table(about_to_end_the_day)
    player.play(board.match.state.legal_actions()[0])
    player.wait_until(lambda: board.view.holding)
    board.match.undo()
    board.jump_to(len(board.match.steps))
    assert not board.view.holding


def test_the_table_never_names_the_winner(table):
    player, board = table(about_to_end_the_day, setup={"days": 1}, speed="fast")
    headings = set()
    while player.app.scene is board:
        if board.view.shown.all_resting:
            headings.add(board.heading())
        player.wait()
    assert {heading.seat for heading in [*headings, board.heading()]} == {None}
    assert not any(name in board.log[-1].text for name in board.view.names)


def test_a_change_of_person_is_announced(table):
    player, board = table(speed="fast")
    player.play(Coast(adjacent_shop(board.match.state)))
    player.await_turn()
    player.wait()
    assert "turn" not in board.view.stage.flourishes
    player.play(DELIVER)
    player.await_turn()
    player.wait()
    assert "turn" in board.view.stage.flourishes


@pytest.mark.parametrize("zoom", [1, 1.6])
def test_a_tag_counts_for_its_own_hex_where_it_lies_over_the_next(table, zoom):
    player, board = table(players=6)
    stage, place = board.view.stage, adjacent_shop(board.match.state)
    player.play(Coast(place))
    player.await_turn()
    stage.camera.zoom_by(zoom, stage.projection.centre(place))
    stage.reveal([place])
    player.wait(2)
    end = player.target(place).tags[place].moved(*stage.camera.offset).at(0.97, 0.5)
    assert not cell_holds(stage.projection.cell(place), end)
    player.click(end)
    assert board.match.steps[-1].action == DELIVER


def test_pressing_on_and_on_does_not_throw_the_day_away(table):
    player, board = table(device="keyboard", setup={"days": 1})
    player.press(Aim.REST)
    assert isinstance(player.app.scene, Question)
    player.command(Command.CONFIRM)
    assert (player.app.scene, len(board.match.steps)) == (board, 2)


def test_a_delivery_is_called_one_and_the_keys_do_not_wait_on_undo(table):
    player, board = table(device="keyboard", speed="normal")
    place = adjacent_shop(board.match.state)
    player.play(Coast(place))
    player.await_turn()
    player.play(DELIVER)
    player.wait()
    assert (board.heading().title, board.focused_id) == ("Special delivery!", place)


def test_the_last_courier_out_is_told_that_it_is_their_last_turn(table):
    player, board = table(setup={"days": 1})
    assert "last" not in board.heading().title
    player.play(Rest())
    player.await_turn()
    assert "last turn" in board.heading().title
