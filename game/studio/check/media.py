"""Checking pictures, sounds and fonts, by loading each as the game would."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.assets import svg
from game.assets.bounded import read_bounded
from game.assets.pictures import is_svg
from game.assets.sprites import Sprites
from game.errors import BadInputError
from game.language import tr
from game.studio.check.report import Report

MAX_SOUND_MEGABYTES = 32
MAX_FONT_MEGABYTES = 32
TRIAL_SIZE = (16, 16)


def check_picture(path: Path, sprites: Sprites, report: Report) -> list[Path]:
    """Give it sprites that block. Returns the other pictures that it links to."""
    sprites.load(path, TRIAL_SIZE)
    if path in sprites.problems:
        raise BadInputError(sprites.problems[path])
    report.warnings += sprites.flaws(path)
    return svg.linked_pictures(svg.read_svg(path), path) if is_svg(path) else []


def check_sound(path: Path) -> None:
    """Call this inside `sound_decoder`."""
    try:
        pygame.Sound(file=io.BytesIO(read_bounded(path, MAX_SOUND_MEGABYTES)))
    except pygame.error as error:
        raise BadInputError(
            tr("{path}: the sound cannot be played ({cause})", path=path, cause=error)
        ) from error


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


def check_font(path: Path) -> None:
    pygame.font.init()
    try:
        pygame.Font(io.BytesIO(read_bounded(path, MAX_FONT_MEGABYTES)), 16).size("A")
    except (pygame.error, ValueError, OSError) as error:
        raise BadInputError(
            tr("{path}: the font cannot be read ({cause})", path=path, cause=error)
        ) from error
