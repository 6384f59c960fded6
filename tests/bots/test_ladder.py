from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.bots.bunny import forecast
from game.bots.hoppers import duel, fitted
from game.bots.interface import LADDER
from game.bots.skill import noticed
from game.games import GAMES
from game.rules.bunny.cards import CardNumbers
from game.rules.bunny.phase import Phase
from game.rules.hoppers.actions import Coast, Rest, Rush
from game.rules.interface import CHANCE
from tests.rules.bunny import table as bunny
from tests.rules.hoppers import tables as hoppers
from tools.bots.contests import Contest
from tools.bots.tables import dealt, playing

GENTLE = LADDER[:4]


def test_a_bot_notices_about_its_share_of_the_moves_and_never_none():
    rng = Random(0)
    assert 250 < len(noticed(range(1000), 0.3, rng)) < 350
    assert len(noticed(range(9), 0, rng)) == 1
    assert sorted(noticed(range(9), 1, rng)) == list(range(9))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("upper", "lower"), [("easy", "level1"), ("level5", "level1"), ("level8", "level4")])
def test_a_level_beats_one_well_below(game, upper, lower):
    assert sum(Contest(game, upper, lower).wins(10, seed=1)) > 5


@pytest.mark.parametrize("level", GENTLE)
def test_a_low_level_robs_the_leader_no_more_than_anyone(level):
    state = bunny.rolling(
        "chocolate macaron biscuit", piles={(0, 0): [3]}, built={(0, 0): "market"}, carrots=[2, 5, 5]
    )
    state.farms[1].score = 14
    bunny.roll(state, 3)
    victims = Counter(GAMES["bunny"].choose(state, level, seed).seat for seed in range(100))
    assert 35 < victims[1] < 65
    assert {GAMES["bunny"].choose(state, "normal", seed).seat for seed in range(5)} == {1}


@pytest.mark.parametrize("level", GENTLE)
def test_a_low_level_does_not_aim_the_giant_bunny_at_a_rival(level):
    state = bunny.rolling("icecream macaron", piles={(1, 0): [5] * 6})
    assert sum(GAMES["bunny"].choose(state, level, seed).number == 5 for seed in range(90)) < 20


def test_level_1_overlooks_shops_but_does_not_go_home_with_a_full_basket():
    chosen = {GAMES["hoppers"].choose(hoppers.started(), "level1", seed) for seed in range(100)}
    assert len(chosen) > 5
    assert not hoppers.of_type(chosen, Rest)


@pytest.mark.parametrize("level", GENTLE)
def test_a_low_level_does_not_rush_to_the_space_next_door(level):
    state = hoppers.started()
    next_door = {ride.to for ride in hoppers.of_type(state.legal_actions(), Coast)}
    chosen = {GAMES["hoppers"].choose(state, level, seed) for seed in range(60)}
    assert not next_door & {ride.to for ride in hoppers.of_type(chosen, Rush)}


@pytest.mark.parametrize("level", GENTLE)
def test_a_low_level_sows_its_own_fields_first(level):
    state = bunny.sowing(hand=(3, 5, 8))
    assert {GAMES["bunny"].choose(state, level, seed).seat for seed in range(30)} == {0}


def test_the_search_finds_the_only_delivery_that_wins():
    state = hoppers.started(2)
    state.day, state.rest_order = 3, (1,)
    me, rival = state.couriers
    me.place, me.basket = hoppers.turned(hoppers.GROCER, 1), 1
    rival.resting, rival.basket, rival.place, rival.coins = True, 0, None, 12
    hoppers.delivered(state, 0, hoppers.turned(hoppers.CAFE, 1), hoppers.GROCER)
    hoppers.delivered(state, 1, hoppers.BAKERY)
    search = duel.Search(state, fitted.NETWORK, Random(0))
    assert search.best(list(state.legal_actions()), effort=200) == Coast(hoppers.TEAHOUSE)


def test_level_10_sees_a_win_that_takes_two_purchases():
    sold_out = CardNumbers(12, 4, 0)
    state = bunny.shopping(carrots=[16, 2], score=13, church=sold_out, canning_factory=sold_out)
    for _ in range(2):
        state.apply(GAMES["bunny"].choose(state, "level10", 0))
    assert state.winner == 0


def test_what_the_learned_bot_remembers_changes_no_choice():
    game = playing("bunny", replace(dealt("bunny", 2, 1), goal=6), ["easy"] * 2, 1)
    positions = [state.copy() for state in game if state.phase is Phase.SOW and state.round == 2]
    practised = [GAMES["bunny"].choose(state, "level10", 0) for state in positions]
    assert len(positions) > 5
    for state, choice in zip(positions, practised, strict=True):
        forecast._kept.cache_clear()
        assert GAMES["bunny"].choose(state, "level10", 0) == choice


@pytest.mark.parametrize(("game", "players"), [("bunny", 3), ("bunny", 4), ("hoppers", 3), ("hoppers", 6)])
def test_at_larger_tables_level_10_chooses_as_hard_does(game, players):
    states = playing(game, dealt(game, players, 1), ["normal"] * players, 1)
    choices = [state.copy() for state in states if state.player not in (None, CHANCE)]
    for seed, state in enumerate(choices[:: len(choices) // 12]):
        assert GAMES[game].choose(state, "level10", seed) == GAMES[game].choose(state, "hard", seed)
