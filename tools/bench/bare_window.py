"""The baseline for launching: a program that opens a window of the width and height given, and fills it."""

import sys

import pygame

COLOUR = 40, 120, 200

if __name__ == "__main__":
    pygame.init()
    pygame.display.set_mode((int(sys.argv[1]), int(sys.argv[2]))).fill(COLOUR)
    while not pygame.event.get(pygame.QUIT):
        pygame.display.flip()
        pygame.time.wait(16)
