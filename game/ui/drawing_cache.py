"""What has been drawn already: surfaces up to a number of bytes, and the last frame's runs of stamps."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from game.ui.compositor import Stamp

LEAST_BYTES, WINDOWFULS = 48 * 1024 * 1024, 8


class DrawingCache:
    def __init__(self) -> None:
        self._capacity = LEAST_BYTES
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.loops: dict[pygame.Surface, Callable[[], pygame.Surface]] = {}
        """For each surface that is an animation's first frame, what gives the frame that is due."""
        self._bytes = 0
        self._runs: dict[Hashable, list[Stamp]] = {}
        self._older_runs: dict[Hashable, list[Stamp]] = {}

    def fit(self, window: tuple[int, int]) -> None:
        self._capacity = max(LEAST_BYTES, WINDOWFULS * window[0] * window[1] * 4)

    def surface(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Made once for each key. When room runs out, the one that was used longest ago goes."""
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._bytes += _weight(surface)
        while self._bytes > self._capacity and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._bytes -= _weight(oldest)
            self.loops.pop(oldest, None)
        return surface

    def remember(self, key: Hashable, stamps: list[Stamp]) -> None:
        """Keeps a run of stamps for as long as it is recalled in every frame: it holds its surfaces alive."""
        self._runs[key] = stamps

    def recall(self, key: Hashable) -> list[Stamp] | None:
        stamps = self._older_runs.get(key)
        if stamps is not None:
            self._runs[key] = stamps
        return stamps

    def begin_frame(self) -> None:
        self._older_runs, self._runs = self._runs, {}

    def clear(self) -> None:
        self._surfaces.clear()
        self.loops.clear()
        self._bytes = 0
        self._runs, self._older_runs = {}, {}


def _weight(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + 512
