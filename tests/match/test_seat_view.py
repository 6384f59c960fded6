import pytest
from msgspec.structs import replace

from game.match.autoplay import play_until
from game.match.match import Match
from game.match.seat_view import SeatView
from game.rules.bunny.cards import HIDDEN_SEED
from tests.match.tables import new_match

FACE_DOWN_DRAWS = (3, 4, 8, 9)


def dealt():
    return play_until(new_match("bunny", [None, None]), lambda match: match.state.round == 1)


def all_that_is_seen(match, seat):
    view = SeatView(match, seat)
    states = [view.state_at(count) for count in range(view.step_count + 1)] + [view.state]
    return [(state.farms, state.deck.stock) for state in states], list(view.steps_before(view.step_count))


@pytest.mark.parametrize("seat", [0, None])
def test_games_that_differ_only_in_secrets_look_the_same(seat):
    match = dealt()
    actions = match.record().actions
    for secret in *FACE_DOWN_DRAWS, len(actions) - 1:
        actions[secret] = "draw 5" if actions[secret] != "draw 5" else "draw 3"
    other = Match(replace(match.record(), actions=actions))
    assert all_that_is_seen(other, seat) == all_that_is_seen(match, seat)
    assert all_that_is_seen(other, 1) != all_that_is_seen(match, 1)


def test_a_seat_sees_its_own_hand_and_how_many_cards_the_others_hold():
    match = dealt()
    own, rival = (farm.hand for farm in match.state.farms)
    assert [farm.hand for farm in SeatView(match, 0).state.farms] == [own, (HIDDEN_SEED,) * len(rival)]
