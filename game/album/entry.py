"""All that the album needs of one finished game, so that it is replayed only once."""

import hashlib

import msgspec
from msgspec import Struct

from game.album.honours import Story, honours_of
from game.bots.interface import Level
from game.match.games import GAMES
from game.match.record import Record, checked_actions, opening
from game.match.save_stamp import SaveStamp


class Terms(Struct, frozen=True, array_like=True):
    """Results are comparable only on equal terms."""

    players: int
    mode: str
    length: int
    """The value of the option that makes a game longer, or 0 if it has none."""
    head_start: int


class Place(Struct, frozen=True, array_like=True):
    """How one seat did."""

    name: str
    character: str
    bot: Level | None
    score: int
    terms: Terms
    swapped: bool
    """The seat changed hands during the game."""
    badges: list[str]
    bests: dict[str, int]
    person: str = ""
    """The id of a profile. It is filled in when the album is put together."""


class Entry(Struct, frozen=True, array_like=True):
    game: str
    stamp: SaveStamp
    fingerprint: str
    places: list[Place]
    winner: int
    second_try: bool
    file: str = ""
    """Within the folder of saves."""

    def counts_for(self, place: Place) -> bool:
        """Whether this is a whole game of one person's own play."""
        return bool(place.person) and not (place.swapped or self.second_try)


def fingerprint(record: Record) -> str:
    """Equal for the copies of a game, even those from before saves had an id."""
    play = record.game, record.seed, record.actions, [seat.name for seat in record.seats]
    return hashlib.sha256(msgspec.json.encode(play)).hexdigest()[:16]


def stories_of(record: Record) -> list[Story]:
    """One for each seat, or none if the game is unfinished."""
    state = opening(record)
    events, scores = [], [state.scores()]
    for action in checked_actions(record, state):
        events += state.apply(action)
        scores.append(state.scores())
    seats = range(state.players) if state.player is None else ()
    return [Story(seat, events, record.setup, record.seats, scores, seat == state.winner) for seat in seats]


def entry_of(record: Record, stamp: SaveStamp) -> Entry | None:
    if not (stories := stories_of(record)):
        return None
    winner = next(story.seat for story in stories if story.won)
    places = [_place(record, story) for story in stories]
    return Entry(record.game, stamp, fingerprint(record), places, winner, record.retried_from is not None)


def _place(record: Record, story: Story) -> Place:
    seat, setup, honours = record.seats[story.seat], record.setup, honours_of(record.game)
    survey = GAMES[record.game].family.survey
    length = getattr(setup, survey.length_option) if survey else 0
    return Place(
        seat.name,
        seat.character,
        seat.bot,
        story.scores[-1][story.seat],
        Terms(setup.players, record.mode, length, setup.head_start_of(story.seat)),
        story.seat in record.swapped,
        [badge.id for badge in honours.badges if not seat.bot and badge.earned(story)],
        {best.id: value for best in honours.bests if not seat.bot and (value := best.value(story)) > 0},
    )
