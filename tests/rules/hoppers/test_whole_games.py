"""Random games in every mode, watched through their events alone."""

from collections import Counter
from random import Random

import pytest

from game.assets.pack import Pack
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.games.hoppers.words.abilities import ability_button, ability_name, ability_text
from game.games.hoppers.words.log import log_line
from game.games.hoppers.words.refusals import refusal_sentence
from game.rules.hoppers import events as told
from game.rules.hoppers.abilities.catalog import ability_from
from game.rules.hoppers.abilities.hooks import Active
from game.rules.hoppers.actions import DELIVER, PASS, ROLLS, Coast, Power, Rest, Rush, Start
from game.rules.hoppers.couriers import COURIERS, MODES
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import AbilitySpec
from tests.rules.hoppers.tables import (
    bits,
    setup_for,
)

NUMBERS = load_hoppers_numbers(Pack())


class Onlooker:
    def __init__(self, players):
        self.places, self.baskets, self.flipped = [None] * players, [6] * players, [False] * players
        self.scores, self.served, self.vegetables = [0] * players, set(), Counter()

    def see(self, event):
        match event:
            case told.Started(seat, farm):
                self.places[seat] = farm
            case told.Moved(seat, path):
                assert path[0] == self.places[seat]
                self.places[seat] = path[-1]
            case told.VegetableFlipped(seat):
                self.flipped[seat] = True
            case told.VegetableGained(seat):
                self.baskets[seat] += 1
            case told.VegetableLost(seat):
                self.baskets[seat], self.flipped[seat] = self.baskets[seat] - 1, False
            case told.Delivered(seat, place, _, points):
                self.baskets[seat], self.flipped[seat] = self.baskets[seat] - 1, False
                self.scores[seat] += points
                self.served.add(place)
                self.vegetables[place] += 1
            case told.ShopReopened(_, place):
                self.served.remove(place)
            case told.Rested(seat, farm):
                self.places[seat], self.baskets[seat], self.flipped[seat] = farm, 0, False
            case told.CoinsEarned(seat, coins):
                self.scores[seat] += coins
            case told.TipsCounted(_, _, tips):
                self.scores = [score + tip for score, tip in zip(self.scores, tips, strict=True)]
            case told.DayStarted(_, _, baskets):
                self.baskets, self.served = list(baskets), set()


def random_game(mode, players, seed):
    """Each position, with the events that led to it. Couriers seldom rest early, so the town fills up."""
    rng = Random(seed)
    state = setup_for(players, NUMBERS.abilities_for(mode, rng.sample(COURIERS, players))).start()
    while state.player is not None:
        actions = state.legal_actions()
        weights = [{Rest: 0.1, Rush: 0.2, type(DELIVER): 5}.get(type(action), 1) for action in actions]
        yield state, state.apply(rng.choices(actions, weights)[0])


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("mode", MODES)
def test_the_events_alone_keep_a_picture_of_the_table_and_a_log_in_step(mode, players):
    for seed in range(6):
        onlooker = Onlooker(players)
        for state, events in random_game(mode, players, seed):
            for event in events:
                onlooker.see(event)
                assert log_line(event, "ABCDEF", "UVWXYZ")
            assert onlooker.places == [courier.place for courier in state.couriers]
            assert onlooker.baskets == [courier.basket for courier in state.couriers]
            assert onlooker.flipped == [courier.flipped for courier in state.couriers]
            assert onlooker.scores == state.scores()
            assert bits(state, onlooker.served) == state.served
        assert onlooker.vegetables == Counter(
            {place: len(state.deliveries_at(place)) for place in state.town.sites}
        )
        assert state.scores() == [
            sum(each.reputation.values()) + each.tips + each.ability_coins for each in state.score_sources()
        ]


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("mode", ["strategic", "chaos"])
def test_exactly_the_listed_actions_are_allowed(mode, players):
    places = [(0, 0), *setup_for(players).start().town.sites]
    aimed = [verb(place) for verb in (Start, Coast, Rush, Rest, Power) for place in places]
    candidates = [DELIVER, PASS, Rest(), Power(), *ROLLS, *aimed]
    for seed in range(3):
        for state, _ in random_game(mode, players, seed):
            listed = state.legal_actions()
            assert len(set(listed)) == len(listed)
            assert set(listed) == {action for action in candidates if state.refusal(action) is None}


def test_every_refusal_has_a_sentence_of_its_own():
    assert len({refusal_sentence(refusal) for refusal in HoppersRefusal}) == len(HoppersRefusal)


def test_the_eighteen_abilities_differ_and_each_fits_a_short_sentence():
    specs = [spec for mode in MODES for spec in NUMBERS.abilities_for(mode, COURIERS)]
    assert len({ability_name(spec.id) for spec in specs}) == 18
    for spec in specs:
        assert len(ability_text(spec)) <= 90
        assert bool(ability_button(spec.id)) == isinstance(ability_from(spec), Active)


def test_an_ability_s_sentence_quotes_the_numbers_in_play():
    text = ability_text(AbilitySpec("toss", {"uses": 3, "reach": 1, "needs": 5}))
    assert all(phrase in text for phrase in ("3 times a day", "1 space:", "5+"))


@pytest.mark.parametrize(
    "spec", [AbilitySpec("root_cellar", {"basket": 7}), AbilitySpec("charmer", {"from_day": 2})]
)
def test_an_ability_that_starts_after_the_last_day_says_so(spec):
    assert "does nothing" in ability_text(spec, days=1)
    assert "does nothing" not in ability_text(spec, days=2)
