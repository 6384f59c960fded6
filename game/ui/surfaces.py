"""Pixel work on loaded pictures."""

from itertools import pairwise

import pygame


def nine_sliced(source: pygame.Surface, result: pygame.Surface) -> pygame.Surface:
    """Fills `result`. The outer thirds keep their size, and the middle stretches."""
    corner = source.width // 3
    cuts = list(pairwise((0, corner, 2 * corner, 3 * corner)))
    across, down = (list(pairwise((0, corner, length - corner, length))) for length in result.size)
    for (from_x, _), (left, right) in zip(cuts, across, strict=True):
        for (from_y, _), (top, bottom) in zip(cuts, down, strict=True):
            if right > left and bottom > top:
                part = source.subsurface(from_x, from_y, corner, corner)
                place = result.subsurface(left, top, right - left, bottom - top)
                pygame.transform.scale(part, place.size, place)
    return result


def tinted(source: pygame.Surface, colour: str) -> pygame.Surface:
    result = source.copy()
    tint(result, colour)
    return result


def tint(surface: pygame.Surface, colour: str) -> None:
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)


def cropped(source: pygame.Surface, area: tuple[float, float, float, float]) -> pygame.Surface:
    left, top, width, height = area
    w, h = source.size
    rect = pygame.Rect(round(left * w), round(top * h), max(1, round(width * w)), max(1, round(height * h)))
    return source.subsurface(rect.clamp(source.get_rect()).clip(source.get_rect())).copy()


def whitened(source: pygame.Surface) -> pygame.Surface:
    result = source.copy()
    result.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    return result


def haloed(source: pygame.Surface, outline: pygame.Surface, reach: int) -> pygame.Surface:
    """Text or a figure on copies of itself in another colour, so that it reads on any ground."""
    result = pygame.Surface((source.width + 2 * reach, source.height + 2 * reach), pygame.SRCALPHA)
    for step in range(16):
        offset = pygame.Vector2(reach, 0).rotate(step * 22.5)
        result.blit(outline, (reach + round(offset.x), reach + round(offset.y)))
    result.blit(source, (reach, reach))
    return result
