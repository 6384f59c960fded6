"""The keyboard's events as intents."""

from collections.abc import Mapping
from contextlib import suppress

import pygame

from game.ui.bindings import CHORDS, command_for, key_name, latin_name
from game.ui.intents import REPEATING, Command, Composing, Intent, Key, Typed

HELD_KEYS = {"ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI, "alt": pygame.KMOD_ALT, "shift": pygame.KMOD_SHIFT}
"""A Mac's Cmd counts as Ctrl."""
QUIT, PASTE = "ctrl+q", "ctrl+v"


class Keyboard:
    def __init__(self) -> None:
        self._down: set[int] = set()
        self._commanding = False
        """The key that is down gave a command, so it must not also type into the dialog that it opened."""
        self._composing = False
        """An input method is making a word, and the keys are its own."""
        self._just_composed = False
        """The Enter that settles a word may be reported after it."""

    def begin_frame(self) -> None:
        self._just_composed = False

    def intent(self, event: pygame.Event, rebound: Mapping[str, str], *, raw_keys: bool) -> Intent | None:
        match event.type:
            case pygame.TEXTEDITING:
                self._compose(bool(event.text))
                return Composing(event.text)
            case pygame.TEXTINPUT:
                self._compose(False)
                return Typed(event.text) if raw_keys and not self._commanding else None
            case pygame.KEYDOWN if not (raw_keys and (self._composing or self._just_composed)):
                self._composing = False
                return self._key(event, rebound, raw_keys)
            case pygame.KEYUP:
                self._down.discard(event.key)
                self._commanding = False
        return None

    def _compose(self, composing: bool) -> None:
        self._just_composed |= self._composing
        self._composing = composing

    def _key(self, event: pygame.Event, rebound: Mapping[str, str], raw_keys: bool) -> Intent | None:
        repeated = event.key in self._down
        self._down.add(event.key)
        if not repeated:
            self._commanding = not raw_keys
        if (name := key_name(event.key)) is None:
            return None
        latin = latin_name(name, getattr(event, "scancode", 0))
        held = [key for key, mask in HELD_KEYS.items() if event.mod & mask]
        chord = "+".join([*held, latin])
        command = command_for(name, rebound) or command_for(latin, rebound)
        if chord == QUIT:
            pygame.event.post(pygame.Event(pygame.QUIT))
        if chord == PASTE and raw_keys:
            with suppress(pygame.error, UnicodeError):
                return Typed(pygame.scrap.get_text())
        if held == ["shift"] and command is Command.NEXT:
            command = Command.PREVIOUS
        elif held and (held != ["shift"] or name.isalpha()):  # Some layouts need Shift for + or 0.
            command = CHORDS.get(chord)
        # Holding Enter must not play a string of moves.
        if repeated and command not in REPEATING and not (raw_keys and name == "backspace"):
            return None
        if raw_keys and held in ([], ["shift"]):
            return Key(name)
        return None if raw_keys and command not in (Command.FULLSCREEN, Command.SPEECH) else command
