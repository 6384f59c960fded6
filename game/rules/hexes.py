"""Axial hex coordinates."""

from typing import TypeAlias

Hex: TypeAlias = tuple[int, int]

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise on screen, each one turn after the last."""


def neighbors(place: Hex) -> list[Hex]:
    q, r = place
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def turned(place: Hex, turns: int) -> Hex:
    """The hex after some sixths of a clockwise turn around 0,0."""
    q, r = place
    for _ in range(turns % 6):
        q, r = -r, q + r
    return q, r


def notation(place: Hex) -> str:
    return f"{place[0]},{place[1]}"
