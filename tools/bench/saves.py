"""Whether opening a save takes time in proportion to its length."""

from collections.abc import Iterator
from functools import partial
from statistics import median

import game.games  # noqa: F401 - registers them
from game.assets.pack import Pack
from game.match.autoplay import next_action, play_to_end
from game.match.games import BASE_MODE
from game.match.match import Match
from game.match.saves import save_as
from game.rules.bunny.actions import Done
from game.rules.interface import Action
from game.scenes.play import continue_game
from game.studio.new_game import deal_seats, new_record
from game.ui.settings import Settings
from tools.bench.figure import Figure
from tools.bench.playing import opened
from tools.bench.rig import display, milliseconds

GAME = "bunny"
"""Harvest Hoppers always ends after three days."""
TIMES_LONGER, TURNS = 10, 7


def measure() -> Iterator[Figure]:
    usual = _match()
    play_to_end(usual)
    long = _match()
    while len(long.steps) < TIMES_LONGER * len(usual.steps):
        long.play(_thrifty_action(long))
    paths = save_as(long, "Long"), save_as(usual, "Usual")
    with display(), opened(Settings()) as app:
        turns = [[milliseconds(partial(continue_game, app, path)) for path in paths] for _ in range(TURNS)]
    ours, baseline = map(median, zip(*turns, strict=True))
    yield Figure(f"Opening {len(long.steps)} actions, against {len(usual.steps)}", ours, baseline, "ms", 12)


def _match() -> Match:
    return Match(new_record(Pack(), GAME, deal_seats(GAME, [None] * 4, 1), BASE_MODE, 1))


def _thrifty_action(match: Match) -> Action:
    """Players who buy nothing never finish."""
    return Done() if Done() in match.state.legal_actions() else next_action(match)
