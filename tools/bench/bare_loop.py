"""The baseline for drawing: what the plainest pygame program of this size does in every frame."""

from random import Random

import pygame

SPRITES, TEXTS, KINDS = 150, 60, 20
SPRITE_AT_1080P, TEXT_AT_1080P = 128, 28


class BareLoop:
    def __init__(self, size: tuple[int, int]) -> None:
        pygame.display.init()
        pygame.font.init()
        # Beside the game's window, since a covered one is cheaper to show.
        self._window = pygame.Window("Bare loop", size, (size[0], 0))
        self._background = self._window.get_surface().copy()
        self._background.fill("darkolivegreen3")
        random, scale = Random(1), size[1] / 1080
        sprites = [_disc(round(SPRITE_AT_1080P * scale), random) for _ in range(KINDS)]
        font = pygame.Font(None, round(TEXT_AT_1080P * scale))
        texts = [font.render(f"Score {number}", True, "black").convert_alpha() for number in range(TEXTS)]
        self._things = [
            (thing, (random.randrange(size[0] - thing.width), random.randrange(size[1] - thing.height)))
            for thing in (*random.choices(sprites, k=SPRITES), *texts)
        ]

    def frame(self) -> None:
        pygame.event.pump()
        surface = self._window.get_surface()
        surface.blit(self._background)
        for thing, place in self._things:
            surface.blit(thing, place)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _disc(size: int, random: Random) -> pygame.Surface:
    sprite = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(sprite, random.choices(range(256), k=3), (size / 2, size / 2), size / 2 - 1)
    return sprite.convert_alpha()
