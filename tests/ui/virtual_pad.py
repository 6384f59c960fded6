"""Gamepads that SDL itself plugs in and unplugs, through the library that pygame has loaded."""

import ctypes
from pathlib import Path

import pygame
import pytest

GAME_CONTROLLER, AXES, BUTTONS, HATS = 1, 6, 15, 0


def loaded_sdl():
    package = Path(pygame.__file__).parent
    files = [
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob(".dylibs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
    ]
    if not files:
        pytest.skip("this pygame brings no SDL of its own")
    sdl = ctypes.CDLL(str(files[0]))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    # A window without the keyboard's focus gets no gamepad events otherwise.
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return sdl


class VirtualPad:
    def __init__(self):
        self._sdl = loaded_sdl()
        index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, HATS)
        self.instance = self._sdl.SDL_JoystickGetDeviceInstanceID(index)

    def hold(self, button, down=True):
        assert self._sdl.SDL_JoystickSetVirtualButton(self._opened(), button, down) == 0

    def tilt(self, axis, value):
        assert self._sdl.SDL_JoystickSetVirtualAxis(self._opened(), axis, value) == 0

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance:
                self._sdl.SDL_JoystickDetachVirtual(index)

    def _opened(self):
        """Null unless the game has opened the pad."""
        return ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(self.instance))
