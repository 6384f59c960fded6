"""Checking pictures, sounds and fonts, by loading each as the game would."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.assets import svg
from game.assets.bounded import read_bounded
from game.assets.pictures import is_svg, rasterize
from game.errors import BadInputError
from game.studio.check.report import Report
from game.words import packs as words

MAX_SOUND_MEGABYTES = 32
MAX_FONT_MEGABYTES = 32
TRIAL_SIZE = (16, 16)


def check_picture(path: Path, report: Report) -> list[Path]:
    """Returns the other pictures that it links to."""
    rasterize(path, TRIAL_SIZE)
    if not is_svg(path):
        return []
    root = svg.read_svg(path)
    if svg.has_live_text(root):
        report.warnings.append(words.LIVE_TEXT.format(path=path))
    return svg.linked_pictures(root, path)


def check_sound(path: Path) -> None:
    """Call this inside `sound_decoder`."""
    try:
        pygame.Sound(file=io.BytesIO(read_bounded(path, MAX_SOUND_MEGABYTES)))
    except pygame.error as error:
        raise BadInputError(words.SOUND_UNPLAYABLE.format(path=path, cause=error)) from error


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
        raise BadInputError(words.FONT_UNUSABLE.format(path=path, cause=error)) from error
