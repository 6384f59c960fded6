"""Gamepads as they come and go, and their buttons and sticks as commands."""

from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

from game.ui.bindings import BUTTONS
from game.ui.intents import HEADINGS, Command
from game.words import controls as words

PUSHED, LET_GO = 18000, 10000
"""Stick positions out of 32767. The gap keeps a stick near the edge from chattering."""
FIRST_REPEAT, LATER_REPEATS = 0.4, 0.13

STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}


class Gamepads:
    """Any pad acts for whoever is to play, so one can be passed around or each seat can hold its own."""

    def __init__(self, say: Callable[[str], object]) -> None:
        controller.init()
        self._say = say
        self._open: dict[int, controller.Controller] = {}
        self._pushed: dict[tuple[int, int], Command] = {}
        self._held: Command | None = None
        self._until_repeat = 0.0

    def command(self, event: pygame.Event) -> Command | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                # The event's index is stale if another pad has gone since, so look at them all.
                for index in filter(controller.is_controller, range(controller.get_count())):
                    self._plug_in(index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP if BUTTONS.get(event.button) is self._held:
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

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            instance = pad.as_joystick().get_instance_id()
        except pygame.error:
            return  # It is already gone again.
        if instance not in self._open:
            self._open[instance] = pad
            self._say(words.gamepad_came(len(self._open)))

    def _unplug(self, instance: int) -> None:
        """What it held down is let go, or the focus would run on for ever."""
        self._pushed = {axis: command for axis, command in self._pushed.items() if axis[0] != instance}
        self._held = None
        if (pad := self._open.pop(instance, None)) is not None:
            pad.quit()
            self._say(words.gamepad_went(len(self._open)))
