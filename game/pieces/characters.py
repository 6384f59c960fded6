"""The pictures of couriers and families."""

from game.rules.hoppers.couriers import COURIERS

RIDING_FRAMES = 4


def character_art(character: str, picture: str) -> str:
    """The name of one of a character's pictures, such as `portrait` or `cheer`."""
    folder = "hoppers/couriers" if character in COURIERS else "bunny/families"
    return f"{folder}/{character}/{picture}"


def portrait(character: str) -> str:
    return character_art(character, "portrait")


def riding_frame(courier: str, frame: int) -> str:
    return character_art(courier, f"ride_{frame % RIDING_FRAMES + 1}")
