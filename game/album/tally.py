"""From finished games and profiles to the album."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from game.album.album import COMPUTER, GUESTS, Album, Bests, Duel, Standing
from game.album.entry import Entry, Place
from game.album.honours import honours_of
from game.album.people import People
from game.album.rating import levels_of
from game.errors import BadInputError
from game.match.games import GAMES

GAMES_FOR_A_LEVEL = 3


def put_together(found: Iterable[Entry], people: People, unreadable: list[str]) -> Album:
    entries = _each_once(found)
    _welcome_strangers(entries, people)
    entries = [_with_people(entry, people) for entry in entries]
    standings = {game: _standings(game, [each for each in entries if each.game == game]) for game in GAMES}
    counts = dict(Counter(entry.game for entry in entries))
    return Album(standings, counts, unreadable, msgspec.msgpack.encode(entries[::-1]))


def _each_once(entries: Iterable[Entry]) -> list[Entry]:
    """The oldest first. A synced folder holds copies, and of those the last played is the game."""
    by_id = {each.stamp.id: each for each in sorted(entries, key=lambda each: (each.stamp.order, each.file))}
    by_play: dict[str, Entry] = {}
    for entry in sorted(by_id.values(), key=lambda each: each.stamp.order):
        by_play.setdefault(entry.fingerprint, entry)
    return list(by_play.values())


def _welcome_strangers(entries: list[Entry], people: People) -> None:
    """Those who played before there were profiles, or whose profile was lost."""
    names = {place.name: place.character for entry in entries for place in entry.places if not place.bot}
    for name, character in names.items():
        if people.is_stranger(name):
            with suppress(BadInputError):  # In a folder that cannot be written to, they stay guests.
                people.welcome(name, character)


def _with_people(entry: Entry, people: People) -> Entry:
    def owned(place: Place) -> Place:
        owner = None if place.bot else people.owner(place.name, entry.stamp.started)
        return replace(place, person=owner.id) if owner else place

    return replace(entry, places=[owned(place) for place in entry.places])


def _standings(game: str, entries: list[Entry]) -> dict[str, Standing]:
    standings: dict[str, Standing] = {}
    for entry in entries:
        counted = [place for place in entry.places if entry.counts_for(place)]
        for person in dict.fromkeys(place.person for place in counted):  # One person may take two seats.
            _add_result(standings.setdefault(person, Standing()), entry, person)
        for place in counted:
            _add_honours(standings[place.person], entry, place)
    for person, levels in levels_of(game, entries).items():
        if len(levels) >= GAMES_FOR_A_LEVEL:
            standings[person].level = levels[-1]
    return standings


def _add_result(standing: Standing, entry: Entry, person: str) -> None:
    sides = [_side(entry, place) for place in entry.places]
    winner = sides[entry.winner]
    standing.games += 1
    standing.wins += winner == person
    for rival in dict.fromkeys(side for side in sides if side != person):
        duel = standing.duels.setdefault(rival, Duel())
        duel.games += 1
        duel.won += winner == person
        duel.lost += winner == rival


def _side(entry: Entry, place: Place) -> str:
    return place.person if entry.counts_for(place) else COMPUTER if place.bot or place.swapped else GUESTS


def _add_honours(standing: Standing, entry: Entry, place: Place) -> None:
    for badge in place.badges:
        standing.badges.setdefault(badge, entry.fingerprint)
    if (bests := next((each for each in standing.bests if each.terms == place.terms), None)) is None:
        standing.bests.append(bests := Bests(place.terms))
    bests.games += 1
    for best in honours_of(entry.game).bests:
        if value := place.bests.get(best.id):
            bests.values[best.id] = best.better(value, bests.values.get(best.id, value))
