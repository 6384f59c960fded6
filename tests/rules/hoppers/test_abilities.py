"""A test or two for each ability. Seat 0 has it, and starts on board 0's Farm."""

import pytest

from game.rules.hexes import turned
from game.rules.hoppers.actions import Power
from game.rules.hoppers.events import (
    AbilityUsed,
    CoinsEarned,
    Delivered,
    DieRolled,
    Loss,
    ShopReopened,
    TipsCounted,
    VegetableGained,
    VegetableLost,
)
from game.rules.hoppers.preview import ability_status, closed_to, preview
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.setup import Kind
from game.rules.interface import CHANCE
from tests.rules.hoppers.tables import (
    BAKERY,
    CAFE,
    DINER,
    FARM,
    GROCER,
    THREE_STAR,
    TWO_STAR,
    back_to,
    delivered,
    end_day,
    legal,
    of_type,
    play,
    started,
    why,
    with_ability,
)


def coins_from(events):
    return sum(event.coins for event in of_type(events, CoinsEarned))


def test_sweet_tooth_pays_for_a_bakery_once_each_day():
    state = with_ability("sweet_tooth", coins=2, count=1)
    assert play(state, "rush 2,0", "deliver")[-2:] == [AbilityUsed(0, "sweet_tooth"), CoinsEarned(0, 2)]
    back_to(state, 0)
    assert coins_from(play(state, "rush 0,2", "deliver")) == 0
    end_day(state)
    back_to(state, 0)
    state.couriers[0].place = turned(DINER, 2)
    assert coins_from(play(state, "coast -2,2", "deliver")) == 2


@pytest.mark.parametrize(("second", "coins"), [(CAFE, 2), (turned(CAFE, 1), 0)])
def test_good_neighbor_pays_for_three_deliveries_in_one_neighborhood(second, coins):
    state = with_ability("good_neighbor", coins=2, count=3)
    delivered(state, 0, BAKERY, second, today=True)
    assert coins_from(play(state, "coast 2,1", "deliver")) == coins


@pytest.mark.parametrize(("today", "progress", "coins"), [(True, (2, 3), 4), (False, (0, 3), 0)])
def test_grand_tour_pays_for_three_neighborhoods_in_one_day(today, progress, coins):
    state = with_ability("grand_tour", coins=4, count=3)
    delivered(state, 0, turned(CAFE, 1), turned(CAFE, 2), today=today)
    assert ability_status(state, 0).progress == progress
    assert coins_from(play(state, "coast 2,1", "deliver")) == coins


@pytest.mark.parametrize(("move", "coins"), [("coast 2,2", 2), ("coast 2,1", 0)])
def test_fine_dining_pays_for_a_starred_restaurant(move, coins):
    state = with_ability("fine_dining", coins=2, count=1)
    delivered(state, 1, BAKERY, CAFE, today=True)
    assert coins_from(play(state, move, "deliver")) == coins


@pytest.mark.parametrize(("move", "basket", "coins"), [("coast", 1, 4), ("coast", 2, 0), ("rush", 2, 0)])
def test_steady_basket_pays_for_delivering_everything_and_dropping_nothing(move, basket, coins):
    state = with_ability("steady_basket", coins=4)
    state.couriers[0].basket = basket
    play(state, f"{move} 2,1", "deliver")
    assert coins_from(end_day(state)) == coins


@pytest.mark.parametrize(("first", "basket", "coins"), [(0, 0, 4), (0, 1, 0), (2, 0, 0)])
def test_early_bird_pays_for_resting_first_with_an_empty_basket(first, basket, coins):
    state = with_ability("early_bird", coins=4)
    state.couriers[0].basket = basket
    back_to(state, first)
    assert coins_from(end_day(state)) == coins


def test_a_missed_goal_shows_as_used_up():
    state = with_ability("steady_basket", coins=4)
    assert ability_status(state, 0).uses_left == 1
    play(state, "rush 2,0")
    assert ability_status(state, 0).uses_left == 0


def test_tight_lid_does_not_hold_on_a_long_rush():
    state = with_ability("tight_lid", uses=1, reach=2)
    assert of_type(play(state, "rush 1,0"), VegetableLost)
    assert ability_status(state, 0).uses_left == 1


def test_tight_lid_makes_a_short_rush_free_until_it_is_used_up():
    state = with_ability("tight_lid", uses=1, reach=2)
    play(state, "rush 2,0", "deliver")
    assert state.couriers[0].basket == 5
    back_to(state, 0)
    play(state, "rush 1,2")
    assert state.couriers[0].basket == 4


def test_express_rushes_farther_and_is_paid_for_only_so_many_rushes():
    assert why(started(), "rush 0,1") is None
    assert why(started(), "rush -1,1") is Why.TOO_FAR_TO_RUSH
    state = with_ability("express", uses=1, reach=4, coins=2)
    assert coins_from(play(state, "rush -1,1", "pass")) == 2
    back_to(state, 0)
    assert coins_from(play(state, "rush 3,1")) == 0
    assert state.couriers[0].basket == 4


@pytest.mark.parametrize(("leftovers", "morning"), [(0, 7), (1, 8), (5, 8)])
def test_root_cellar_keeps_leftovers_for_a_bigger_basket(leftovers, morning):
    state = with_ability("root_cellar", basket=7)
    state.couriers[0].basket = leftovers
    assert end_day(state)[-1].baskets == (morning, 6, 6)


def test_chefs_friend_is_let_in_earlier_than_the_others_and_paid_at_three_stars_once_a_day():
    state = with_ability("chefs_friend", fewer=1, coins=1)
    delivered(state, 1, CAFE, today=True)
    assert (state.star_progress(0, TWO_STAR), state.star_progress(1, TWO_STAR)) == ((1, 1), (1, 2))
    assert closed_to(state, 0, THREE_STAR) is closed_to(state, 1, TWO_STAR) is Why.NEEDS_MORE_DELIVERIES
    assert coins_from(play(state, "coast 2,2", "deliver")) == 0
    back_to(state, 0)
    assert coins_from(play(state, "rush 1,0", "deliver")) == 1
    delivered(state, 1, turned(CAFE, 1), turned(DINER, 1), today=True)
    back_to(state, 0)
    assert coins_from(play(state, "coast 0,1", "deliver")) == 0


def test_long_arm_delivers_next_door_and_ends_the_turn():
    state = with_ability("long_arm", uses=1)
    assert why(state, "power 2,1") is Why.MOVE_FIRST
    play(state, "coast 2,1")
    assert why(state, "power 1,0") is Why.OUT_OF_REACH
    assert why(state, "power 2,2") is Why.NEEDS_MORE_DELIVERIES
    assert why(state, "power") is Why.POWER_NEEDS_A_TARGET
    assert play(state, "power 2,0")[-1] == Delivered(0, BAKERY, Kind.BAKERY, 1, double_up=False)
    assert (state.couriers[0].place, state.player) == (DINER, 1)
    back_to(state, 0)
    play(state, "coast 1,1")
    assert why(state, "power 2,1") is Why.POWER_SPENT


def test_charmer_wins_ties_for_tips_from_day_two_but_not_without_a_delivery():
    state = with_ability("charmer", from_day=2)
    delivered(state, 0, CAFE)
    delivered(state, 1, CAFE)
    assert TipsCounted(0, (1, 1, 0), (3, 3, 0)) in end_day(state)
    events = end_day(state)
    assert AbilityUsed(0, "charmer") in events
    assert of_type(events, TipsCounted)[:2] == [
        TipsCounted(0, (1, 1, 0), (5, 3, 0)),
        TipsCounted(1, (0, 0, 0), (0, 0, 0)),
    ]


def test_tailwind_rolls_for_a_free_rush_as_long_as_the_die_shows():
    state = with_ability("tailwind", uses=2, needs=2)
    play(state, "power")
    assert (state.player, state.chance_weights(), why(state, "coast 2,1")) == (
        CHANCE,
        [1] * 6,
        Why.DIE_IS_ROLLING,
    )
    assert why(state, "roll 7") is Why.NO_SUCH_FACE
    assert play(state, "roll 4") == [DieRolled(0, "tailwind", 4)]
    assert why(state, "power") is Why.POWER_ONCE_A_TURN
    play(state, "rush -1,1", "pass")
    assert (state.couriers[0].basket, ability_status(state, 0).uses_left) == (6, 1)
    back_to(state, 0)
    assert of_type(play(state, "rush 1,1"), VegetableLost)


def test_a_low_roll_brings_no_tailwind():
    state = with_ability("tailwind", uses=1, needs=3)
    assert of_type(play(state, "power", "roll 2", "rush 1,0"), VegetableLost)


def test_switcheroo_swaps_places_with_a_riding_rival_as_the_move():
    state = with_ability("switcheroo", uses=1, coins=1)
    state.couriers[1].place = turned(CAFE, 2)
    state.couriers[2].resting = True
    assert why(state, "power -4,3") is Why.NO_RIVAL_THERE
    assert coins_from(play(state, "power -2,1")) == 1
    assert [courier.place for courier in state.couriers[:2]] == [turned(CAFE, 2), FARM]
    assert legal(state) == {"deliver", "pass"}


@pytest.mark.parametrize(("face", "basket"), [(3, 5), (4, 6)])
def test_lucky_catch_rolls_for_a_vegetable_dropped_nearby(face, basket):
    state = with_ability("lucky_catch", uses=1, reach=2, needs=4)
    play(state, "coast 2,1", "deliver", "rush 1,2")
    assert state.player == CHANCE
    assert (VegetableGained(0, dropped_by=1) in play(state, f"roll {face}")) == (basket == 6)
    assert (state.couriers[0].basket, state.player, legal(state)) == (basket, 1, {"deliver", "pass"})


@pytest.mark.parametrize(("basket", "rush"), [(6, "rush 2,2"), (5, "rush -2,2")])
def test_nothing_is_caught_into_a_full_basket_or_from_afar(basket, rush):
    state = with_ability("lucky_catch", uses=1, reach=2, needs=1)
    state.couriers[0].basket = basket
    back_to(state, 1)
    play(state, rush)
    assert state.player == 1


@pytest.mark.parametrize(
    ("face", "result"),
    [
        (3, Delivered(0, CAFE, Kind.CAFE, 1, double_up=False)),
        (2, VegetableLost(0, Loss.TOSS, composted=False)),
    ],
)
def test_a_toss_is_delivered_or_lost_by_the_die(face, result):
    state = with_ability("toss", uses=1, reach=2, needs=3)
    play(state, "coast 3,0")
    assert why(state, "power 0,2") is Why.OUT_OF_REACH
    assert preview(state, Power(CAFE)).points == 1
    assert play(state, "power 1,1", f"roll {face}")[-1] == result
    assert (state.couriers[0].basket, state.player) == (5, 1)


@pytest.mark.parametrize(("face", "choices"), [(2, {"pass"}), (3, {"deliver", "pass"})])
def test_knock_knock_rolls_to_reopen_a_place_that_a_rival_served(face, choices):
    state = with_ability("knock_knock", uses=2, needs=3)
    play(state, "coast 2,1")
    assert why(state, "power") is Why.NOT_SERVED_YET
    delivered(state, 1, DINER, today=True)
    assert (ShopReopened(0, DINER, Kind.DINER) in play(state, "power", f"roll {face}")) == (
        "deliver" in choices
    )
    assert legal(state) == choices


def test_a_reopened_place_takes_no_second_vegetable_from_one_courier_in_a_day():
    state = with_ability("knock_knock", players=2, uses=1, needs=1)
    delivered(state, 1, DINER, today=True)
    play(state, "coast 2,1", "power", "roll 1", "pass")
    assert closed_to(state, 1, DINER) is Why.ALREADY_SERVED


def test_the_bell_pushes_nearby_rivals_the_way_the_die_points_and_pays_for_each():
    state = with_ability("bell", players=4, uses=1, reach=1, coins=2)
    assert why(state, "power") is Why.NO_RIVAL_NEAR
    for courier, place in zip(state.couriers[1:], (DINER, GROCER, CAFE), strict=True):
        courier.place = place
    assert coins_from(play(state, "power", "roll 1")) == 2
    assert [courier.place for courier in state.couriers] == [FARM, FARM, GROCER, CAFE]
    assert why(state, "coast 2,1") is None
