import pytest
from msgspec.structs import replace

from game.match.games import GAMES
from game.rules.bunny.actions import Done
from game.rules.bunny.cards import Card
from game.rules.bunny.turn import start_purchase
from tests.rules.bunny.table import CARDS, sowing


def rich_seat_in_a_dear_shop():
    dear = {str(card): replace(numbers, price=40) for card, numbers in CARDS.items()}
    state = sowing(carrots=(45, 2), piles={(0, 4): (1,)}, **dear)
    start_purchase(state, [])
    return state


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "level1", "level10"])
def test_a_rich_bot_buys_points_however_dear_they_are(level):
    state = rich_seat_in_a_dear_shop()
    assert any(GAMES["bunny"].choose(state, level, seed) != Done() for seed in range(5))


def test_a_hint_spends_a_hoard_on_the_most_points():
    assert GAMES["bunny"].advise(rich_seat_in_a_dear_shop(), 0).action.card is Card.CHURCH
