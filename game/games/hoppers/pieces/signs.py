"""The name signs that stand beside a town's neighborhoods."""

import math
from collections.abc import Collection, Sequence
from functools import partial

import pygame

from game.games.hoppers.pieces.projection import Projection
from game.rules.hexes import Hex, neighbors
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import LABEL

SIZE = 116, 46
NUDGES = [(right, down) for right in (0, -0.25, 0.25, -0.5, 0.5) for down in (0, -0.2, 0.2, 0.4)]


def place_sign(
    own: Collection[Hex],
    taken: Collection[Hex],
    projection: Projection,
    room: Box,
    avoid: Sequence[Box],
    props: Sequence[Box],
) -> Box:
    """A spot that covers as little as possible, and is nearer to these hexes than to any others."""
    free = sorted({near for place in own for near in neighbors(place)} - set(taken)) or sorted(own)
    others = [projection.centre(place) for place in taken if place not in own]
    centres = [projection.centre(place) for place in own]
    obstacles = [*avoid, *(projection.cell(place).inset(projection.radius * 0.14, -3) for place in taken)]

    obstacle_rects, prop_rects = ([pygame.FRect(box) for box in boxes] for boxes in (obstacles, props))

    def covered(box: Box) -> float:
        rect = pygame.FRect(box)
        area = sum(box.shared_area(obstacles[index]) for index in rect.collidelistall(obstacle_rects))
        return area + sum(box.shared_area(props[index]) for index in rect.collidelistall(prop_rects)) / 8

    def remoteness(box: Box) -> float:
        distance = partial(math.dist, box.centre)
        near = sum(sorted(map(distance, centres))[:3]) / 3
        foreign = min(map(distance, others), default=math.inf)
        return near + 3 * max(0.0, near - foreign)

    spots = (
        Box.around(projection.near(place, *nudge), *SIZE).kept_inside(room)
        for place in free
        for nudge in NUDGES
    )
    by_remoteness = sorted((remoteness(box), box) for box in spots)
    least, best = math.inf, by_remoteness[0][1]
    for remote, box in by_remoteness:
        if remote < least and (cost := remote + covered(box) / 6) < least:
            least, best = cost, box
    return best


def draw_sign(canvas: Canvas, box: Box, name: str, colour: str) -> None:
    canvas.picture("hoppers/countryside/sign", box)
    canvas.picture("ui/disc", Box.around(box.at(CENTRE, 0.02), 14), tint=colour)
    canvas.text(name, Box(box.x + 7, box.y + 7, box.w - 14, 20), LABEL.sized(15), align=CENTRE)
