"""Axial hex coordinates."""

import math
from typing import TypeAlias

Hex: TypeAlias = tuple[int, int]

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise on screen, each one turn after the last."""

ROOT_3 = math.sqrt(3)


def neighbors(place: Hex) -> list[Hex]:
    q, r = place
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def turned(place: Hex, turns: int) -> Hex:
    """The hex after some sixths of a clockwise turn around 0,0."""
    q, r = place
    for _ in range(turns % 6):
        q, r = -r, q + r
    return q, r


def plane_point(place: Hex) -> tuple[float, float]:
    """A flat-topped hex's centre, in radii, with x to the right and y down."""
    q, r = place
    return 1.5 * q, ROOT_3 * (r + q / 2)


def notation(place: Hex) -> str:
    return f"{place[0]},{place[1]}"
