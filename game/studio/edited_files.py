"""Trying one file as it is saved or dropped, whether or not the game has needed it yet."""

from pathlib import Path

from game.assets import names
from game.assets.pack import (
    FONT_SUFFIXES,
    LANGUAGE_SUFFIXES,
    MAP_SUFFIXES,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    TEMPLATE_SUFFIXES,
    TILESET_SUFFIXES,
    TOML_SUFFIXES,
    Pack,
)
from game.assets.pictures import picture_size
from game.assets.tiled.files import read_document
from game.errors import BadInputError
from game.language import Language, tr
from game.match.match import Match
from game.studio.check.media import flaws_of
from game.studio.tools import all_maps, all_tools

READ_SUFFIXES = {
    *(*PICTURE_SUFFIXES, *SOUND_SUFFIXES, *MAP_SUFFIXES, *TILESET_SUFFIXES, *FONT_SUFFIXES),
    *(*TEMPLATE_SUFFIXES, *TOML_SUFFIXES, *LANGUAGE_SUFFIXES),
}
MOST_TRIED = 12
"""When a whole folder arrives, trying it all would stall the game. Check is for that."""


def try_media(path: Path) -> list[str]:
    """Raises `BadInputError` for a picture, sound or font that is broken. Returns any flaws."""
    suffix = path.suffix.lower()
    if suffix in PICTURE_SUFFIXES:
        picture_size(path)
    return flaws_of(path) if suffix in (*SOUND_SUFFIXES, *FONT_SUFFIXES) else []


def news_of(saved: list[Path], pack: Pack, match: Match | None) -> str:
    """What a designer most needs to hear: a mistake, or else what must wait for the next game."""
    try:
        waits = [_try(path, pack, match) for path in saved[:MOST_TRIED] if path.is_file()]
    except BadInputError as error:
        return tr("{problem}\nThe last good version stays in use.", problem=pack.shortened(str(error)))
    name = saved[0].name
    changed = (
        tr("{name} changed.", name=name)
        if len(saved) == 1
        else tr("{name} and other files changed.", name=name)
    )
    return next(filter(None, waits), changed)


def _try(path: Path, pack: Pack, match: Match | None) -> str | None:
    if path in pack.versions(names.NAME, TOML_SUFFIXES):
        names.load_renaming(pack, Language())
        return tr("{name}: the new names show at once.", name=path.name)
    for tools in all_tools().values():
        if tools.house_numbers and path in pack.versions(tools.house_numbers, TOML_SUFFIXES):
            tools.check_numbers(pack)
            return tr("{name}: the new numbers apply to the next game.", name=path.name)
    for maps in all_maps():
        if path in maps.files(pack):
            return maps.news(path, pack, match)
    if path.suffix.lower() in TILESET_SUFFIXES:
        read_document(path, "tileset")
    try_media(path)
    return None
