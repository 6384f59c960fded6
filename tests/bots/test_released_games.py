"""The named bots never change. The games in released/ were played and saved by the first release."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.games import GAMES
from game.match.match import Match
from game.match.record import encode_record, read_record

RELEASED = sorted((Path(__file__).parent / "released").glob("*.json"))
SLOW = ("hoppers", "hard")
"""Only some of this bot's choices are checked."""

pytestmark = pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)


def test_each_bot_makes_the_choices_that_it_made_then(path):
    record = read_record(path)
    match = Match(replace(record, actions=[]))
    for number, played in enumerate(record.actions):
        seat = match.state.player
        level = None if seat < 0 else record.seats[seat].bot
        if level and ((record.game, level) != SLOW or number % 7 == 0):
            assert str(GAMES[record.game].choose(match.state, level, match.bot_seed())) == played
        match.play(match.state.parse(played))
    assert match.finished


def test_the_game_is_saved_with_the_same_bytes(path):
    assert encode_record(read_record(path)) == path.read_bytes()
