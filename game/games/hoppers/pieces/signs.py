"""The signs that stand round a town, and a size for the town that leaves them room."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.games.hoppers.pieces.couriers import character_art, portrait
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import FOOTROOM, POND, Town
from game.language import tr, tr_as
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, LABEL, SMALL

GRID, CHOICES = 12, 100
SHRINKING = [
    (across, down) for across in (1, 0.95, 0.9, 0.85, 0.8) for down in (across, across * 0.94, across * 0.88)
]
"""Shares of the room's width and height that the town may take, from the most."""
FARTHEST = 1.9
"""In radii, from a sign's edge to the middle of its nearest hex."""


class Runner(NamedTuple):
    """One courier's place in a race for tips."""

    courier: str
    deliveries: int
    coins: int
    tied: bool


class Sign(NamedTuple):
    name: str
    colour: str
    runners: tuple[Runner, ...]
    lit: bool = False


class Siting(NamedTuple):
    projection: Projection
    signs: tuple[Box, ...]
    """By neighborhood, and then any that belong to none."""


def sign_size(rows: int, text_scale: float) -> Point:
    return 126 + 70 * (text_scale - 1), 10 + 19 * (rows + 1) * (1 + 0.7 * (text_scale - 1))


@lru_cache(maxsize=4)
def site(town: Town, room: Box, size: Point, count: int) -> Siting:
    """The largest town beside which every sign finds a place, or else the one in which they cover least."""
    turns = town.fitted(room).turns
    tries: list[tuple[float, int, Siting]] = []
    for across, down in SHRINKING:
        projection = town.fitted_turned(room.centred(room.w * across, room.h * down), turns)
        misfit, signs = _placed(town, projection, room, size, count)
        tries.append((misfit, len(tries), Siting(projection, signs)))
        if not misfit:
            break
    return min(tries)[-1]


def _placed(
    town: Town, projection: Projection, room: Box, size: Point, count: int
) -> tuple[float, tuple[Box, ...]]:
    radius, (w, h) = projection.radius, size
    cells = [projection.cell(place) for place in (*town.spaces, POND)]
    land = [
        pygame.FRect(part.x, part.y, part.w, part.h + FOOTROOM * radius / 2)
        for cell in cells
        for part in (cell.inset(radius * 0.46, 0), cell.inset(radius * 0.18, cell.h * 0.3))
    ]
    across, down = (max(1, round(spare / GRID)) for spare in (room.w - w, room.h - h))
    spots = [
        Box(room.x + (room.w - w) * column / across, room.y + (room.h - h) * row / down, w, h)
        for column in range(across + 1)
        for row in range(down + 1)
    ]
    free = [box for box in spots if pygame.FRect(box).collidelist(land) < 0]
    homes = [[projection.centre(place) for place in district.hexes] for district in town.districts]
    # A sign of no neighborhood, or of an empty one, keeps to the lower right corner.
    homes = [centres or [room.at(1, 1)] for centres in [*homes, []][:count]]
    everywhere = [cell.centre for cell in cells]
    signs: dict[int, Box] = {}
    misfit = 0.0
    choices = {
        number: _nearest_first(free or spots, centres, everywhere) for number, centres in enumerate(homes)
    }
    while choices:
        # The sign with the fewest good spots chooses first.
        number = min(choices, key=lambda number: sum(gap < FARTHEST * radius for gap, _ in choices[number]))
        gap, signs[number] = (choices.pop(number) or _nearest_first(spots, homes[number], everywhere))[0]
        misfit += max(0.0, gap / radius - FARTHEST) * (number < len(town.districts)) + 10 * (
            signs[number] not in free
        )
        taken = signs[number].inset(-3, -6)
        choices = {
            other: [spot for spot in left if not taken.overlaps(spot[1])] for other, left in choices.items()
        }
    return misfit, tuple(signs[number] for number in range(count))


def _nearest_first(
    spots: Sequence[Box], own: Sequence[Point], town: Sequence[Point]
) -> list[tuple[float, Box]]:
    """Each spot with its gap to these hexes. One that is nearer to another neighborhood's comes late."""
    xs, ys = zip(*own, strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    rated = []
    for box in sorted(spots, key=lambda box: math.dist(box.centre, middle))[:CHOICES]:
        gap, any_gap = (_gap(box, min(hexes, key=partial(math.dist, box.centre))) for hexes in (own, town))
        rated.append((math.dist(box.centre, middle) + 3 * max(0.0, gap - any_gap), gap, box))
    return [(gap, box) for _, gap, box in sorted(rated)]


def _gap(box: Box, point: Point) -> float:
    return math.dist(point, Box(*point, 0, 0).kept_inside(box)[:2])


def draw_sign(canvas: Canvas, box: Box, sign: Sign, rows: int) -> None:
    """Who leads here: a face, the deliveries, and the tip that tonight would bring."""
    line, rows = (box.h - 10) / (rows + 1), max(1, len(sign.runners))
    box = box.centred(box.w, 10 + line * (rows + 1))
    posts = Box(box.x, box.bottom + 13 - box.w * 0.4, box.w, box.w * 0.4)
    canvas.picture("hoppers/countryside/sign", posts.inset(4, 0))
    canvas.frame("ui/panel", box, corner=11)
    if sign.lit:
        canvas.frame("ui/highlight", box.inset(-4, -3).moved(0, -1), corner=16)
    head, body = box.cut_top(line + 3)
    canvas.frame("ui/pill", head, corner=11, tint=sign.colour)
    canvas.text(sign.name, head.inset(6, 0), LABEL.sized(15), align=CENTRE, colour=legible_on(sign.colour))
    body = Box(body.x + 6, body.y + 1, body.w - 12, line * rows)
    if not sign.runners:
        canvas.text(tr("No tip yet"), body, SMALL, align=CENTRE, colour="soft_ink")
    for runner, row in zip(sign.runners, body.rows(rows), strict=False):
        face, row = row.cut_left(line, 2)
        vegetable, row = row.cut_left(line * 0.8)
        count, tip = row.cut_left(line * 1.3)
        canvas.picture(portrait(runner.courier), face)
        canvas.picture(character_art(runner.courier, "vegetable"), vegetable)
        canvas.text(f"×{runner.deliveries}", count, FIGURE)
        if runner.coins:
            coin, tip = tip.cut_right(line * 0.8, 1)
            canvas.picture("ui/icons/coin", coin)
            canvas.text(tr("tip {coins}", coins=runner.coins), tip, FIGURE, align=RIGHT)
        elif runner.tied:
            canvas.text(tr_as("equal in a race", "tie"), tip, SMALL, align=RIGHT, colour="soft_ink")


def legible_on(colour: str) -> str:
    """Ink or white, whichever stands out more."""
    red, green, blue, _ = pygame.Color(colour).normalized
    return "ink" if 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2 > 0.27 else "#ffffff"
