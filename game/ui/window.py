"""The window, and how its pixels map to layout units."""

import os

import pygame

from game.ui.box import Box, Point

LAYOUT_SIZE = 1280, 720
SMALLEST_SIZE = 1024, 600
TITLE = "Harvest Table"
BARS_HEIGHT, EDGES_WIDTH = 96, 16
"""What a centred window must leave of the desktop for its frame and a task bar. pygame cannot ask."""

# SDL reads these as video starts, wherever that is. Without them, Windows blurs the picture on a screen
# that is scaled above 100%, and hides an input method's list of words.
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")


def layout_scale(size: tuple[int, int]) -> float:
    return min(size[0] / LAYOUT_SIZE[0], size[1] / LAYOUT_SIZE[1])


def fits(size: tuple[int, int], desktop: tuple[int, int]) -> bool:
    """Whether a window in the middle of this desktop has its title bar and its edges within reach."""
    return size[0] <= desktop[0] and size[1] + BARS_HEIGHT <= desktop[1]


def _within(size: tuple[int, int], room: tuple[int, int]) -> tuple[int, int]:
    return min(size[0], room[0]), min(size[1], room[1])


def _confined() -> bool:
    """A window that has no desktop, or whose place is dictated, gets any size that it asks for."""
    return pygame.display.get_driver() != "dummy" and "SDL_VIDEO_WINDOW_POS" not in os.environ


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        """A size that does not fit opens maximised, and comes back from that to one that does."""
        pygame.display.init()
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True, hidden=True)
        width, height = desktop = self.desktops[0]
        if too_large := _confined() and not fits(size, desktop):
            self._window.size = size = _within(size, (width - EDGES_WIDTH, height - BARS_HEIGHT))
            self._window.position = pygame.WINDOWPOS_CENTERED
        self._window.minimum_size = _within(SMALLEST_SIZE, size)
        self._window.show()
        if too_large:
            self.maximise()
        self._text_field: Box | None = None
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)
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
    def desktops(self) -> list[tuple[int, int]]:
        """In the units of `size`. Windows alone reports them in pixels."""
        density = self.surface.width / self.size[0] if pygame.display.get_driver() == "windows" else 1
        return [(round(w / density), round(h / density)) for w, h in pygame.display.get_desktop_sizes()]

    @property
    def fills_desktop(self) -> bool:
        """Maximised, or in the fullscreen of a Mac's green button. Neither is a size to remember."""
        return _confined() and not any(fits(self.size, desktop) for desktop in self.desktops)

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

    def take_text_at(self, field: Box | None) -> None:
        """An input method swallows shortcuts, so it is on only while there is a field to type in."""
        if field == self._text_field:
            return
        self._text_field = field
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([length * self.size[0] / self.area.w for length in field])
            pygame.key.start_text_input()

    def maximise(self) -> None:
        self._window.maximize()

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
