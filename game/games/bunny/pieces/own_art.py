"""Crops and moods that match a pack which has not painted them."""

from functools import lru_cache

from game.assets.pack import Pack
from game.assets.pack_files import is_unchanged_copy
from game.assets.sprites import Sprites
from game.games.bunny.pieces.families import character_art


def crop_art(sprites: Sprites, seed: int) -> str:
    """A seed card's whole face does not grow in a field."""
    pack, crop = sprites.pack, f"bunny/crops/crop_{seed}"
    picture = _matching(pack, pack.scans, crop, f"bunny/seeds/seed_{seed}")
    return crop if sprites.fit(picture).face else picture


def family_art(pack: Pack, family: str, pose: str) -> str:
    return _matching(pack, pack.scans, character_art(family, pose), character_art(family, "picture"))


@lru_cache(maxsize=64)
def _matching(pack: Pack, scans: int, picture: str, plainer: str) -> str:
    """The plainer picture if the pack has repainted only that one. `scans` changes when its files do."""
    return plainer if _repainted(pack, plainer) and not _repainted(pack, picture) else picture


def _repainted(pack: Pack, picture: str) -> bool:
    name = f"art/{picture}"
    path = pack.own.picture(picture) if pack.own else None
    return path is not None and not is_unchanged_copy(path, name, pack)
