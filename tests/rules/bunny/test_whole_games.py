"""What holds at every step of random games."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from game.games.bunny.words.log import log_line
from game.games.bunny.words.refusals import refusal_sentence
from game.rules.bunny import actions
from game.rules.bunny import events as told
from game.rules.bunny.cards import Card
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.bunny.state import BunnyState
from tests.rules.bunny.table import CARDS, random_game, setup_of, sowing

TABLES = ["biscuit chocolate", "icecream macaron biscuit", "chocolate biscuit macaron icecream"]
NAMES = ["North", "East", "South", "{West}"]


def seeds_everywhere(state):
    seeds = Counter(dict(enumerate(state.deck.stock))) + Counter(dict(enumerate(state.deck.discards)))
    for farm in state.farms:
        seeds.update(sum(farm.piles, farm.hand + farm.face_down))
    return seeds


@pytest.mark.parametrize("families", TABLES)
def test_eighty_seeds_and_every_card_are_always_somewhere(families):
    state = setup_of(families).start()
    for _ in random_game(state, Random(1)):
        assert seeds_everywhere(state) == dict.fromkeys(range(1, 9), 10)
        cards = Counter(state.supply)
        for farm in state.farms:
            cards.update(sum((buildings.cards for buildings in farm.buildings), farm.tools))
        assert cards == {card: numbers.copies for card, numbers in CARDS.items()}
        assert state.scores() == [sum(sources.values()) for sources in state.score_sources()]


def test_exactly_the_listed_actions_are_allowed():
    near = range(-1, 6)
    simple = [
        actions.Draw,
        actions.Roll,
        actions.Place,
        actions.MoveBunny,
        actions.Keep,
        actions.Partner,
        actions.Steal,
    ]
    candidates = [
        *(kind(number) for kind in simple for number in range(-1, 10)),
        *(actions.Sow(*at) for at in product(range(10), near, near)),
        *(actions.Take(*at) for at in product(range(4), near, near)),
        *(actions.Build(*how) for how in product(Card, near, [None, -1, 0, 1, 2, 3])),
        *(actions.Buy(card) for card in Card),
        *(
            actions.Harvest(True),
            actions.Harvest(False),
            actions.TakeNone(),
            actions.Done(),
            actions.Expand(),
        ),
    ]
    state = setup_of("chocolate biscuit icecream").start()
    for _ in random_game(state, Random(2), rounds=15):
        assert Counter(state.legal_actions()) == Counter(a for a in candidates if state.refusal(a) is None)


def test_a_copy_holds_everything_and_shares_nothing_that_changes():
    def contents(state):
        return repr([getattr(state, name) for name in BunnyState.__slots__])

    state = setup_of(TABLES[2]).start()
    for _ in random_game(state, Random(3), rounds=6):
        before, twin = contents(state), state.copy()
        assert contents(twin) == before
        twin.apply(twin.legal_actions()[-1])
        assert contents(state) == before


def test_a_seats_view_does_not_depend_on_what_is_hidden_from_it():
    state = sowing(hand=(3, 5))
    other = state.copy()
    other.farms[1].hand, other.farms[0].face_down = (8,), (1, 7)

    def view(of):
        rng = Random(4)
        return of.seen_by(0, lambda weights: rng.choices(range(len(weights)), weights)[0])

    assert (view(state).farms, view(state).deck) == (view(other).farms, view(other).deck)
    assert view(state).farms[0].hand == (3, 5)
    assert seeds_everywhere(view(state)) == seeds_everywhere(state)


@pytest.mark.parametrize("families", TABLES)
def test_the_log_tells_every_event_but_the_secret_ones(families):
    for events in random_game(setup_of(families).start(), Random(5)):
        for event in events:
            secret = isinstance(event, told.SeedDrawn) or (
                isinstance(event, told.FieldDealt) and event.field > 2
            )
            assert (log_line(event, NAMES) is None) == secret


def test_the_log_counts_fields_from_one_and_keeps_names_as_they_are():
    assert log_line(told.SeedSown(3, 5, 0, 0), NAMES) == "{West} sows Strawberry 5 on North’s field 1."


def test_every_refusal_has_a_sentence_of_its_own():
    assert len({refusal_sentence(why) for why in BunnyRefusal}) == len(BunnyRefusal)
