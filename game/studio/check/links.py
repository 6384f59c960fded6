"""The pictures and fonts that a pack's maps, drawings, challenges and theme point at."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.assets import svg
from game.assets.pack import (
    FONT_SUFFIXES,
    MAP_SUFFIXES,
    PICTURE_SUFFIXES,
    TILESET_SUFFIXES,
    TOML_SUFFIXES,
    Pack,
    asset_key,
)
from game.assets.pictures import content_of, is_svg
from game.assets.tiled.files import existing, linked_pictures, read_document
from game.assets.toml_files import read_toml
from game.errors import BadInputError


def linked_names(pack: Pack, files: Sequence[Path]) -> set[str]:
    """Read from the links alone, so that an unfinished map still counts."""
    own, links = pack.folders[0], set[Path | None]()
    by_stem = {asset_key(path.stem): path for path in files}
    for path in files:
        with suppress(BadInputError):  # Named when that file is checked.
            links.update(existing(link) or by_stem.get(asset_key(link.stem)) for link in _links(path, pack))
    return {own.name_of(path) for path in files if path in links or Path(os.path.realpath(path)) in links}


def _links(path: Path, pack: Pack) -> Iterator[Path]:
    suffix = path.suffix.lower()
    if suffix in (*MAP_SUFFIXES, *TILESET_SUFFIXES):
        yield from linked_pictures(read_document(path, "map" if suffix in MAP_SUFFIXES else "tileset"), path)
    elif is_svg(path) and len(list(content_of(path))) > 1:
        yield from svg.linked_pictures(svg.read_svg(path), path)
    elif suffix in TOML_SUFFIXES:
        table = read_toml(path)
        fonts = table.get("fonts")
        for font in fonts.values() if isinstance(fonts, dict) else ():
            yield from pack.versions(f"art/fonts/{font}", FONT_SUFFIXES)
        yield from pack.versions(f"art/{table.get('picture')}", PICTURE_SUFFIXES)
