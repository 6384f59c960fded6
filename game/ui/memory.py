"""The memory of large surfaces on Linux, where getting and giving back pages was measured to matter."""

import gc
import mmap
import sys
import threading
from contextlib import suppress

import pygame

from game.ui.surfaces import Size

LARGE_BYTES = 4 * 1024 * 1024
SPARE_SHEETS = 2
MARGIN = 1.1
"""For a backdrop that overhangs the window, and a window that grows."""
M_MMAP_THRESHOLD, OWN_PAGES_FROM_BYTES = -3, 512 * 1024


class Sheets:
    """Blank surfaces. At 4K, first touching one's memory can take many frames, so a thread does it ahead."""

    def __init__(self) -> None:
        self._length = 0
        self._spare: list[mmap.mmap] = []
        self._thread: threading.Thread | None = None

    def fit(self, window: Size) -> None:
        """Keep spare sheets for a window of this size."""
        needed = _length_of(window)
        if sys.platform == "linux" and not needed <= self._length <= 2 * needed:
            self._length, self._spare = round(needed * MARGIN), []
            self._restock()

    def is_on_its_way(self, size: Size) -> bool:
        """Whether `take` would be quicker a moment later."""
        return self._suits(size) and not self._spare and bool(self._thread and self._thread.is_alive())

    def take(self, size: Size, *, opaque: bool = False) -> pygame.Surface:
        """Clear, or black if opaque."""
        if not (self._suits(size) and self._spare):
            return pygame.Surface(size, 0 if opaque else pygame.SRCALPHA)
        sheet = self._spare.pop()
        self._restock()
        sheet.resize(_length_of(size))
        surface = pygame.image.frombuffer(memoryview(sheet), size, "BGRA")
        if opaque:
            surface.fill("black")
        return surface

    def _suits(self, size: Size) -> bool:
        return LARGE_BYTES <= _length_of(size) <= self._length

    def _restock(self) -> None:
        if self._length >= LARGE_BYTES:
            order = self._spare, self._length, self._thread
            self._thread = threading.Thread(target=_stock, args=order, name="sheets", daemon=True)
            self._thread.start()


def _length_of(size: Size) -> int:
    return size[0] * size[1] * 4


def _stock(spare: list[mmap.mmap], length: int, after: threading.Thread | None) -> None:
    import ctypes

    if after:
        after.join()
    while sys.platform == "linux" and len(spare) < SPARE_SHEETS:
        sheet = mmap.mmap(-1, length, mmap.MAP_PRIVATE)
        with suppress(OSError):  # Not every kernel has them.
            sheet.madvise(mmap.MADV_HUGEPAGE)
        # Unlike pygame, ctypes lets go of the interpreter's lock while it writes.
        ctypes.memset(ctypes.addressof(ctypes.c_char.from_buffer(sheet)), 0, length)
        spare.append(sheet)


def return_freed_memory() -> None:
    """Linux's usual C library would keep the room of freed surfaces. Have it give that back, from now on."""
    if gc.get_freeze_count():  # Only then is a collection quick.
        gc.collect()  # A scene that has left refers to itself, and would linger with its whole game.
    if sys.platform == "linux":
        import ctypes

        library = ctypes.CDLL(None)
        if hasattr(library, "malloc_trim"):
            library.mallopt(M_MMAP_THRESHOLD, OWN_PAGES_FROM_BYTES)
            library.malloc_trim(0)
