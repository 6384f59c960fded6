"""A pack's neighborhoods: those that can be played, and why the others cannot."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.assets.pack import MAP_SUFFIXES, Pack
from game.errors import BadInputError
from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.boards.reading import read_neighborhood
from game.language import current_language


class Shelf(NamedTuple):
    boards: dict[str, Neighborhood]
    """By id. For an unfinished map, the default's of the same name stands in, if there is one."""
    unfinished: dict[str, str]
    """The mistake, by id."""


def board_files(pack: Pack) -> dict[str, Path]:
    """Each board's map by id, sorted. A pack's map replaces the default's of the same name."""
    ids = (name.removeprefix("maps/") for name in pack.names("maps", MAP_SUFFIXES))
    return {board: pack.versions(f"maps/{board}", MAP_SUFFIXES)[0] for board in ids if "/" not in board}


def shelf_of(pack: Pack) -> Shelf:
    shelf = Shelf({}, {})
    for id in board_files(pack):
        board, mistake = board_of(pack, id)
        if board:
            shelf.boards[id] = board
        if mistake:
            shelf.unfinished[id] = mistake
    return shelf


def load_boards(pack: Pack) -> dict[str, Neighborhood]:
    return shelf_of(pack).boards


def board_of(pack: Pack, id: str) -> tuple[Neighborhood | None, str]:
    """What plays under this id, and the mistake of an unfinished map. A scan of the pack reads it afresh."""
    return _read_once(pack, id, pack.scans, current_language().code)


@lru_cache(maxsize=64)
def _read_once(pack: Pack, id: str, scans: int, language: str) -> tuple[Neighborhood | None, str]:
    mistake = ""
    for path in pack.versions(f"maps/{id}", MAP_SUFFIXES):
        try:
            return read_neighborhood(path, pack), mistake
        except BadInputError as error:
            mistake = mistake or str(error)
    return None, mistake
