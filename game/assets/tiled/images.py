"""Finding a tile's picture: by its name through the pack, then by its path."""

from pathlib import Path

from game.assets.pack import PICTURE_SUFFIXES, Pack, asset_key
from game.assets.tiled.files import existing
from game.assets.tiled.tile import TileImage


def find_image(link: Path, pack: Pack, art_folder: str) -> TileImage | None:
    """A link that leads nowhere in art/ is looked for by its bare name, under `art_folder`."""
    file = existing(link)
    name = _name_under_art(link)
    if name is None or not (file or pack.picture(name)):
        name = _name_by_stem(link, pack, art_folder, own_only=file is not None)
    file = file or (pack.picture(name) if name else None)
    return TileImage(name, file) if file else None


def _name_under_art(link: Path) -> str | None:
    _, art, name = asset_key(f"{link.parent.as_posix()}/{link.stem}").rpartition("/art/")
    return name if art else None


def _name_by_stem(link: Path, pack: Pack, art_folder: str, own_only: bool) -> str | None:
    """With `own_only`, a designer's `tree.png` beside the map does not give way to the default's tree."""
    ending = "/" + asset_key(link.stem)
    names = {name for folder in pack.folders for name in folder.files if name.endswith(ending)}
    names = {
        name for name in names if name.startswith(f"{art_folder}/") and pack.find(name, PICTURE_SUFFIXES)
    }
    if len(names) != 1:
        return None
    name = names.pop()
    if own_only and not (pack.own and pack.own.find(name, PICTURE_SUFFIXES)):
        return None
    return name.removeprefix("art/")
