"""Playing a match on at once, with a bot at every seat."""

from collections.abc import Callable

from game.bots.interface import Level
from game.match.games import GAMES
from game.match.match import Match
from game.rules.interface import CHANCE, Action


def next_action(match: Match, level: Level = "easy") -> Action:
    """What chance gives, or what a bot of this level would play, whoever has the seat."""
    if match.state.player == CHANCE:
        return match.chance_action()
    return GAMES[match.game].choose(match.state, level, match.bot_seed())


def play_until(match: Match, reached: Callable[[Match], bool], level: Level = "easy") -> Match:
    while not reached(match):
        match.play(next_action(match, level))
    return match


def play_to_end(match: Match, level: Level = "easy") -> Match:
    return play_until(match, lambda match: match.finished, level)
