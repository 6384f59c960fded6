"""Smooth scaling and smooth corners, with two faults of pygame's made good."""

from itertools import product

import pygame

ROUNDING_LOSS = 2


def scaled(source: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    if source.size == size:
        return source
    result = pygame.transform.smoothscale(source, size)
    if any(
        before > after and before / after not in (2, 4)
        for before, after in zip(source.size, size, strict=True)
    ):
        # Shrinking rounds down, which would darken every colour and let the ground show through solid paint.
        lost = result.copy()
        lost.fill((ROUNDING_LOSS,) * 4, special_flags=pygame.BLEND_RGBA_MIN)
        result.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return result


def with_bled_edges(source: pygame.Surface) -> pygame.Surface:
    """Clear pixels take their neighbours' colour, since scaling mixes them into the edge."""
    painted = pygame.mask.from_surface(source, 0)
    if painted.count() == source.width * source.height:
        return source
    bled = pygame.Surface(source.size, pygame.SRCALPHA)
    for offset in product((-2, 0, 2), repeat=2):
        bled.blit(source, offset)
    outside = painted.to_surface(setcolor=(0, 0, 0, 0), unsetcolor=(255, 255, 255, 255))
    bled.blit(outside, special_flags=pygame.BLEND_RGBA_MIN)
    # Further out, one flat colour will do, and it packs to nothing.
    beyond = pygame.Surface(source.size)
    beyond.fill(pygame.transform.average_color(bled, consider_alpha=True)[:3])
    beyond.blit(bled)
    outside.blit(beyond, special_flags=pygame.BLEND_RGB_MIN)
    outside.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MIN)
    result = painted.to_surface(setcolor=(255, 255, 255, 255), unsetcolor=(0, 0, 0, 0))
    result.blit(source, special_flags=pygame.BLEND_RGBA_MIN)
    result.blit(outside, special_flags=pygame.BLEND_RGBA_MAX)
    return result


def round_corners(surface: pygame.Surface, radius: int) -> None:
    """Rub out the corners of a surface that has an alpha channel."""
    disc = pygame.Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    disc.fill((255, 255, 255, 0))
    pygame.draw.circle(disc, "white", (4 * radius, 4 * radius), 4 * radius)
    disc = pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))
    for from_x, x in ((0, 0), (radius, surface.width - radius)):
        for from_y, y in ((0, 0), (radius, surface.height - radius)):
            surface.blit(disc, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MULT)
