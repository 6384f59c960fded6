"""What a player means, whether it came from a mouse, a keyboard or a gamepad."""

from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.ui.box import Point


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAUSE = auto()
    SWITCH = auto()
    INSPECT = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    LOG = auto()
    RULES = auto()
    CONTROLS = auto()
    FULLSCREEN = auto()
    COMPARE = auto()
    NOTE = auto()


HEADINGS: dict[Command, Point] = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}


class Hover(NamedTuple):
    point: Point
    dragging: bool = False


class Press(NamedTuple):
    point: Point


class Release(NamedTuple):
    point: Point


class Scroll(NamedTuple):
    lines: float
    """Positive towards the end."""


class Typed(NamedTuple):
    text: str


class Key(NamedTuple):
    """A key by its name, for a scene that takes keys as they are."""

    name: str


class Dropped(NamedTuple):
    path: Path
    point: Point


Intent: TypeAlias = Command | Hover | Press | Release | Scroll | Typed | Key | Dropped
