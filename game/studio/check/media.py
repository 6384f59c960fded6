"""Checking pictures, sounds and fonts, by loading each as the game would."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.assets.font_files import font_flaws
from game.assets.pack import FONT_SUFFIXES
from game.assets.sound_files import sound_flaws
from game.assets.sprites import Sprites
from game.errors import BadInputError
from game.studio.check.report import Report

TRIAL_SIZE = (16, 16)


def check_picture(path: Path, sprites: Sprites, report: Report) -> None:
    """Give it sprites that block."""
    sprites.load(path, TRIAL_SIZE)
    if path in sprites.problems:
        raise BadInputError(sprites.problems[path])
    report.warnings += sprites.flaws(path)


@contextmanager
def sound_decoder() -> Iterator[None]:
    """Decoding needs an open mixer. If the game has none, a silent one does, with or without speakers."""
    if pygame.mixer.get_init():
        yield
        return
    chosen = os.environ.pop("SDL_AUDIODRIVER", None)
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    try:
        pygame.mixer.init()
        yield
    finally:
        pygame.mixer.quit()
        del os.environ["SDL_AUDIODRIVER"]
        if chosen is not None:
            os.environ["SDL_AUDIODRIVER"] = chosen


def flaws_of(path: Path) -> list[str]:
    """Why a sound or font is not as in its editor. Raises `BadInputError` if it is of no use at all."""
    if path.suffix.lower() in FONT_SUFFIXES:
        return font_flaws(path)
    with sound_decoder():
        return sound_flaws(path)
