"""Gamepads as they come and go, what is held on them, and whose they are."""

from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

from game.language import tr, tr_count
from game.ui.bindings import BUTTON_NAMES
from game.ui.intents import PadButton, Pan

FULL_TILT = 32767
PUSHED, LET_GO = 18000, 10000
"""The gap between the two keeps a stick near the edge from chattering."""
FIRST_REPEAT, LATER_REPEATS = 0.4, 0.13
PAN_SPEED = 900
"""Layout units a second, at full tilt."""

AXIS_BUTTONS = {
    pygame.CONTROLLER_AXIS_LEFTX: ("stick left", "stick right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("stick up", "stick down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("lefttrigger", "lefttrigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("righttrigger", "righttrigger"),
}
RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY


class Gamepads:
    def __init__(self, say: Callable[[str], object]) -> None:
        controller.init()
        self.tied: dict[str, int] = {}
        """The only pad that may play a character's seat. Any pad plays for the others."""
        self._say = say
        self._open: dict[int, controller.Controller] = {}
        self._pushed: dict[tuple[int, int], PadButton] = {}
        self._right_stick = dict.fromkeys(RIGHT_STICK, 0.0)
        self._held: PadButton | None = None
        self._until_repeat = 0.0

    @property
    def count(self) -> int:
        return len(self._open)

    def pressed(self, event: pygame.Event) -> PadButton | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                # The event's index is stale if another pad has gone since, so look at them all.
                for index in filter(controller.is_controller, range(controller.get_count())):
                    self._plug_in(index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTON_NAMES:
                return self._hold(PadButton(event.instance_id, BUTTON_NAMES[event.button]))
            case pygame.CONTROLLERBUTTONUP if self._held == (
                event.instance_id,
                BUTTON_NAMES.get(event.button),
            ):
                self._held = None
            case pygame.CONTROLLERAXISMOTION if event.axis in AXIS_BUTTONS:
                return self._tilt(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERAXISMOTION if event.axis in RIGHT_STICK:
                self._right_stick[event.axis] = event.value / FULL_TILT if abs(event.value) > LET_GO else 0
        return None

    def repeat(self, seconds: float) -> PadButton | None:
        """What is held, each time that it is due again."""
        self._until_repeat -= seconds
        if self._held is None or self._until_repeat > 0:
            return None
        self._until_repeat = LATER_REPEATS
        return self._held

    def pan(self, seconds: float) -> Pan | None:
        x, y = (tilt * PAN_SPEED * seconds for tilt in self._right_stick.values())
        return Pan((x, y)) if x or y else None

    def _hold(self, button: PadButton) -> PadButton:
        self._held, self._until_repeat = button, FIRST_REPEAT
        return button

    def _tilt(self, pad: int, axis: int, value: int) -> PadButton | None:
        button = PadButton(pad, AXIS_BUTTONS[axis][value > 0])
        if abs(value) < LET_GO and self._pushed.pop((pad, axis), None) == self._held:
            self._held = None
        if abs(value) < PUSHED or self._pushed.get((pad, axis)) == button:
            return None
        self._pushed[pad, axis] = button
        return self._hold(button)

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            instance = pad.as_joystick().get_instance_id()
        except pygame.error:
            return  # It is already gone again.
        if instance not in self._open:
            self._open[instance] = pad
            many = tr_count(
                "{count} gamepad is ready.",
                "{count} gamepads are ready. Pause a game to give each player their own.",
                self.count,
            )
            self._say(many)

    def _unplug(self, instance: int) -> None:
        """What it held is let go, or the focus would run on for ever. Its seat is free for any pad."""
        self._pushed = {axis: button for axis, button in self._pushed.items() if button.pad != instance}
        self._right_stick = dict.fromkeys(RIGHT_STICK, 0.0)
        self._held = None
        self.tied = {character: pad for character, pad in self.tied.items() if pad != instance}
        if (pad := self._open.pop(instance, None)) is None:
            return
        pad.quit()
        if self._open:
            self._say(tr("A gamepad was unplugged. Plug it back in, or share another."))
        else:
            self._say(tr("The gamepad was unplugged. Plug it back in, or use the mouse or the keys."))
