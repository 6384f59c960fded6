from contextlib import closing

from game.match.autoplay import play_until
from game.match.games import GAMES
from game.match.thinker import Thinker
from tests.match.tables import new_match


def test_a_bot_thinks_alike_in_the_worker_and_inline():
    inline = Thinker(inline=True)
    with closing(Thinker()) as apart:
        for game in ("hoppers", "bunny"):
            match = play_until(
                new_match(game), lambda match: len(match.steps) > 20 and match.state.player == 1
            )
            move = apart.choose(GAMES[game], match.state, "easy", 5).result()
            assert move == inline.choose(GAMES[game], match.state, "easy", 5).result()
            assert move in match.state.legal_actions()
            assert apart.advise(GAMES[game], match.state, 5).result().action in match.state.legal_actions()
