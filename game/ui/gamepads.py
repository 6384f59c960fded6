"""Gamepads as they come and go, and their buttons and sticks as commands."""

import pygame
from pygame._sdl2 import controller

from game.ui.bindings import BUTTONS
from game.ui.intents import HEADINGS, Command

PUSHED, LET_GO = 18000, 10000
"""Stick positions out of 32767. The gap keeps a stick near the edge from chattering."""
FIRST_REPEAT, LATER_REPEATS = 0.4, 0.13

STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}


class Gamepads:
    """Any pad acts for whoever is to play, so one can be passed around or each seat can hold its own."""

    def __init__(self) -> None:
        controller.init()
        self._open: list[controller.Controller] = []
        self._pushed: dict[tuple[int, int], Command] = {}
        self._held: Command | None = None
        self._until_repeat = 0.0

    def command(self, event: pygame.Event) -> Command | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._reopen()
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._held = None
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._tilt((event.instance_id, event.axis), event.value)
        return None

    def repeat(self, seconds: float) -> Command | None:
        """A held direction again, when it is due."""
        self._until_repeat -= seconds
        if self._held is None or self._until_repeat > 0:
            return None
        self._until_repeat = LATER_REPEATS
        return self._held

    def _hold(self, command: Command | None) -> Command | None:
        self._held = command if command in HEADINGS else None
        self._until_repeat = FIRST_REPEAT
        return command

    def _tilt(self, axis: tuple[int, int], value: int) -> Command | None:
        command = STICK[axis[1]][value > 0]
        if abs(value) < LET_GO and axis in self._pushed and self._pushed.pop(axis) is self._held:
            self._held = None
        if abs(value) < PUSHED or self._pushed.get(axis) is command:
            return None
        self._pushed[axis] = command
        return self._hold(command)

    def _reopen(self) -> None:
        self._pushed.clear()
        self._held = None
        self._open = []
        for index in range(controller.get_count()):
            try:
                self._open.append(controller.Controller(index))
            except pygame.error:
                continue  # A joystick with no gamepad layout, or one that is already gone again.
