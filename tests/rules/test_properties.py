"""What holds in every position of both games, at every player count and in every mode."""

import pickle
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.match.autoplay import next_action
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import decode_record, encode_record
from game.match.trace import trace_line
from game.rules.bunny.cards import COPIES_OF_A_SEED, SEEDS, Card
from game.rules.hoppers import events as hoppers
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.interface import CHANCE, IllegalActionError
from tests.match.tables import new_match

TABLES = [
    (game, players, mode)
    for game, rules in GAMES.items()
    for players in rules.player_counts
    for mode in rules.modes
]
SEEDS_PLAYED = range(3)
MOST_STEPS = 20_000
SAMPLED_POSITIONS = 12

pytestmark = pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join(map(str, table)))


@cache
def games(table):
    """Random moves find the odd corners, and sensible ones between them keep a game going."""
    game, players, mode = table
    matches = [new_match(game, [None] * players, mode, seed * 10 + players) for seed in SEEDS_PLAYED]
    for match in matches:
        random = Random(match.seed)
        while not match.finished and len(match.steps) < MOST_STEPS:
            match.play(next_action(match, random.choice(["random", "easy"])))
    return matches


def positions(table):
    """The first, the last and some between, from each game."""
    for match in games(table):
        last = len(match.steps)
        for count in [0, *Random(match.seed).sample(range(1, last), SAMPLED_POSITIONS), last]:
            yield match.state_at(count)


@cache
def vocabulary(table):
    """Every action that was legal somewhere in these games. Most are illegal in any one position."""
    actions = {action for state in positions(table) for action in state.legal_actions()}
    return sorted(actions | {step.action for match in games(table) for step in match.steps}, key=str)


def snapshot(state):
    """All of a position, hidden things too, without depending on `copy`."""
    thawed = pickle.loads(pickle.dumps(state))
    slots = [slot for kind in type(state).__mro__ for slot in getattr(kind, "__slots__", ())]
    return {slot: getattr(thawed, slot) for slot in slots}, trace_line(state)


def test_a_game_ends_and_its_winner_has_the_best_score(table):
    for match in games(table):
        state = match.state
        assert state.player is None
        assert not state.legal_actions()
        assert state.scores()[state.winner] == max(state.scores())


def test_pieces_are_conserved(table):
    for match in games(table):
        (check_vegetables if match.game == "hoppers" else check_cards)(match)


def check_vegetables(match):
    """Each vegetable packed or caught is in a basket, on a space, lost, or was left over at a rest."""
    state = match.state_at(0)
    baskets, delivered = [FULL_BASKET] * state.players, [0] * state.players
    for step in match.steps:
        for event in state.apply(step.action):
            match event:
                case hoppers.Delivered(seat):
                    baskets[seat] -= 1
                    delivered[seat] += 1
                case hoppers.VegetableLost(seat):
                    baskets[seat] -= 1
                case hoppers.VegetableGained(seat):
                    baskets[seat] += 1
                case hoppers.Rested(seat, leftovers=leftovers):
                    baskets[seat] -= leftovers
                case hoppers.DayStarted(baskets=packed):
                    assert not any(baskets)
                    baskets = list(packed)
        assert state.trace_details()["baskets"] == baskets
        assert min(baskets) >= 0
        assert [sum(state.deliveries_by_kind(seat).values()) for seat in range(state.players)] == delivered


def check_cards(match):
    state = match.state_at(0)
    for step in match.steps:
        state.apply(step.action)
        seeds = Counter({seed: state.deck.stock[seed] + state.deck.discards[seed] for seed in SEEDS})
        cards = Counter(state.supply)
        for farm in state.farms:
            seeds.update(seed for pile in (*farm.piles, farm.hand, farm.face_down) for seed in pile)
            cards.update([*farm.tools, *(card for field in farm.buildings for card in field.cards)])
            assert farm.carrots >= 0
        assert seeds == dict.fromkeys(SEEDS, COPIES_OF_A_SEED)
        assert cards == {card: match.setup.cards[card].copies for card in Card}
        assert min(*state.supply.values(), *state.deck.stock) >= 0


def test_a_copy_is_equal_and_independent(table):
    random = Random(0)
    for state in positions(table):
        before = snapshot(state)
        twin = state.copy()
        assert snapshot(twin) == before
        for _ in range(30):
            if twin.player is not None:
                twin.apply(random.choice(twin.legal_actions()))
        assert snapshot(state) == before


def test_a_record_replays_to_the_same_state(table):
    for match in games(table):
        replayed = Match(decode_record(encode_record(match.record()), Path("game.json")))
        assert snapshot(replayed.state) == snapshot(match.state)
        assert replayed.steps == match.steps


def test_an_illegal_action_changes_nothing_and_says_why(table):
    for state in positions(table):
        before = snapshot(state)
        for action in set(vocabulary(table)) - set(state.legal_actions()):
            with pytest.raises(IllegalActionError) as refused:
                state.apply(action)
            assert GAMES[table[0]].refusal_sentence(refused.value.refusal)
        assert snapshot(state) == before


def test_the_legal_actions_are_distinct_and_are_those_with_no_refusal(table):
    for state in positions(table):
        legal = state.legal_actions()
        assert len(set(legal)) == len(legal)
        assert {action for action in vocabulary(table) if state.refusal(action) is None} == set(legal)
        if state.player == CHANCE:
            assert len(state.chance_weights()) == len(legal)
            assert min(state.chance_weights()) > 0


def test_notation_round_trips(table):
    state = games(table)[0].state
    for action in vocabulary(table):
        assert state.parse(str(action)) == action
