"""Finished games under chosen names, from a few that are played only once."""

import itertools
from functools import cache

from msgspec.structs import replace

from game.album.index import update
from game.album.people import People
from game.assets.pack import Pack
from game.match.autoplay import play_to_end
from game.match.match import Match
from game.match.saves import Autosave
from game.studio.new_game import deal_seats, new_record

SEEDS = itertools.count(1000)


@cache
def played(game, players, seed=1, level="easy", mode="base", **options):
    record = new_record(Pack(), game, deal_seats(game, [None] * players, seed), mode, seed, **options)
    return play_to_end(Match(record), level)


def named(match, *names):
    """The winner has the first name. `None` is a guest, and a name in brackets is a level of the computer."""
    record = match.record()
    seats = sorted(range(len(names)), key=lambda seat: seat != match.state.winner)
    for seat, name in zip(seats, names, strict=True):
        if name:
            change = {"bot": name[1:-1]} if name[0] == "[" else {"name": name}
            record.seats[seat] = replace(record.seats[seat], **change)
    return replace(record, seed=next(SEEDS))


def saved(record):
    autosave = Autosave()
    autosave.write(Match(record))
    return autosave.path


def win(*names, **options):
    return saved(named(played("hoppers", len(names), **{"days": 1, **options}), *names))


def standing(name, game="hoppers"):
    return update().album.standing(game, People().named(name).id)
