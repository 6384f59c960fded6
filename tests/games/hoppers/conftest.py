import pytest

from game.assets.pack import Pack
from game.match.autoplay import play_until
from game.match.match import Match
from game.rules.hoppers.state import Phase
from game.studio.new_game import deal_seats, new_record


def choosing_a_ride(state):
    return state.phase is Phase.MOVE and not state.must_rest()


@pytest.fixture
def table(launch):
    """Opens a game for people at the first position that suits, and returns the player and the scene."""

    def table(suits=choosing_a_ride, players=2, mode="base", seed=1, setup=None, **options):
        seats = deal_seats("hoppers", [None] * players, seed)
        match = Match(new_record(Pack(), "hoppers", seats, mode, seed, **setup or {}))
        play_until(match, lambda match: match.state.player != -1 and suits(match.state))
        player = launch(match.record(), **options)
        return player, player.app.scene

    return table
