"""The meadow around a town, and the light that lies on both."""

from collections.abc import Iterator, Sequence
from random import Random

import pygame

from game.assets.theme import Daylight
from game.ui.box import Box
from game.ui.compositor import Stamp

FOLDER = "hoppers/countryside"
MEADOW = f"{FOLDER}/meadow"
TREES = [f"{FOLDER}/tree_{number}" for number in range(1, 7)]
LOW_THINGS = [
    f"{FOLDER}/{name}" for name in ("bush_1", "bush_2", "bush_3", "haystack", "pumpkins", "sheep", "fence")
]
LEAVES = [f"{FOLDER}/leaf_{number}" for number in range(1, 4)]
SPACING = 74


def scattered(meadow: Stamp, area: Box, scale: float, keep_clear: Sequence[Box]) -> Iterator[tuple[str, Box]]:
    """The trees and low things that stand on the meadow, from the back to the front."""
    scatter, clear = Random(7), [pygame.FRect(box) for box in keep_clear]
    for row in range(int(area.h / SPACING) + 2):
        for column in range(int(area.w / SPACING) + 2):
            x, y = ((step + scatter.uniform(-0.3, 0.3)) * SPACING for step in (column + row % 2 / 2, row))
            tree, low = scatter.choice(TREES), scatter.choice(LOW_THINGS)
            choices = [(tree, Box.standing_on((x, y), 68, 86)), (low, Box.standing_on((x, y), 46, 38))]
            # Where a tree would hide the town, something low may still fit.
            for picture, box in choices[scatter.choice((0, 0, 0, 1, 2)) :]:
                if pygame.FRect(box).collidelist(clear) < 0 and _on_grass(meadow, box, scale):
                    yield picture, box
                    break


def _on_grass(meadow: Stamp, box: Box, scale: float) -> bool:
    """Nothing should grow in the meadow's stream, or on its bridge and ploughed fields."""
    for across in (0.1, 0.5, 0.9):
        x, y = (
            round(length * scale) - start
            for length, start in zip(box.at(across, 0.95), meadow.rect, strict=False)
        )
        if meadow.surface.get_rect().collidepoint(x, y):
            red, green, blue, _ = meadow.surface.get_at((x, y))
            if green < max(red, blue):
                return False
    return True


def light_at(daylight: Daylight, hour: float) -> str:
    """The colour of the light, from morning at 0 to dusk at 1."""
    stops = [
        pygame.Color(stop) for stop in (daylight.morning, daylight.noon, daylight.evening, daylight.dusk)
    ]
    index = min(int(hour * 3), 2)
    return stops[index].lerp(stops[index + 1], hour * 3 - index).hex[:7]
