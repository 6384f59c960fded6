from random import Random

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.bots.hoppers.ability_appraisals import appraise
from game.bots.hoppers.levels import BOTS, hint
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.rules.hexes import turned
from game.rules.hoppers.actions import ROLLS, Coast
from game.rules.hoppers.couriers import COURIERS, MODES
from game.rules.hoppers.events import AbilityUsed
from game.rules.hoppers.setup import HoppersSetup, Kind, Space
from game.rules.interface import CHANCE
from tests.rules.hoppers.tables import (
    BAKERY,
    CAFE,
    GROCER,
    TEAHOUSE,
    TRACKS,
    delivered,
    of_type,
    setup_for,
    started,
)

NUMBERS = load_hoppers_numbers(Pack())
EASY, NORMAL, HARD = BOTS["easy"], BOTS["normal"], BOTS["hard"]


@pytest.fixture
def quick_hard(monkeypatch):
    monkeypatch.setattr("game.bots.hoppers.hard.BUDGET", 1)
    monkeypatch.setattr("game.bots.hoppers.hard.FIELDS", (2,))


def at_random(state, rng):
    return rng.choice(state.legal_actions())


def game(bots, seed, mode="base", setup=None):
    """The last position, and all the events."""
    rng = Random(seed)
    setup = setup or setup_for(len(bots), NUMBERS.abilities_for(mode, rng.sample(COURIERS, len(bots))))
    state, events = setup.start(), []
    while state.player is not None:
        events += state.apply(
            rng.choice(ROLLS) if state.player == CHANCE else bots[state.player](state.copy(), rng)
        )
    return state, events


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("mode", MODES)
def test_every_level_plays_every_mode_and_player_count_to_the_end(mode, players, quick_hard):
    state, _ = game([HARD, NORMAL, EASY, NORMAL, EASY, NORMAL][:players], players, mode)
    assert state.winner is not None
    assert state.scores()[0] > 20


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("mode", MODES)
def test_the_numbered_levels_play_every_mode_to_the_end(mode, players):
    setup = replace(setup_for(players, NUMBERS.abilities_for(mode, COURIERS[-players:])), days=1)
    state, _ = game([BOTS["level8"], BOTS["level1"], BOTS["level4"]], players, setup=setup)
    assert state.scores()[0] > 5


@pytest.mark.parametrize("kinds", [(), (Kind.THREE_STAR,), (Kind.CAFE, Kind.CAFE)])
@pytest.mark.parametrize("mode", ["base", "chaos"])
def test_the_bots_finish_in_a_town_with_next_to_nothing_in_it(kinds, mode, quick_hard):
    town = (
        Space((1, 0), Kind.FARM, 0),
        Space((9, 0), Kind.FARM, 2),
        *(Space((2 + q, 0), kind, 0) for q, kind in enumerate(kinds)),
    )
    setup = HoppersSetup(2, town, TRACKS, NUMBERS.abilities_for(mode, ["poppy", "pip"]))
    for bot in (EASY, NORMAL, HARD, BOTS["level1"], BOTS["level9"]):
        assert game([bot, bot], 1, setup=setup)[0].winner is not None


@pytest.mark.parametrize(("stronger", "weaker"), [(EASY, at_random), (NORMAL, EASY)])
def test_each_level_beats_the_one_below_from_either_seat(stronger, weaker):
    wins = sum(game([stronger, weaker], seed)[0].winner == 0 for seed in range(15))
    wins += sum(game([weaker, stronger], seed)[0].winner == 1 for seed in range(15))
    assert wins >= 22


def test_the_same_seed_gives_the_same_game(quick_hard):
    assert game([HARD, NORMAL, EASY], 5, "chaos")[1] == game([HARD, NORMAL, EASY], 5, "chaos")[1]


@pytest.mark.parametrize("mode", MODES[1:])
def test_normal_bots_put_every_ability_to_use(mode):
    used = {
        event.ability
        for seed in range(4)
        for event in of_type(game([NORMAL] * 6, seed, mode)[1], AbilityUsed)
    }
    # A bigger basket needs no using.
    assert used == {spec.id for spec in NUMBERS.abilities_for(mode, COURIERS)} - {"root_cellar"}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("mode", ["strategic", "chaos"])
def test_the_evaluation_and_the_rules_agree_on_what_is_open(mode, players):
    def checked(state, rng):
        courier = state.couriers[state.turn]
        sites = state.town.sites.values()
        assert set(appraise(state).open) == {
            site.hex for site in sites if not state.delivery_refusal(courier, site, 2)
        }
        return NORMAL(state, rng)

    for seed in range(4):
        game([checked] * players, seed, mode)


def last_turn_for_a_tip():
    """Seat 0 has one turn left. Only the Teahouse next door would take the lead in a neighborhood."""
    state = started()
    state.day, state.rest_order = 3, (1, 2)
    state.couriers[0].place, state.couriers[0].basket = turned(GROCER, 1), 1
    for rival in state.couriers[1:]:
        rival.resting, rival.basket, rival.place = True, 0, None
    delivered(state, 0, turned(CAFE, 1), GROCER)
    delivered(state, 1, BAKERY)
    delivered(state, 2, BAKERY)
    return state


@pytest.mark.parametrize("bot", [NORMAL, HARD])
def test_a_bot_spends_its_last_vegetable_where_it_wins_a_tip(bot):
    assert bot(last_turn_for_a_tip(), Random(0)) == Coast(TEAHOUSE)


def test_hard_outscores_normal_from_the_same_seats_and_seeds(monkeypatch):
    monkeypatch.setattr("game.bots.hoppers.hard.BUDGET", 300)
    lead = 0
    for seed in range(2):
        first, second = game([HARD, NORMAL], seed)[0].scores(), game([NORMAL, HARD], seed)[0].scores()
        lead += first[0] - first[1] + second[1] - second[0]
    assert lead > 0


def test_a_hint_is_hards_move():
    assert hint(last_turn_for_a_tip(), Random(0)).action == Coast(TEAHOUSE)
