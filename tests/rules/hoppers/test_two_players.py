import pytest

from game.rules.hoppers.events import Delivered, Loss, TipsCounted, VegetableLost
from game.rules.hoppers.preview import closed_to
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.setup import Kind
from game.rules.hoppers.tips import tips
from tests.rules.hoppers.tables import (
    BAKERY,
    CAFE,
    DINER,
    TWO_STAR,
    delivered,
    end_day,
    play,
    started,
    why,
)


@pytest.mark.parametrize(("day", "tip"), [(1, 3), (2, 5), (3, 8)])
def test_only_the_leader_is_tipped_and_more_each_day(day, tip):
    assert tips((1, 2), day) == (0, tip)
    assert tips((2, 2), day) == (0, 0)


def test_whoever_rests_last_goes_first():
    assert end_day(started(2))[-1].first == 1


def test_a_double_up_takes_two_vegetables_and_counts_for_reputation_and_tips():
    state = started(2)
    delivered(state, 0, DINER)
    assert play(state, "coast 2,1", "deliver")[1:] == [
        Delivered(0, DINER, Kind.DINER, points=2, double_up=True),
        VegetableLost(0, Loss.DOUBLE_UP, composted=True),
    ]
    assert state.couriers[0].basket == 4
    assert state.tips_now()[0].counts == (2, 0)


def test_a_double_up_needs_two_vegetables_after_the_move():
    state = started(2)
    delivered(state, 0, DINER)
    state.couriers[0].basket = 2
    play(state, "rush 2,1")
    assert why(state, "deliver") is Why.DOUBLE_UP_NEEDS_TWO


def test_a_double_up_needs_a_space_with_no_delivery_today():
    state = started(2)
    delivered(state, 0, DINER)
    delivered(state, 1, DINER, today=True)
    assert closed_to(state, 0, DINER) is Why.ALREADY_SERVED


def test_a_double_up_at_a_starred_restaurant_waits_for_its_stars():
    state = started(2)
    delivered(state, 0, TWO_STAR)
    play(state, "coast 2,2")
    assert why(state, "deliver") is Why.NEEDS_MORE_DELIVERIES
    delivered(state, 1, CAFE, BAKERY, today=True)
    assert play(state, "deliver")[0] == Delivered(0, TWO_STAR, Kind.TWO_STAR, points=3, double_up=True)


def test_there_is_no_third_delivery():
    state = started(2)
    delivered(state, 0, DINER)
    play(state, "coast 2,1", "deliver")
    end_day(state)
    assert closed_to(state, 0, DINER) is Why.NO_THIRD_DELIVERY


def test_compost_adds_up_over_the_days_and_earns_tips_only():
    state = started(2)
    play(state, "rush 2,0", "pass")
    assert TipsCounted(None, (1, 0), (3, 0)) in end_day(state)
    assert TipsCounted(None, (1, 0), (5, 0)) in end_day(state)
    assert state.scores() == [8, 0]


def test_tied_compost_earns_nothing():
    state = started(2)
    play(state, "rush 2,0", "pass", "rush 0,2", "pass")
    assert TipsCounted(None, (1, 1), (0, 0)) in end_day(state)
