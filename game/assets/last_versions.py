"""Each picture as it was last loaded, to show while a new size is drawn or its file is broken."""

import math
from collections.abc import Hashable

import pygame

from game.assets.sprite_cache import Size

DRAFT_AREA = 480 * 270
SMOOTHED_AREA = 1920 * 1080
SHARP_AREA_KEPT = 4_000_000
"""Past this many pixels of large pictures, only a draft is kept of those loaded longest ago."""


class LastVersions(dict[Hashable, pygame.Surface]):
    @property
    def bytes_kept(self) -> int:
        return 4 * sum(area(surface.size) for surface in self.values())

    def keep(self, picture: Hashable, surface: pygame.Surface) -> None:
        self.pop(picture, None)
        if (total := area(surface.size)) > DRAFT_AREA:
            for other, kept in reversed([*self.items()]):
                if area(kept.size) > DRAFT_AREA and (total := total + area(kept.size)) > SHARP_AREA_KEPT:
                    self[other] = pygame.transform.scale(kept, draft_size(kept.size))
        self[picture] = surface

    def stretched(self, picture: Hashable, blank: pygame.Surface) -> pygame.Surface:
        """Fills the blank, if the picture was ever loaded."""
        if last := self.get(picture):
            # Smoothing a window-sized picture needs a second one to work in, and would gain little.
            smooth = area(last.size) <= SMOOTHED_AREA
            (pygame.transform.smoothscale if smooth else pygame.transform.scale)(last, blank.size, blank)
        return blank


def area(size: Size) -> int:
    return size[0] * size[1]


def draft_size(size: Size) -> Size:
    shrink = math.sqrt(DRAFT_AREA / area(size))
    return max(1, int(size[0] * shrink)), max(1, int(size[1] * shrink))
