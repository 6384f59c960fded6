"""Small pictures of files, made while the window goes on drawing."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame

from game.assets.pack import Pack
from game.assets.pictures import Size
from game.assets.sprites import Sprites


class Thumbnails:
    """They have `Sprites` of their own, so that a stranger's broken file is no problem of the pack's."""

    def __init__(self, pack: Pack) -> None:
        self._sprites = Sprites(pack)
        self._thread = ThreadPoolExecutor(1, "thumbnails")
        self._orders: dict[tuple[Path, Size], Future[pygame.Surface | None]] = {}

    def get(self, path: Path, room: Size) -> pygame.Surface | None:
        """None until it is ready, and for a file that cannot be shown."""
        if (path, room) not in self._orders:
            self._orders[path, room] = self._thread.submit(self._draw, path, room)
        order = self._orders[path, room]
        return order.result() if order.done() else None

    def cancel_orders(self) -> None:
        """What has scrolled out of view must not hold up what is in it."""
        self._orders = {key: order for key, order in self._orders.items() if not order.cancel()}

    def close(self) -> None:
        self.cancel_orders()
        self._thread.submit(self._sprites.close)
        self._thread.shutdown(wait=False)

    def _draw(self, path: Path, room: Size) -> pygame.Surface | None:
        natural = self._sprites.natural_size(path)
        scale = min(room[0] / natural[0], room[1] / natural[1])
        width, height = (max(1, round(scale * length)) for length in natural)
        surface = self._sprites.load(path, (width, height), wait=True)
        return None if path in self._sprites.problems else surface
