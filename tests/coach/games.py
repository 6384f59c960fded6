"""Short finished games, and their reviews."""

from functools import cache

from msgspec.structs import replace

from game.assets.pack import Pack
from game.coach import background
from game.coach.review import review
from game.match.autoplay import play_to_end
from game.match.match import Match
from game.match.record import encode_record
from game.match.seats import MAX_NAME_LENGTH
from game.studio.new_game import deal_seats, new_record

SHORT = {"hoppers": {"days": 1}, "bunny": {"goal": 6}}


def short_game(game, **options):
    seats = [replace(seat, name="W" * MAX_NAME_LENGTH) for seat in deal_seats(game, (None, "easy"), 3)]
    return play_to_end(Match(new_record(Pack(), game, seats, "base", 3, **SHORT[game], **options)))


@cache
def reviewed(game):
    match = short_game(game)
    return match, review(match)


def remembered(game, monkeypatch):
    """A match whose review needs no waiting for."""
    match, found = reviewed(game)
    monkeypatch.setattr(background, "latest", {encode_record(match.record()): found})
    return match
