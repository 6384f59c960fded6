"""A real X desktop that nobody sees, with a mouse to move and a screen to look at."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageGrab

PATIENCE_SECONDS = 120
OPENBOX = "openbox", "--sm-disable", "--config-file", str(Path(__file__).with_name("openbox.xml"))

T = TypeVar("T")


class PlaytestError(Exception):
    """The program did not do what a player would expect."""


def wait_for(what: str, look: Callable[[], T | None], pause: float = 0.05) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise PlaytestError(f"waited {PATIENCE_SECONDS} s for {what}")
        time.sleep(pause)
    return found


class Desktop:
    def __init__(self, display: str) -> None:
        self.display = display
        self.window_size = 1, 1
        """In pixels."""
        self._origin = 0, 0

    def windows(self) -> list[str]:
        return self._xdotool("search", "--onlyvisible", "--class", ".", check=False).split()

    def find_window(self) -> bool:
        """Whether the game's window is there and has the keyboard. Points count from its corner."""
        active = self._xdotool("getactivewindow", check=False).strip()
        if active not in self.windows():
            return False
        x, y, *_ = self._xdotool("mousemove", "--window", active, 0, 0, "getmouselocation").split()
        self._origin = int(x.removeprefix("x:")), int(y.removeprefix("y:"))
        width, height = self._xdotool("getwindowgeometry", active).split()[-1].split("x")
        self.window_size = int(width), int(height)
        if painted := self.picture().getbbox():  # Wine leaves a few black rows under a maximised window.
            self.window_size = painted[2:]
        return True

    def hover(self, x: int, y: int) -> None:
        self._xdotool("mousemove", self._origin[0] + x, self._origin[1] + y)

    def click(self, x: int, y: int) -> None:
        self._xdotool("mousemove", self._origin[0] + x, self._origin[1] + y, "click", "--delay", 0, 1)

    def key(self, name: str) -> None:
        self._xdotool("key", name)

    def picture(self) -> Image.Image:
        (left, top), (width, height) = self._origin, self.window_size
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display)

    def is_managed(self) -> bool:
        return bool(self._xdotool("get_num_desktops", check=False))

    def _xdotool(self, *words: object, check: bool = True) -> str:
        command = ["env", f"DISPLAY={self.display}", "xdotool", *map(str, words)]
        return subprocess.run(
            command, capture_output=True, text=True, check=check, timeout=PATIENCE_SECONDS
        ).stdout


@contextmanager
def open_desktop(screen: str) -> Iterator[Desktop]:
    with _running("Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-noreset") as server:
        assert server.stdout is not None
        number = server.stdout.readline().strip()
        if not number:
            raise PlaytestError("Xvfb did not start")
        desktop = Desktop(f":{number}")
        with _running("env", f"DISPLAY={desktop.display}", *OPENBOX):
            wait_for("the window manager", desktop.is_managed)
            yield desktop


@contextmanager
def _running(*command: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
