"""The names of the couriers' pictures."""

from game.match.games import GAMES

RIDING_FRAMES = 4


def character_art(courier: str, pose: str) -> str:
    return GAMES["hoppers"].character_art(courier, pose)


def portrait(courier: str) -> str:
    return character_art(courier, "portrait")


def riding_frame(courier: str, frame: int) -> str:
    return character_art(courier, f"ride_{frame % RIDING_FRAMES + 1}")
