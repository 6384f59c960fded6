"""pygame's events as intents."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from game.ui.bindings import command_for, key_name
from game.ui.box import Point
from game.ui.intents import HEADINGS, Command, Dropped, Hover, Intent, Key, Press, Release, Scroll, Typed

REPEATING = {*HEADINGS, Command.NEXT, Command.PREVIOUS}


class MouseAndKeys:
    """The mouse and the keyboard."""

    def __init__(self, to_layout: Callable[[Point], Point], pointer: Callable[[], Point]) -> None:
        self._to_layout = to_layout
        self._pointer = pointer
        self._down: set[int] = set()
        self._commanding = False
        """The key that is down gave a command, so it must not also type into the dialog that it opened."""

    def intent(self, event: pygame.Event, rebound: Mapping[str, str], *, raw_keys: bool) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(self._to_layout(event.pos), dragging=bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Press(self._to_layout(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Command.INSPECT
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(self._to_layout(event.pos))
            case pygame.MOUSEWHEEL:
                return Scroll(-event.y)
            case pygame.DROPFILE:
                return Dropped(Path(event.file), self._to_layout(self._pointer()))
            case pygame.TEXTINPUT if raw_keys and not self._commanding:
                return Typed(event.text)
            case pygame.KEYDOWN:
                return self._key(event, rebound, raw_keys)
            case pygame.KEYUP:
                self._down.discard(event.key)
                self._commanding = False
        return None

    def _key(self, event: pygame.Event, rebound: Mapping[str, str], raw_keys: bool) -> Intent | None:
        name = key_name(event.key)
        repeated = event.key in self._down
        self._down.add(event.key)
        if not repeated:
            self._commanding = not raw_keys
        if name is None:
            return None
        command = command_for(name, rebound)
        # Holding Enter must not play a string of moves.
        if repeated and command not in REPEATING and not (raw_keys and name == "backspace"):
            return None
        if raw_keys:
            return Key(name)
        return Command.PREVIOUS if command is Command.NEXT and event.mod & pygame.KMOD_SHIFT else command
