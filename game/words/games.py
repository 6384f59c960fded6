"""Words that depend on which game is played."""

from game.match.games import GAMES


def character_name(character: str) -> str:
    return next(game.character_name(character) for game in GAMES.values() if character in game.characters)
