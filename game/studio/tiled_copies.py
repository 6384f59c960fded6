"""Having Tiled show the pictures that the game does.

Tiled knows nothing of names and fits, and draws a file at its own size. So a replaced tile gets a small copy,
to which its tileset then points. The game finds the picture by its name either way.
"""

import html
import io
import os
import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pygame

from game.assets.bounded import read_bounded
from game.assets.pack import Pack, fit_path
from game.assets.sprites import Sprites
from game.assets.tiled.files import MAX_MEGABYTES, linked_path
from game.drafts import drafted
from game.errors import BadInputError
from game.studio.catalogue import fills_its_place
from game.studio.pack_export import is_inside

COPIES = "maps/tilesets/shown"

_IMAGE = re.compile(r'(<image\b[^<>]*?\ssource=")([^"]+)("[^<>]*>)')
_SIZE = re.compile(r'width="([1-9]\d{0,3})" height="([1-9]\d{0,3})"')
_thread = ThreadPoolExecutor(1, "tiled")
_written: dict[Path, bytes] = {}


def show_in_tiled(root: Path) -> Future[None]:
    """In the background, for the pack in this folder. A tileset that cannot be rewritten stays as it is."""

    def update_all() -> None:
        pack = Pack(root)
        with closing(Sprites(pack)) as sprites:
            for name in pack.names("maps", [".tsx"]):
                if (tileset := pack.folders[0].find(name, [".tsx"])) and is_inside(tileset, root):
                    with suppress(BadInputError, OSError, UnicodeError):
                        _update(tileset, sprites)

    return _thread.submit(update_all)


def is_for_tiled(path: Path) -> bool:
    """Whether a change to this file was made here, and so is no news."""
    with suppress(OSError):
        return f"/{COPIES}/" in path.as_posix() or (path in _written and _written[path] == path.read_bytes())
    return False


def _update(tileset: Path, sprites: Sprites) -> None:
    def relinked(image: re.Match[str]) -> str:
        size, link = _SIZE.search(image[0]), linked_path(html.unescape(image[2]), tileset)
        target = _file_to_show(link, (int(size[1]), int(size[2])), sprites) if size else link
        source = Path(os.path.relpath(target, tileset.parent)).as_posix() if target != link else ""
        return f"{image[1]}{html.escape(source)}{image[3]}" if source else image[0]

    text = read_bounded(tileset, MAX_MEGABYTES).decode()
    if (changed := _IMAGE.sub(relinked, text)) != text:
        _written[tileset] = changed.encode()
        with drafted(tileset) as draft:
            draft.write_bytes(_written[tileset])


def _file_to_show(link: Path, size: tuple[int, int], sprites: Sprites) -> Path:
    pack, root = sprites.pack, sprites.pack.folders[0].root
    base = next((each for each in (root / COPIES / "art", root / "art") if link.is_relative_to(each)), None)
    name = link.relative_to(base).with_suffix("").as_posix() if base else ""
    file, copy = name and pack.picture(name), root / COPIES / "art" / f"{name}.png"
    if not file or not is_inside(copy, root):
        return link
    is_plain = file.is_relative_to(root) and not fit_path(file).exists()
    if is_plain and (file == link or (file.suffix == ".svg" and sprites.natural_size(name) == size)):
        copy.unlink(missing_ok=True)
        return file
    png = io.BytesIO()
    pygame.image.save(_tile(name, size, sprites), png, "png")
    if not copy.exists() or copy.read_bytes() != png.getvalue():
        copy.parent.mkdir(parents=True, exist_ok=True)
        with drafted(copy) as draft:
            draft.write_bytes(png.getvalue())
    return copy


def _tile(name: str, size: tuple[int, int], sprites: Sprites) -> pygame.Surface:
    """Ground is stretched, and all else stands on the lower edge."""
    tile = pygame.Surface(size, pygame.SRCALPHA)
    place = tile.get_rect()
    if not fills_its_place(name):
        width, height = sprites.natural_size(name)
        scale = min(size[0] / width, size[1] / height)
        place.size = max(1, round(width * scale)), max(1, round(height * scale))
        place.midbottom = tile.get_rect().midbottom
    tile.blit(sprites.load(name, place.size, wait=True), place)
    return tile
