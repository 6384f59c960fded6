from random import Random

import pytest

from game.bots.bunny.levels import BOTS
from game.match.games import GAMES
from game.rules.bunny.cards import Card, CardNumbers
from game.rules.bunny.phase import Phase
from game.rules.interface import CHANCE
from tests.rules.bunny.table import play, rolling, setup_of, shopping, sowing

TABLES = ["biscuit icecream", "macaron chocolate biscuit", "chocolate icecream biscuit macaron"]
THINKERS = ["normal", "hard", "level10"]
SAMPLED = ["easy", "level1", *THINKERS]


def game(setup, levels, seed, rounds=60):
    """Yields each position at which a seat decides, with its choice; then the last position."""
    state, rng = setup.start(), Random(seed)
    while state.player is not None and state.round <= rounds:
        if state.player == CHANCE:
            action = rng.choices(state.legal_actions(), state.chance_weights())[0]
        else:
            action = GAMES["bunny"].choose(state, levels[state.player], rng.getrandbits(32))
            yield state, action
        state.apply(action)
    yield state, None


def winner(setup, levels, seed):
    *_, (state, _) = game(setup, levels, seed)
    return state.winner


def choice(level, state):
    return str(BOTS[level](state, Random(0)))


def sown(level, state):
    while state.phase is Phase.SOW:
        play(state, choice(level, state))
    return [farm.piles for farm in state.farms]


@pytest.mark.parametrize("families", TABLES)
@pytest.mark.parametrize("level", SAMPLED)
def test_every_level_plays_every_table_to_a_win(level, families):
    assert winner(setup_of(families), [level] * 4, seed=1) is not None


@pytest.mark.parametrize("level", SAMPLED)
@pytest.mark.parametrize(
    "shop",
    [
        {card.value: CardNumbers(0, 1, 9) for card in Card},
        {
            "church": CardNumbers(40, 20, 2),
            "farmhouse": CardNumbers(1, 0, 9),
            "scarecrow": CardNumbers(0, 1, 2),
        },
    ],
)
def test_bots_cope_with_a_designers_odd_numbers(level, shop):
    assert winner(setup_of("icecream chocolate", **shop), [level] * 2, seed=2) is not None


def test_the_same_seed_gives_the_same_game():
    def actions():
        return [action for _, action in game(setup_of(TABLES[1]), ["level3", "normal", "hard"], seed=3)]

    assert actions() == actions()


@pytest.mark.parametrize("level", SAMPLED)
def test_a_choice_does_not_change_with_other_hands_or_face_down_seeds(level):
    rng = Random(4)
    for state, _ in game(setup_of(TABLES[1]), ["easy"] * 3, seed=4, rounds=5):
        if state.player != CHANCE:
            other = state.seen_by(state.player, lambda weights: rng.choices(range(len(weights)), weights)[0])
            assert GAMES["bunny"].choose(other, level, seed=5) == GAMES["bunny"].choose(state, level, seed=5)


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_a_level_beats_the_one_below(better, worse):
    wins = [winner(setup_of(), [worse, better], seed) == 1 for seed in range(12)]
    assert sum(wins) > len(wins) / 2


@pytest.mark.parametrize("level", THINKERS)
def test_a_likely_seed_tops_the_bots_tall_pile_and_a_four_its_rivals(level):
    piles = sown(level, sowing(hand=(3, 4), piles={(0, 1): [1] * 5, (1, 2): [5] * 5}))
    assert (piles[0][1][-1], piles[1][2][-1]) == (3, 4)


@pytest.mark.parametrize("level", THINKERS)
def test_a_warehouse_gets_the_poor_seed_first_and_the_good_one_on_top(level):
    piles = sown(
        level,
        sowing(
            hand=(1, 3),
            piles={(0, 0): [8] * 4, (0, 1): [5] * 6, (0, 2): [6] * 6},
            built={(0, 0): "warehouse"},
        ),
    )
    assert piles[0][0][-2:] == (1, 3)


@pytest.mark.parametrize("level", THINKERS)
def test_icecream_moves_the_giant_bunny_to_a_rivals_tall_pile(level):
    assert choice(level, rolling("icecream macaron", piles={(0, 0): [4] * 3, (1, 0): [5] * 6})) == "bunny 5"


@pytest.mark.parametrize("level", THINKERS)
def test_a_farmhouses_unshared_bonus_is_worth_a_choice_of_partners(level):
    state = rolling(
        "macaron biscuit chocolate icecream", piles={(0, 0): [3]}, built={(0, 0): "big_farmhouse"}
    )
    assert choice(level, state) == "harvest together"


@pytest.mark.parametrize("level", THINKERS)
def test_a_win_on_offer_is_taken(level):
    state = shopping(carrots=[12, 2], score=12)
    play(state, choice(level, state))
    assert state.winner == 0


def test_hard_sees_a_win_that_takes_two_purchases():
    state = shopping(
        carrots=[16, 2], score=13, church=CardNumbers(12, 4, 0), canning_factory=CardNumbers(10, 3, 0)
    )
    for _ in range(2):
        play(state, choice("hard", state))
    assert state.winner == 0


def test_a_hint_is_hards_move():
    for state, _ in game(setup_of(TABLES[2]), ["easy"] * 4, seed=6, rounds=2):
        if state.player != CHANCE:
            assert GAMES["bunny"].advise(state, seed=7).action == GAMES["bunny"].choose(state, "hard", seed=7)
