from itertools import pairwise

import pytest

from game.rules.hexes import neighbors, turned
from game.rules.hoppers.actions import Coast, Rush
from game.rules.hoppers.events import Loss, Moved, Passed, VegetableFlipped, VegetableLost
from game.rules.hoppers.preview import closed_to, preview
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.setup import HoppersSetup, Kind, Space
from game.rules.hoppers.table import Delivery
from game.rules.hoppers.town import Town
from game.rules.interface import NotationError
from tests.rules.hoppers.tables import (
    BAKERY,
    CAFE,
    DINER,
    FARM,
    GROCER,
    THREE_STAR,
    TRACKS,
    TWO_STAR,
    back_to,
    delivered,
    of_type,
    play,
    setup_for,
    started,
    why,
)


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        ("coast 2,0", Why.TOO_FAR_TO_COAST),
        ("coast 3,1", Why.ALREADY_THERE),
        ("rush 3,1", Why.ALREADY_THERE),
        ("rush 0,0", Why.NOT_A_SPACE),
        ("rush -3,3", Why.TOO_FAR_TO_RUSH),
        ("rest 2,1", Why.NOT_A_FARM),
        ("rest -1,4", Why.FARM_TAKEN),
        ("rest", Why.REST_NEEDS_A_FARM),
        ("deliver", Why.MOVE_FIRST),
        ("start 3,1", Why.ALREADY_STARTED),
        ("power", Why.NO_POWER),
        ("roll 3", Why.NO_DIE_TO_ROLL),
    ],
)
def test_an_illegal_move_says_what_is_wrong(action, refusal):
    assert why(started(), action) is refusal


def test_two_couriers_cannot_start_on_one_farm():
    state = setup_for(3).start()
    play(state, "start 3,1")
    assert why(state, "start 3,1") is Why.FARM_TAKEN
    assert why(state, "coast 2,1") is Why.CHOOSE_A_FARM_FIRST


def test_a_rush_rides_a_path_and_drops_a_vegetable():
    state = started()
    moved, lost = play(state, "rush 1,0")
    assert (moved.path[0], moved.path[-1], len(moved.path), moved.rushed) == (FARM, THREE_STAR, 4, True)
    assert lost == VegetableLost(0, Loss.RUSH, composted=False)
    assert state.couriers[0].basket == 5


def test_every_rush_path_takes_two_or_three_steps_over_spaces_and_repeats_none():
    town = started(6).town
    for start in town.sites:
        for end, path in town.rush_paths(start, 3).items():
            assert (path[0], path[-1]) == (start, end)
            assert len(set(path)) == len(path) in (3, 4)
            assert all(step in town.sites and step in neighbors(last) for last, step in pairwise(path))


def test_no_rush_reaches_an_adjacent_space_along_a_single_lane():
    lane = Town(tuple(Space((q, 0), Kind.FARM, 0) for q in range(1, 6)))
    assert set(lane.rush_paths((1, 0), 3)) == {(3, 0), (4, 0)}


def test_a_long_rush_may_go_round_the_pond_to_an_adjacent_space():
    ring = Town(tuple(Space(place, Kind.FARM, 0) for place in neighbors((0, 0))))
    assert (0, 1) not in ring.rush_paths((1, 0), 4)
    assert len(ring.rush_paths((1, 0), 5)[0, 1]) == 6


def test_a_first_pass_flips_a_vegetable_and_a_second_loses_it():
    state = started()
    assert play(state, "coast 2,1", "pass")[-1] == VegetableFlipped(0)
    back_to(state, 0)
    assert play(state, "coast 2,0", "pass")[-1] == VegetableLost(0, Loss.PASS, composted=False)
    assert (state.couriers[0].basket, state.couriers[0].flipped) == (5, False)


@pytest.mark.parametrize("actions", [("rush 2,0",), ("coast 2,1", "deliver")])
def test_the_flipped_vegetable_leaves_the_basket_first(actions):
    state = started()
    state.couriers[0].flipped = True
    play(state, *actions)
    assert (state.couriers[0].basket, state.couriers[0].flipped) == (5, False)


def test_rushing_with_the_last_vegetable_leaves_only_a_pass_that_does_nothing():
    state = started()
    state.couriers[0].basket = 1
    play(state, "rush 2,0")
    assert why(state, "deliver") is Why.NOTHING_TO_DELIVER
    assert play(state, "pass") == [Passed(0)]


def test_each_delivery_to_a_kind_gains_the_next_step_of_its_track():
    state = started()
    delivered(state, 0, turned(DINER, 1), turned(DINER, 2))
    assert play(state, "coast 2,1", "deliver")[-1].points == 6 - 3


def test_a_track_holds_its_last_value():
    state = started()
    state.setup = HoppersSetup(3, state.setup.town, {**TRACKS, Kind.DINER: (0, 4)})
    delivered(state, 0, turned(DINER, 1))
    assert play(state, "coast 2,1", "deliver")[-1].points == 0
    assert state.reputation_by_kind(0)[Kind.DINER] == 4


def test_an_establishment_takes_one_delivery_a_day_and_one_from_each_courier():
    state = started()
    delivered(state, 1, DINER, today=True)
    delivered(state, 0, GROCER)
    assert closed_to(state, 0, DINER) is Why.ALREADY_SERVED
    assert closed_to(state, 0, GROCER) is Why.DELIVERED_HERE_BEFORE
    assert closed_to(state, 1, GROCER) is None
    assert closed_to(state, 0, FARM) is Why.FARMS_TAKE_NO_DELIVERIES


def test_a_two_star_restaurant_waits_for_two_deliveries_in_its_own_neighborhood_today():
    state = started()
    delivered(state, 1, DINER, turned(DINER, 1), today=True)
    delivered(state, 2, CAFE)
    assert closed_to(state, 0, TWO_STAR) is Why.NEEDS_MORE_DELIVERIES
    assert state.star_progress(0, TWO_STAR) == (1, 2)
    delivered(state, 2, BAKERY, today=True)
    assert closed_to(state, 0, TWO_STAR) is None


def test_a_two_star_delivery_counts_toward_the_three_star_restaurant():
    state = started()
    delivered(state, 1, DINER, CAFE, today=True)
    assert closed_to(state, 0, THREE_STAR) is Why.NEEDS_MORE_DELIVERIES
    play(state, "coast 2,2", "deliver")
    assert closed_to(state, 0, THREE_STAR) is None


def test_a_space_shows_earlier_vegetables_before_the_fresh_one():
    state = started()
    delivered(state, 2, DINER)
    play(state, "coast 2,1", "deliver")
    assert state.deliveries_at(DINER) == [Delivery(2, today=False), Delivery(0, today=True)]


def test_a_preview_tells_the_cost_and_the_gain_and_changes_nothing():
    state = started()
    rush = preview(state, Rush(BAKERY))
    assert (rush.lost, rush.refusal, rush.points, rush.tips) == (1, None, 1, 5)
    assert preview(state, Coast(TWO_STAR)).refusal is Why.NEEDS_MORE_DELIVERIES
    assert of_type(play(state, "rush 2,0"), Moved)[0].path == rush.path


def test_notation_forgives_case_and_spacing():
    assert started().parse("  Rush -2, 3\r\n") == Rush((-2, 3))


@pytest.mark.parametrize("text", ["", "coast", "coast 1", "fly 1,2", "deliver 1,2", "rush 1,2,3", "roll x"])
def test_other_text_is_no_action(text):
    with pytest.raises(NotationError):
        started().parse(text)
