import pytest

from game.rules.bunny.events import LeftoversDiscarded
from game.rules.bunny.phase import Phase
from game.rules.bunny.refusals import BunnyRefusal as Why
from tests.rules.bunny.table import play, refusal, sowing


def test_a_seed_covers_the_pile_on_any_farm():
    state = sowing(hand=(3, 5), piles={(1, 2): [6]})
    play(state, "sow 3 1.2")
    assert (state.farms[1].piles[2], state.farms[0].hand) == ((6, 3), (5,))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("sow 5 0.0", Why.FIELD_FULL),
        ("sow 3 0.1", Why.NOT_IN_HAND),
        ("sow 5 0.3", Why.FIELD_NOT_ACTIVE),
        ("sow 5 0.5", Why.NO_SUCH_FIELD),
        ("sow 5 2.0", Why.NO_SUCH_SEAT),
        ("harvest alone", Why.SOW_FIRST),
    ],
)
def test_every_seed_goes_from_the_hand_to_an_active_field_one_to_a_field(text, why):
    state = sowing(hand=(3, 5))
    play(state, "sow 3 0.0")
    assert refusal(state, text) is why


@pytest.mark.parametrize(
    ("cards", "room"),
    [
        ("warehouse", 2),
        ("big_warehouse", 3),
        ("warehouse big_warehouse", 4),
        ("warehouse canning_factory", 3),
    ],
)
def test_a_warehouse_takes_one_more_seed_and_a_big_one_two(cards, room):
    state = sowing(hand=[3] * 5, built={(0, 1): cards})
    assert state.room_left(0, 1) == room
    play(state, *["sow 3 0.1"] * room)
    assert refusal(state, "sow 3 0.1") is Why.FIELD_FULL


def test_a_warehouse_gives_a_rival_no_room():
    assert sowing(built={(1, 0): "big_warehouse"}).room_left(1, 0) == 1


def test_seeds_left_when_no_field_has_room_are_discarded():
    state = sowing(hand=[3] * 6 + [5])
    events = play(state, *[f"sow 3 {seat}.{field}" for seat in range(2) for field in range(3)])
    assert events[-1] == LeftoversDiscarded(0, (5,))
    assert (state.farms[0].hand, state.deck.discards[5], state.phase) == ((), 1, Phase.HARVEST)
