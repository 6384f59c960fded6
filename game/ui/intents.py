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
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    SHOW_ALL = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    COMPARE = auto()
    NOTE = auto()
    CANDIDATES = auto()
    SPEECH = auto()
    SPEECH_HELP = auto()
    REPEAT = auto()
    READ_SCREEN = auto()
    NEXT_LINE = auto()
    PREVIOUS_LINE = auto()
    ASK_SCORES = auto()
    ASK_MINE = auto()
    ASK_RIVAL = auto()
    ASK_PLACE = auto()
    ASK_SHOP = auto()
    ASK_LAST_TURN = auto()
    ASK_TASK = auto()


HEADINGS: dict[Command, Point] = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}


class Hover(NamedTuple):
    point: Point


class Aim(NamedTuple):
    """The button or a finger went down. A `Press` or a `Drag` follows."""

    point: Point


class Press(NamedTuple):
    """A whole click or tap. It comes on release, with the point where it began."""

    point: Point


class Drag(NamedTuple):
    """The held pointer has moved too far for a press. One comes for each move, and a last one on release."""

    start: Point
    point: Point
    step: Point
    """How far it moved since the one before."""
    done: bool


class Scroll(NamedTuple):
    lines: float
    """Positive towards the end. A wheel gives whole lines, and a trackpad parts of one."""
    point: Point
    sideways: float = 0
    """Lines to the right."""


class Zoom(NamedTuple):
    factor: float
    """Above 1 to come closer."""
    point: Point | None = None
    """What should stay in place. None from the keys or a gamepad."""


class Pan(NamedTuple):
    by: Point
    """How far to move the view, in layout units. What it shows moves the other way."""


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """The word that an input method is making. It is `Typed` once it is settled."""

    text: str


class PadButton(NamedTuple):
    """A gamepad's button by its name, for a scene that takes buttons as they are."""

    pad: int
    name: str


class Key(NamedTuple):
    """A key by its name, for a scene that takes keys as they are."""

    name: str


class Dropped(NamedTuple):
    path: Path
    point: Point


Intent: TypeAlias = (
    Command | Hover | Aim | Press | Drag | Scroll | Zoom | Pan | Typed | Composing | Key | PadButton | Dropped
)

PAN_STEP, ZOOM_STEP = 60, 1.25
PANS = {
    Command.PAN_UP: Pan((0, -PAN_STEP)),
    Command.PAN_DOWN: Pan((0, PAN_STEP)),
    Command.PAN_LEFT: Pan((-PAN_STEP, 0)),
    Command.PAN_RIGHT: Pan((PAN_STEP, 0)),
}
VIEW_STEPS: dict[Command, Zoom | Pan] = {
    Command.ZOOM_IN: Zoom(ZOOM_STEP),
    Command.ZOOM_OUT: Zoom(1 / ZOOM_STEP),
    **PANS,
}
"""Scenes get these in place of the commands."""
REPEATING = {*HEADINGS, *VIEW_STEPS, Command.NEXT, Command.PREVIOUS}
"""Given again and again while their key or button is held."""
