"""How far a game has got, in words."""

from game.match.match import Match
from game.rules.bunny.state import BunnyState
from game.rules.hoppers.setup import DAYS
from game.rules.hoppers.state import HoppersState
from game.words import progress as words
from game.words.titles import GAME_NAMES


def progress_of(match: Match) -> str:
    state = match.state
    if state.winner is not None:
        return words.WON.format(name=match.seats[state.winner].name)
    if isinstance(state, HoppersState):
        return words.DAY.format(day=state.day, days=DAYS)
    assert isinstance(state, BunnyState)
    return words.ROUND.format(round=state.round) if state.round else words.SETTING_UP


def standings(match: Match) -> str:
    """A line of progress, and a line for each seat's score."""
    game = GAME_NAMES[match.game]
    lines = [words.STANDING.format(game=game, progress=progress_of(match), actions=len(match.steps))]
    for number, (seat, score) in enumerate(zip(match.seats, match.state.scores(), strict=True)):
        lines.append(words.SEAT_SCORE.format(seat=number, name=seat.name, score=score))
    return "\n".join(lines)
