"""Trying one file as it is saved or dropped, whether or not the game has needed it yet."""

from pathlib import Path

import pygame

from game.assets.pack import (
    FONT_SUFFIXES,
    MAP_SUFFIXES,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    TEMPLATE_SUFFIXES,
    TILESET_SUFFIXES,
    TOML_SUFFIXES,
    Pack,
    asset_key,
)
from game.assets.pictures import picture_size
from game.assets.tiled.files import read_document
from game.errors import BadInputError
from game.games.bunny.house_numbers import load_bunny_numbers
from game.games.hoppers.boards.reading import board_files, read_neighborhood
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.language import tr
from game.match.match import Match
from game.rules.hexes import turned
from game.rules.hoppers.setup import HoppersSetup
from game.studio.check.media import check_font, check_sound
from game.words.studio import live as words

READ_SUFFIXES = {
    *(*PICTURE_SUFFIXES, *SOUND_SUFFIXES, *MAP_SUFFIXES, *TILESET_SUFFIXES, *FONT_SUFFIXES),
    *(*TEMPLATE_SUFFIXES, *TOML_SUFFIXES),
}
NUMBERS = {"hoppers.toml": load_hoppers_numbers, "bunny.toml": load_bunny_numbers}
MOST_TRIED = 12
"""When a whole folder arrives, trying it all would stall the game. Check is for that."""


def try_media(path: Path) -> None:
    """Raises `BadInputError` for a picture, sound or font that is broken."""
    suffix = path.suffix.lower()
    if suffix in PICTURE_SUFFIXES:
        picture_size(path)
    elif suffix in SOUND_SUFFIXES and pygame.mixer.get_init():
        check_sound(path)
    elif suffix in FONT_SUFFIXES:
        check_font(path)


def news_of(saved: list[Path], pack: Pack, match: Match | None) -> str:
    """What a designer most needs to hear: a mistake, or else what must wait for the next game."""
    try:
        waits = [_try(path, pack, match) for path in saved[:MOST_TRIED] if path.is_file()]
    except BadInputError as error:
        return tr("{problem}\nThe last good version stays in use.", problem=pack.shortened(str(error)))
    changed = words.CHANGED if len(saved) == 1 else words.SEVERAL_CHANGED
    return next(filter(None, waits), changed.format(name=saved[0].name))


def _try(path: Path, pack: Pack, match: Match | None) -> str | None:
    if load_numbers := NUMBERS.get(asset_key(path.name)):
        load_numbers(pack)
        return tr("{name}: the new numbers apply to the next game.", name=path.name)
    if path in board_files(pack).values():
        return _try_map(path, pack, match)
    if path.suffix.lower() in TILESET_SUFFIXES:
        read_document(path, "tileset")
    try_media(path)
    return None


def _try_map(path: Path, pack: Pack, match: Match | None) -> str | None:
    board = read_neighborhood(path, pack)
    if match is None or not isinstance(match.setup, HoppersSetup):
        return None
    if board.id not in match.boards:
        return tr("{name} is not in this town. The change applies to the next game.", name=board.name)
    number = match.boards.index(board.id)
    played = {space.hex: space.kind for space in match.setup.town if space.neighborhood == number}
    painted = {turned(place, number): plot.kind for place, plot in board.plots.items()}
    return (
        None
        if painted == played
        else tr(
            "{name}: its new spaces apply to the next game. This game keeps the ones it began with.",
            name=board.name,
        )
    )
