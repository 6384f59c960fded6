"""Where one hex lies from another, with north at the top of the screen."""

from game.language import Message, listed, tr
from game.rules.hexes import DIRECTIONS, Hex, turned

_NAMES = (
    Message("south-east"),
    Message("south"),
    Message("south-west"),
    Message("north-west"),
    Message("north"),
    Message("north-east"),
)


def direction_name(step: Hex) -> str:
    return _NAMES[DIRECTIONS.index(step)]()


def way(offset: Hex) -> str:
    """The shortest, which never needs more than two directions: "2 north-east and 1 north"."""
    for side in range(6):
        straight, aside = turned(offset, -side)
        if straight > 0 and aside >= 0:
            legs = sorted([(straight, side), (aside, (side + 1) % 6)], reverse=True)
            return listed(
                tr("{spaces} {direction}", spaces=spaces, direction=_NAMES[direction]())
                for spaces, direction in legs
                if spaces
            )
    return ""
