"""The names of the families' pictures."""

from game.match.games import GAMES


def character_art(family: str, pose: str) -> str:
    return GAMES["bunny"].character_art(family, pose)


def portrait(family: str) -> str:
    return character_art(family, "portrait")
