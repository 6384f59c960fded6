"""The window, and how its pixels map to layout units."""

import pygame

from game.ui.box import Box, Point

LAYOUT_SIZE = 1280, 720
SMALLEST_SIZE = 1024, 600
TITLE = "Harvest Table"


def layout_scale(size: tuple[int, int]) -> float:
    return min(size[0] / LAYOUT_SIZE[0], size[1] / LAYOUT_SIZE[1])


def _within_desktop(size: tuple[int, int]) -> tuple[int, int]:
    """A size remembered from a larger screen would put the window's edges out of reach."""
    if pygame.display.get_driver() == "dummy":
        return size
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width), min(size[1], height)


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        pygame.display.init()
        size = _within_desktop(size)
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = min(size[0], SMALLEST_SIZE[0]), min(size[1], SMALLEST_SIZE[1])
        self.fullscreen = False
        self.laid_out_for = self.surface.size
        """The size in pixels that scenes are drawn for. It lags behind while an edge is dragged."""
        pygame.key.set_repeat(350, 70)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In the desktop's units, which are fewer than pixels on a dense screen."""
        return self._window.size

    @property
    def scale(self) -> float:
        return layout_scale(self.laid_out_for)

    @property
    def area(self) -> Box:
        return Box(0, 0, self.laid_out_for[0] / self.scale, self.laid_out_for[1] / self.scale)

    def to_layout(self, position: Point) -> Point:
        return position[0] * self.area.w / self.size[0], position[1] * self.area.h / self.size[1]

    def pointer(self) -> Point:
        """Asked of the desktop, since a window hears nothing of the mouse while a file is dragged over it."""
        if pygame.display.get_driver() not in ("x11", "windows", "cocoa"):
            return pygame.mouse.get_pos()
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self._window.position
        return x - left, y - top

    def resize(self, size: tuple[int, int]) -> None:
        self._window.restore()
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self._window.set_windowed()
        self.fullscreen = fullscreen

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
