"""Games for tests to look at, set up from the default pack."""

from functools import cache
from pathlib import Path

from game.assets.pack import Pack
from game.bots.choice import choose
from game.match.match import Match
from game.rules.interface import CHANCE
from game.studio.new_game import deal_seats, open_box

RECORDS = Path(__file__).parent.parent / "records"


@cache
def _box(game):
    return open_box(Pack(), game)


def new_match(game, bots=(None, None), mode="base", seed=1):
    return Match(_box(game).record(deal_seats(game, bots, seed), mode, seed))


def next_action(match, level="easy"):
    if match.state.player == CHANCE:
        return match.chance_action()
    return choose(match.state, level, match.bot_seed())


def play_until(match, reached, level="easy"):
    while not reached(match):
        match.play(next_action(match, level))
    return match


def play_steps(match, count, level="easy"):
    target = len(match.steps) + count
    return play_until(match, lambda match: len(match.steps) == target, level)


def play_to_end(match, level="easy"):
    return play_until(match, lambda match: match.finished, level)
