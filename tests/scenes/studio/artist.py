"""What an artist does outside the game: saving files, dropping them on it, and watching the window."""

import time
from unittest.mock import patch

import pygame

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
PATIENCE_SECONDS = 60


def paint(path, colour, size=(64, 64)):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface(size)
    picture.fill(colour)
    pygame.image.save(picture, path)
    return path


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def patches_of(player, colour):
    """The rectangles in which the window shows this colour."""
    player.look()
    return pygame.mask.from_threshold(player.look(), colour, (12, 12, 12, 255)).get_bounding_rects()


def drop(player, path, point=(5, 5)):
    with patch("pygame.mouse.get_pos", return_value=player.pixel(point)):
        player.send(pygame.DROPFILE, file=str(path))


def eventually(player, condition):
    """For what another thread or process brings about."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"it never happened; the game says {player.app.message!r}"
        time.sleep(0.03)
        player.wait()


def hears(player, words):
    eventually(player, lambda: words in (player.app.message or ""))
    return player.app.message
