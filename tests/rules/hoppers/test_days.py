import pytest

from game.rules.hoppers.events import DayEnded, DayStarted, GameEnded, LastCall, Rested, TipsCounted
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.tips import tips
from tests.rules.hoppers.tables import (
    FARM,
    back_to,
    end_day,
    legal,
    play,
    started,
    why,
)


@pytest.mark.parametrize(
    ("counts", "coins"),
    [
        pytest.param((4, 2, 1), (5, 3, 0), id="most and second"),
        pytest.param((4, 4, 2), (3, 3, 0), id="two tied for most"),
        pytest.param((4, 2, 2), (5, 0, 0), id="tied for second"),
        pytest.param((2, 2, 2, 1), (0, 0, 0, 0), id="three tied for most"),
        pytest.param((0, 1, 0), (0, 5, 0), id="no delivery, no tip"),
        pytest.param((0, 0, 0), (0, 0, 0), id="nobody came"),
    ],
)
def test_a_neighborhood_tips_its_two_best_couriers(counts, coins):
    assert tips(counts, day=1) == coins


def test_tips_count_every_delivery_so_far_on_each_of_the_three_days():
    state = started()
    play(state, "coast 2,1", "deliver")
    for _ in range(3):
        assert TipsCounted(0, (1, 0, 0), (5, 0, 0)) in end_day(state)
    assert (state.scores(), state.day) == ([16, 0, 0], 3)


def test_an_empty_basket_can_only_rest():
    state = started()
    state.couriers[0].basket = 0
    assert why(state, "coast 2,1") is Why.BASKET_EMPTY_MUST_REST
    assert legal(state) == {"rest 3,1", "rest -3,-1"}


def test_resting_couriers_are_skipped():
    state = started()
    play(state, "rest 3,1", "coast 0,3", "deliver", "coast -3,2", "deliver")
    assert state.player == 1


def test_the_last_courier_out_gets_one_turn_and_then_must_rest():
    state = started()
    assert play(state, "rest 3,1", "rest -1,4")[-1] == LastCall(2)
    play(state, "coast -3,2", "deliver")
    assert why(state, "coast -2,2") is Why.LAST_OUT_MUST_REST


@pytest.mark.parametrize("players", [2, 3])
def test_leftovers_are_lost_at_rest_and_are_not_compost(players):
    state = started(players)
    assert Rested(0, FARM, leftovers=6) in play(state, "rest 3,1")
    assert (state.couriers[0].basket, state.couriers[0].compost) == (0, 0)
    assert end_day(state)[-1].baskets == (6,) * players


def test_the_seat_after_the_last_to_rest_starts_the_next_day():
    state = started()
    play(state, "coast 2,1", "deliver")
    events = end_day(state)
    assert DayEnded(1) in events
    assert events[-1] == DayStarted(2, first=1, baskets=(6, 6, 6))


def test_on_the_last_day_a_rest_names_no_farm():
    state = started()
    state.day = 3
    assert why(state, "rest 3,1") is Why.NO_FARM_ON_LAST_DAY
    assert play(state, "rest") == [Rested(0, None, 6)]


def test_among_tied_leaders_the_first_to_rest_on_day_three_wins():
    state = started(4)
    state.day = 3
    state.couriers[0].coins = state.couriers[3].coins = 9
    back_to(state, 2)
    assert end_day(state)[-1] == GameEnded(winner=3, tie_broken=True)
    assert (state.player, state.winner, why(state, "rest")) == (None, 3, Why.GAME_OVER)
