"""How strong each person is, in the computer's own levels."""

import math
from collections.abc import Iterable

from openskill.models import PlackettLuce, PlackettLuceRating

from game.album.entry import Entry, Place
from game.album.honours import honours_of
from game.bots.interface import LADDER
from game.match.games import GAMES

NEWCOMER_LEVEL, NEWCOMER_DOUBT = 4, 2.5
KNOWN_DOUBT = 0.01
DRIFT = 0.12
"""In levels, how much a person may have changed since their last game. Children learn."""


def levels_of(game: str, entries: Iterable[Entry]) -> dict[str, list[float]]:
    """Each person's level after each of their rated games. `entries` are of this game, the oldest first."""
    model = _model(honours_of(game).rung_share)
    ratings: dict[str, PlackettLuceRating] = {}
    levels: dict[str, list[float]] = {}
    for entry in filter(_is_rated, entries):
        before = [ratings.get(place.person) or _fixed_rating(model, game, place) for place in entry.places]
        lifts = [_lift(game, place) for place in entry.places]
        teams = [[model.rating(each.mu + lift, each.sigma)] for each, lift in zip(before, lifts, strict=True)]
        results: list[float] = [place.score for place in entry.places]
        results[entry.winner] = max(results) + 1  # A tie may have been broken.
        for place, lift, [after] in zip(entry.places, lifts, model.rate(teams, scores=results), strict=True):
            if place.person:
                ratings[place.person] = model.rating(after.mu - lift, after.sigma)
                levels.setdefault(place.person, []).append(after.mu - lift)
    return levels


def _model(rung_share: float) -> PlackettLuce:
    """One in which a difference of 1 in mu is one rung of the ladder."""
    beta = 1 / (math.sqrt(2) * math.log(rung_share / (1 - rung_share)))
    return PlackettLuce(NEWCOMER_LEVEL, NEWCOMER_DOUBT, beta=beta, tau=DRIFT)


def _is_rated(entry: Entry) -> bool:
    known = (None, *LADDER, *honours_of(entry.game).named_levels)
    people = [place.person for place in entry.places if place.person]
    steady = all(place.bot in known and not place.swapped for place in entry.places)
    return steady and not entry.second_try and 0 < len(people) == len(set(people))


def _fixed_rating(model: PlackettLuce, game: str, place: Place) -> PlackettLuceRating:
    """A bot is as strong as it was measured to be. A guest is a newcomer every time."""
    if place.bot is None:
        return model.rating()
    level = LADDER.index(place.bot) + 1 if place.bot in LADDER else honours_of(game).named_levels[place.bot]
    return model.rating(level, KNOWN_DOUBT)


def _lift(game: str, place: Place) -> float:
    """The head start, in levels."""
    survey, terms = GAMES[game].family.survey, place.terms
    return survey.levels_for(terms.head_start, terms.length) if survey and terms.head_start else 0
