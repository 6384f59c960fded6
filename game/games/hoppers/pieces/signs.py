"""The signs that stand round a town, and a size for the town that leaves them room."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.games.hoppers.pieces.couriers import character_art, portrait
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import FOOTROOM, POND, District, Town
from game.language import tr
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.motion import between
from game.ui.text import FIGURE, LABEL, SMALL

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


class Runner(NamedTuple):
    """A place in a race for tips."""

    couriers: tuple[str, ...]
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
    growth = 1 + 0.7 * (text_scale - 1)
    return 104 * growth, 10 + 20 * (rows + 1) * growth


@lru_cache(maxsize=4)
def site(town: Town, room: Box, size: Point, count: int) -> Siting:
    """The largest town beside which each sign stands at its own neighborhood, or else the best bargain."""
    turns = town.fitted(room).turns
    tries: list[tuple[float, int, Siting]] = []
    for across, down in SHRINKING:
        if tries and min(tries)[0] <= SHRINKING_COST * (2 - across - down):
            break
        projection = town.fitted_turned(room.centred(room.w * across, room.h * down), turns)
        misfit, signs = _placed(town, projection, room, size, count)
        tries.append((misfit + SHRINKING_COST * (2 - across - down), len(tries), Siting(projection, signs)))
    return min(tries)[-1]


def _placed(
    town: Town, projection: Projection, room: Box, size: Point, count: int
) -> tuple[float, tuple[Box, ...]]:
    """The signs, and how many radii too far they stand."""
    radius, (w, h) = projection.radius, size
    cells = [projection.cell(place) for place in (*town.spaces, POND)]
    land = [
        pygame.FRect(part.x, part.y, part.w, part.h + FOOTROOM * radius / 2)
        for cell in cells
        for part in (cell.inset(radius * 0.4, -2), cell.inset(radius * 0.08, cell.h * 0.26))
    ]
    across, down = (max(1, round(spare / GRID)) for spare in (room.w - w, room.h - h))
    spots = [
        Box(room.x + (room.w - w) * column / across, room.y + (room.h - h) * row / down, w, h)
        for column in range(across + 1)
        for row in range(down + 1)
    ]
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
    return math.dist(point, Box(*point, 0, 0).kept_inside(box)[:2])


def draw_pointer(canvas: Canvas, sign: Box, projection: Projection, district: District) -> None:
    """Ties a sign to its own neighborhood, for those who cannot match the two by colour."""
    if district.hexes:
        nearest = min(map(projection.centre, district.hexes), key=partial(math.dist, sign.centre))
        end = between(
            nearest,
            sign.centre,
            min(1.0, 0.7 * projection.radius / max(1.0, math.dist(nearest, sign.centre))),
        )
        canvas.plot([sign.centre, end], "ink", 10)
        canvas.plot([sign.centre, end], district.colour, 6)
        canvas.picture("ui/disc", Box.around(end, 17), tint=district.colour)


def draw_sign(canvas: Canvas, box: Box, sign: Sign, rows: int) -> None:
    """Who leads here: a face, the deliveries, and the tip that tonight would bring."""
    line, rows = (box.h - 10) / (rows + 1), max(1, len(sign.runners))
    box = box.centred(box.w, 10 + line * (rows + 1))
    posts = Box(box.x, box.bottom + 11 - box.w * 0.4, box.w, box.w * 0.4)
    canvas.picture("hoppers/countryside/sign", posts.inset(4, 0))
    canvas.frame("ui/panel", box, corner=11)
    if sign.lit:
        canvas.frame("ui/highlight", box.inset(-4, -3).moved(0, -1), corner=16)
    head, body = box.cut_top(line + 2)
    fill, ink = legible(canvas, sign.colour)
    canvas.frame("ui/pill", head, corner=11, tint=fill)
    canvas.text(sign.name, head.inset(5, 0), LABEL.sized(15), align=CENTRE, colour=ink)
    body = Box(body.x + 6, body.y + 1, body.w - 12, line * rows)
    if not sign.runners:
        canvas.text(tr("No tip yet"), body, SMALL, align=CENTRE, colour="soft_ink")
    for runner, row in zip(sign.runners, body.rows(rows), strict=False):
        face, row = row.cut_left(line, 3)
        vegetable, row = row.cut_left(line * 0.75)
        coin, count = row.cut_right(line)
        for index, courier in enumerate(runner.couriers):
            canvas.picture(
                portrait(courier), face.moved(line * 0.85 * index / max(1, len(runner.couriers) - 1), 0)
            )
        if len(runner.couriers) == 1:
            canvas.picture(character_art(runner.couriers[0], "vegetable"), vegetable)
        canvas.text(f"×{runner.deliveries}", count, FIGURE)
        if runner.coins:
            canvas.picture("ui/disc", coin, tint="gold")
            canvas.text(str(runner.coins), coin, FIGURE.sized(14), align=CENTRE)
        elif runner.tied:
            canvas.picture("ui/icons/coin", coin.inset(1), opacity=0.45)
            canvas.plot([coin.at(0.15, 0.85), coin.at(0.85, 0.15)], "ink", 2.5)


def legible(canvas: Canvas, colour: str) -> tuple[str, str]:
    """A fill near this colour, and a colour for words on it that has a contrast of 4.5 or more."""
    fill = pygame.Color(canvas.theme.colour(colour))
    if _luminance(fill) < 0.17:
        return colour, "#ffffff"
    while _luminance(fill) < 0.45:
        fill = fill.lerp("white", 0.1)
    return fill.hex[:7], "ink"


def _luminance(colour: pygame.Color) -> float:
    red, green, blue, _ = colour.normalized
    return 0.2126 * math.pow(red, 2.2) + 0.7152 * math.pow(green, 2.2) + 0.0722 * math.pow(blue, 2.2)
