"""Games for tests to look at, set up from the default pack."""

from functools import cache
from pathlib import Path

from game.assets.pack import Pack
from game.match.autoplay import play_until
from game.match.match import Match
from game.studio.new_game import deal_seats, open_box

RECORDS = Path(__file__).parent.parent / "records"


@cache
def _box(game):
    return open_box(Pack(), game)


def new_match(game, bots=(None, None), mode="base", seed=1, **options):
    return Match(_box(game).record(deal_seats(game, bots, seed), mode, seed, **options))


def play_steps(match, count, level="easy"):
    target = len(match.steps) + count
    return play_until(match, lambda match: len(match.steps) == target, level)
