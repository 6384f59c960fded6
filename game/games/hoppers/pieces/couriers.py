"""The names of the couriers' pictures."""

from game.match.games import GAMES
from game.ui.canvas import Canvas

RIDING_FRAMES = 4


def character_art(courier: str, pose: str) -> str:
    return GAMES["hoppers"].character_art(courier, pose)


def portrait(courier: str) -> str:
    return character_art(courier, "portrait")


def riding_frame(courier: str, frame: int) -> str:
    return character_art(courier, f"ride_{frame % RIDING_FRAMES + 1}")


def variant(canvas: Canvas, picture: str, look: str) -> str | None:
    """The picture's other look, such as `closed`, unless a pack repainted the picture without it."""
    pack, name = canvas.sprites.pack, f"{picture}_{look}"
    painted = len(pack.pictures(name))
    return name if painted and painted >= len(pack.pictures(picture)) else None
