"""The language that the player reads, as far as the system knows."""

import os

import pygame

from game.assets.languages import nearest
from game.assets.pack import Pack
from game.language import ENGLISH

VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
"""In the order in which gettext asks them."""


def system_language(pack: Pack) -> str:
    """The first of the player's languages that is on offer. Windows and macOS tell only SDL."""
    named = next(filter(None, map(os.environ.get, VARIABLES)), None)
    wanted = (
        named.split(":")
        if named
        else [f"{each['language']}-{each['country']}" for each in pygame.system.get_pref_locales()]
    )
    return next(filter(None, (nearest(code, pack) for code in wanted)), ENGLISH)
