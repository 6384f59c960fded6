"""Turns each frame's list of stamps into pixels, repainting only what differs from the frame before."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

MOST_PATCHES = 24
"""Past this many separate changes, one patch around them all is cheaper."""

PixelRect = tuple[int, int, int, int]


class Stamp(NamedTuple):
    """A surface at a place. The surface must not be drawn on afterwards: it is compared by identity."""

    surface: pygame.Surface
    rect: PixelRect
    alpha: int = 255
    source: PixelRect | None = None
    """The part of the surface to show, when it is clipped."""


def paint(target: pygame.Surface, stamps: Iterable[Stamp]) -> None:
    for surface, rect, alpha, source in stamps:
        if alpha == 255:
            target.blit(surface, rect, source)
        else:
            surface.set_alpha(alpha)
            target.blit(surface, rect, source)
            surface.set_alpha(255 if surface.get_masks()[3] else None)


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] | None = None

    def invalidate(self) -> None:
        self._shown = None

    def present(self, target: pygame.Surface, stamps: list[Stamp]) -> bool:
        """Bring the target up to date, and say whether anything changed."""
        shown, self._shown = self._shown, stamps
        if shown == stamps:
            return False
        changed = _differences(shown, stamps) if shown is not None else ()
        whole = target.get_rect()
        rects = [stamp.rect for stamp in stamps]
        for patch in _patches([stamp.rect for stamp in changed]) or [whole]:
            target.set_clip(patch)
            paint(target, [stamps[index] for index in patch.collidelistall(rects)])
        target.set_clip(None)
        return True


def _differences(old: list[Stamp], new: list[Stamp]) -> set[Stamp]:
    """The stamps that came or went, or now lie more or less often, like the shade under two dialogs."""
    return {stamp for stamp, _ in Counter(old).items() ^ Counter(new).items()}


def _patches(rects: Sequence[PixelRect]) -> list[pygame.Rect]:
    """Rectangles that cover the given ones without overlapping each other."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        patch = pygame.Rect(rect)
        while (touched := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touched))
        patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]
