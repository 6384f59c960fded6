"""The sign that pictures are being drawn. It can use none itself."""

import pygame

from game.ui.canvas import Canvas

RADIUS, RAYS, DEGREES_A_SECOND = 44, 8, 120


def draw_spinner(canvas: Canvas, clock: float) -> None:
    def sun() -> pygame.Surface:
        radius, colours = canvas.pixels(RADIUS), canvas.theme.colours
        surface = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        middle = pygame.Vector2(radius, radius)
        pygame.draw.aacircle(surface, colours.paper, middle, radius - 2)
        pygame.draw.aacircle(surface, colours.gold, middle, radius * 0.34)
        for ray in range(RAYS):
            spot = middle + pygame.Vector2(radius * 0.62, 0).rotate(ray * 360 / RAYS)
            pygame.draw.aacircle(surface, colours.gold, spot, radius * 0.11)
        return surface

    degrees = 5 * round(clock * DEGREES_A_SECOND / 5) % (360 / RAYS)
    canvas.stamp(canvas.cached((draw_spinner, canvas.scale), sun), canvas.area.centre, degrees=degrees)
