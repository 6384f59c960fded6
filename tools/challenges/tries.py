"""How a challenge goes for a player who does not see its idea."""

from game.bots.interface import Level
from game.match.games import GAMES
from game.match.match import derived_seed
from game.tour.attempt import MOST_STARS, Attempt
from game.tour.challenge import Challenge

GREEDY: Level = "easy"
"""It takes the most that is in front of it, and looks no further."""


def tried(challenge: Challenge, level: Level, number: int) -> Attempt:
    """Each number is another try by the same bot, against the same rivals and dice."""
    attempt = challenge.attempt()
    while not attempt.finished:
        seed = derived_seed(number, "try", len(attempt.steps))
        attempt.play(attempt.others_action() or GAMES[challenge.game].choose(attempt.state, level, seed))
    return attempt


def three_star_share(challenge: Challenge, level: Level, tries: int) -> float:
    return sum(tried(challenge, level, number).stars == MOST_STARS for number in range(tries)) / tries
