"""The baseline for launching: a program that opens a window and fills it."""

import pygame

SIZE, COLOUR = (1280, 720), (40, 120, 200)

if __name__ == "__main__":
    pygame.init()
    pygame.display.set_mode(SIZE).fill(COLOUR)
    while not pygame.event.get(pygame.QUIT):
        pygame.display.flip()
        pygame.time.wait(16)
