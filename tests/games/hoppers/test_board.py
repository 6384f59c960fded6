import pytest

from game.games.hoppers.table.controls import Aim
from game.games.hoppers.words.refusals import refusal_sentence
from game.rules.hexes import neighbors
from game.rules.hoppers.actions import DELIVER, Coast, Rest, Rush
from game.rules.hoppers.refusals import HoppersRefusal
from game.ui.dialog import Question
from game.ui.intents import Command


@pytest.fixture
def riding(sit_down):
    """Two people, with the first about to make the first move."""

    def riding(**options):
        player = sit_down("hoppers", [None, None], **options)
        for _ in range(2):
            player.await_turn()
            player.play(player.app.scene.match.state.legal_actions()[0])
        player.await_turn()
        return player, player.app.scene

    return riding


def adjacent_shop(state):
    sites = state.town.sites
    return next(
        place
        for place in neighbors(state.couriers[0].at)
        if place in sites and not sites[place].stars and Rush(place) in state.legal_actions()
    )


def test_clicking_an_adjacent_hex_coasts(riding):
    player, board = riding()
    place = adjacent_shop(board.match.state)
    player.press(place)
    assert board.match.steps[-1].action == Coast(place)


def test_rushing_to_an_adjacent_hex_takes_the_toggle(riding):
    player, board = riding()
    place = adjacent_shop(board.match.state)
    player.press(Aim.RUSH)
    player.press(place)
    assert board.match.steps[-1].action == Rush(place)


def test_an_illegal_click_changes_nothing_and_gives_the_rules_own_reason(riding):
    player, board = riding()
    state = board.match.state
    far = next(
        place for place in state.town.sites if state.refusal(Rush(place)) is HoppersRefusal.TOO_FAR_TO_RUSH
    )
    player.press(far)
    assert len(board.match.steps) == 2
    assert player.app.message == refusal_sentence(HoppersRefusal.TOO_FAR_TO_RUSH)


def test_pointing_at_a_move_shows_its_cost_and_gain_first(riding):
    player, board = riding()
    player.hover(player.target(adjacent_shop(board.match.state)).box.centre)
    assert {"Delivering gains 1 point", "The ride is free"} <= set(board.heading().detail.splitlines())


def test_rest_asks_first_while_vegetables_remain(riding):
    player, board = riding()
    farm = board.match.state.couriers[0].at
    for answer, steps in ((0, 2), (1, 3)):
        if board.view.next_target(Rest(farm)) is Aim.REST:
            player.press(Aim.REST)
        player.press(farm)
        assert isinstance(player.app.scene, Question)
        player.press(("answer", answer))
        assert len(board.match.steps) == steps


def test_escape_puts_down_a_toggle_before_it_pauses(riding):
    player, board = riding()
    player.press(Aim.REST)
    player.command(Command.BACK)
    assert player.app.scene is board
    player.command(Command.BACK)
    assert player.app.scene is not board


def test_the_score_waits_for_its_star_and_a_click_only_skips_ahead(riding):
    player, board = riding(speed="normal")
    player.play(Coast(adjacent_shop(board.match.state)))
    player.await_turn()
    player.play(DELIVER)
    assert (board.match.state.scores()[0], board.view.shown.riders[0].score) == (1, 0)
    player.click(player.target(board.match.state.legal_actions()[0].to).box.centre)
    assert board.view.shown.riders[0].score == 1
    assert len(board.match.steps) == 4


def test_a_hint_points_at_a_legal_move_and_says_why(riding):
    player, board = riding()
    plain = board.heading().detail
    player.press("hint")
    player.wait_until(lambda: board.pointed_at() is not None)
    assert board.heading().detail not in ("", plain)
    player.press(board.pointed_at())
    assert len(board.match.steps) > 2 or board.pointed_at() is not None


def test_the_log_tells_each_step_and_forgets_what_is_undone(riding):
    player, board = riding()
    before = list(board.log)
    player.play(Coast(adjacent_shop(board.match.state)))
    player.await_turn()
    assert board.match.seats[0].name in board.log[len(before)].text
    player.press("undo")
    assert board.log == before
