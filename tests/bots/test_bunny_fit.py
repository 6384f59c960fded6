"""The compiled game that Bunny Farm's network practises on is the real one, and is judged alike."""

import numpy as np
import pytest

from game.bots.bunny.features import Role
from game.bots.bunny.forecast import Forecast
from game.bots.bunny.judgement import parts_of, piles_of
from game.rules.bunny.actions import Build, Done, Expand
from game.rules.bunny.cards import HIDDEN_SEED, Family
from game.rules.bunny.phase import Phase
from tools.bots.bunny import catalogue, farms, learning, player
from tools.bots.tables import dealt, playing


@pytest.fixture(scope="module")
def games():
    seats = ["easy", "level5"]
    return [
        [state.copy() for state in playing("bunny", dealt("bunny", 2, seed), seats, seed)]
        for seed in range(12)
    ]


def positions(games, phase):
    return [state for game in games for state in game if state.phase is phase]


def on_arrays(state):
    pair = np.zeros(2, farms.FARM)
    for row, farm in zip(pair, (state.farms[state.roller], state.farms[1 - state.roller]), strict=True):
        row["family"] = catalogue.FAMILIES.index(farm.family)
        row["tools"] = catalogue.TOOL_SETS.index(frozenset(farm.tools))
        row["missing"], row["carrots"] = state.setup.goal - farm.score, farm.carrots
        row["fields"] = len(farm.piles)
        row["cards"] = catalogue.counted(
            [*farm.tools, *[card for each in farm.buildings for card in each.cards]]
        )
        for field, (pile, built) in enumerate(zip(piles_of(farm), farm.buildings, strict=True)):
            row["height"][field], row["top"][field] = pile
            row["stack"][field] = catalogue.STACK_NUMBERS[catalogue.counted(built.cards)]
    farms.take_stock(pair)
    return pair


def test_a_harvest_leaves_the_carrots_and_piles_that_the_rules_leave(games):
    thefts = 0
    for game in games:
        for state in game:
            if state.phase is Phase.HARVEST:
                pair, bunny = on_arrays(state), state.giant_bunny
            elif state.phase is Phase.PURCHASE and not state.first_purchase and len(state.dice) == 2:
                farms.harvest(pair, sum(state.dice), sum(state.dice) == bunny)
                real = on_arrays(state)
                assert [*pair["carrots"]] == [*real["carrots"]]
                if Family.BISCUIT not in state.setup.families:  # What Biscuit takes is a later choice.
                    assert (pair["height"] == real["height"]).all()
            thefts += state.phase is Phase.STEAL
    assert thefts


def test_the_purchases_are_those_of_the_rules_that_gain_points(games):
    for state in positions(games, Phase.PURCHASE):
        if state.first_purchase:
            continue
        state.farms[state.roller].face_down = (HIDDEN_SEED,) * len(state.farms[state.roller].face_down)
        real = {}
        for purchase in state.legal_actions():  # One that takes a carrot comes after the one that does not.
            after = state.copy()
            after.apply(purchase)
            if not isinstance(purchase, Done) and sum(after.scores()) > sum(state.scores()):
                ware = (
                    farms.NEW_FIELD if isinstance(purchase, Expand) else catalogue.CARDS.index(purchase.card)
                )
                real[ware, purchase.field if isinstance(purchase, Build) else 0] = on_arrays(after).tolist()
        before, found = on_arrays(state), {}
        for ware in range(farms.NEW_FIELD + 1):
            for field in range(before["fields"][0] if ware < farms.FIRST_TOOL else 1):
                if farms.buy(pair := before.copy(), ware, field, 1):
                    found[ware, field] = pair.tolist()
        np.testing.assert_equal(found, real)


def test_the_network_is_shown_the_same_parts(games):
    for state in positions(games, Phase.PURCHASE):
        numbers = farms.parts_of(on_arrays(state), catalogue.ROLLER)
        shown = [catalogue.PARTS[number - 1] for number in numbers if number]
        assert sorted(map(repr, shown)) == sorted(map(repr, parts_of(state, Role.ROLLER)))


def test_the_written_network_foresees_a_roll_as_the_learner_did(games):
    *_, learner = learning.learners(games=16, rounds=3, seed=0)
    module = {}
    exec(learner.module_text(), module)
    weights = learner.weights()
    for state in positions(games, Phase.HARVEST):
        piles = tuple(piles_of(state.farms[seat]) for seat in (state.roller, 1 - state.roller))
        chance, _ = Forecast.of(state, module["NETWORK"]).before_the_roll(piles)
        assert chance == pytest.approx(player.roll(on_arrays(state), weights)[0], abs=0.003)
