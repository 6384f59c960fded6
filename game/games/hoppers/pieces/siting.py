"""A size for the town that leaves its signs room, and a place for each of them."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import FOOTROOM, POND, Town
from game.ui.box import Box, Point

GRID, CHOICES = 16, 56
SHRINKING = sorted(
    ((across, across - flatter) for across in (1, 0.95, 0.9, 0.85, 0.8) for flatter in (0, 0.06, 0.12)),
    key=lambda shares: -sum(shares),
)
"""Shares of the room's width and height that the town may take, from the most."""
SHRINKING_COST = 14
"""Losing a tenth of the width and height is as bad as signs that stand 2.8 radii too far."""
FARTHEST = 1.6
"""In radii, from a sign's edge to the middle of its nearest hex."""


class Siting(NamedTuple):
    projection: Projection
    signs: tuple[Box, ...]
    """By neighborhood, and then any that belong to none."""

    def sign(self, number: int, zoom: float) -> Box:
        return Box(*(length * zoom for length in self.signs[number]))


@lru_cache(maxsize=4)
def site(town: Town, room: Box, size: Point, count: int) -> Siting:
    """The largest town beside which each sign stands at its own neighborhood, or else the best bargain."""
    tries: list[tuple[float, int, Siting]] = []
    for across, down in SHRINKING:
        if tries and min(tries)[0] <= SHRINKING_COST * (2 - across - down):
            break
        projection = town.fitted(room.centred(room.w * across, room.h * down))
        misfit, signs = _placed(town, projection, room, size, count)
        tries.append((misfit + SHRINKING_COST * (2 - across - down), len(tries), Siting(projection, signs)))
    return min(tries)[-1]


def _placed(
    town: Town, projection: Projection, room: Box, size: Point, count: int
) -> tuple[float, tuple[Box, ...]]:
    """The signs, and how many radii too far they stand."""
    radius = projection.radius
    cells = [projection.cell(place) for place in (*town.spaces, POND)]
    land = [
        pygame.FRect(part.x, part.y, part.w, part.h + FOOTROOM * radius / 2)
        for cell in cells
        for part in (cell.inset(radius * 0.4, -2), cell.inset(radius * 0.08, cell.h * 0.26))
    ]
    spots = _spots(room, size)
    free = [box for box in spots if pygame.FRect(box).collidelist(land) < 0]
    homes = [[projection.centre(place) for place in district.hexes] for district in town.districts]
    everywhere = [cell.centre for cell in cells[:-1]]
    choices = {
        number: _best_first(free or spots, own, everywhere, radius) for number, own in enumerate(homes) if own
    }
    signs: dict[int, Box] = {}
    misfit = 0.0
    while choices:
        # The sign with the fewest good spots chooses first.
        number = min(choices, key=lambda number: sum(not too_far for too_far, _ in choices[number]))
        too_far, signs[number] = (
            choices.pop(number) or _best_first(spots, homes[number], everywhere, radius)
        )[0]
        misfit += too_far + 10 * (signs[number] not in free)
        taken = signs[number].inset(-6, -14)
        choices = {
            other: [spot for spot in left if not taken.overlaps(spot[1])] for other, left in choices.items()
        }
        free = [box for box in free if not taken.overlaps(box)]
    # A sign of no neighborhood, or of an empty one, keeps to the lower right corner.
    corner = min(free or spots, key=lambda box: math.dist(box.centre, room.at(1, 1)))
    return misfit, tuple(signs.get(number, corner) for number in range(count))


@lru_cache(maxsize=1)
def _spots(room: Box, size: Point) -> list[Box]:
    """Everywhere that a sign could stand if there were no town."""
    spare_w, spare_h = room.w - size[0], room.h - size[1]
    across, down = (max(1, round(spare / GRID)) for spare in (spare_w, spare_h))
    return [
        Box(room.x + spare_w * column / across, room.y + spare_h * row / down, *size)
        for column in range(across + 1)
        for row in range(down + 1)
    ]


def _best_first(
    spots: Sequence[Box], own: Sequence[Point], town: Sequence[Point], radius: float
) -> list[tuple[float, Box]]:
    """Each spot with how far it is from these hexes, or nearer to another neighborhood's, in radii."""
    xs, ys = zip(*own, strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    rated = []
    for box in sorted(spots, key=lambda box: math.dist(box.centre, middle))[:CHOICES]:
        gap, any_gap = (
            _gap(box, min(hexes, key=partial(math.dist, box.centre))) / radius for hexes in (own, town)
        )
        rated.append((max(0.0, gap - FARTHEST) + 2 * max(0.0, gap - any_gap), box))
    return sorted(rated, key=lambda spot: spot[0])


def _gap(box: Box, point: Point) -> float:
    x, y = point
    return math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))
