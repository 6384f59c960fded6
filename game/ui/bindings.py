"""Which keys and buttons give which commands."""

from collections import Counter
from collections.abc import Mapping
from string import ascii_lowercase

import pygame

from game.ui.intents import HEADINGS, Command

DEFAULT_KEYS: dict[Command, str] = {
    Command.UP: "up",
    Command.DOWN: "down",
    Command.LEFT: "left",
    Command.RIGHT: "right",
    Command.CONFIRM: "return",
    Command.BACK: "escape",
    Command.NEXT: "tab",
    Command.PREVIOUS: "q",
    Command.PAUSE: "p",
    Command.SWITCH: "r",
    Command.INSPECT: "i",
    Command.UNDO: "z",
    Command.REDO: "y",
    Command.HINT: "h",
    Command.LOG: "l",
    Command.RULES: "f1",
    Command.CONTROLS: "f2",
    Command.FULLSCREEN: "f11",
    Command.ZOOM_IN: "=",
    Command.ZOOM_OUT: "-",
    Command.SHOW_ALL: "0",
    Command.PAN_UP: "w",
    Command.PAN_DOWN: "s",
    Command.PAN_LEFT: "a",
    Command.PAN_RIGHT: "d",
    Command.COMPARE: "f5",
    Command.NOTE: "f8",
}
SPARE_KEYS: dict[str, Command] = {
    **{DEFAULT_KEYS[command]: command for command in (*HEADINGS, Command.CONFIRM, Command.BACK)},
    "space": Command.CONFIRM,
    "enter": Command.CONFIRM,
    "b": Command.RULES,
    "k": Command.CONTROLS,
    "+": Command.ZOOM_IN,
    "[+]": Command.ZOOM_IN,
    "[-]": Command.ZOOM_OUT,
}
"""These work too, unless the player has given them another job, so the menus stay within reach."""
CHORDS: dict[str, Command] = {
    "ctrl+z": Command.UNDO,
    "ctrl+shift+z": Command.REDO,
    "ctrl+y": Command.REDO,
    "alt+return": Command.FULLSCREEN,
    "alt+enter": Command.FULLSCREEN,
    "ctrl+d": Command.COMPARE,
    "ctrl+n": Command.NOTE,
}
US_KEYS = {pygame.KSCAN_A + index: letter for index, letter in enumerate(ascii_lowercase)} | {
    pygame.KSCAN_0: "0",
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}
MODIFIERS = ("shift", "ctrl", "alt", "meta", "caps lock", "alt gr")

BUTTONS: dict[int, Command] = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.SWITCH,
    pygame.CONTROLLER_BUTTON_Y: Command.INSPECT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_START: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Command.LOG,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Command.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.HINT,
}


def key_name(code: int) -> str | None:
    """None for a key that cannot give a command."""
    name = pygame.key.name(code) or pygame.key.name(code, use_compat=False).lower()
    return name if name and not name.endswith(MODIFIERS) else None


def latin_name(name: str, scancode: int) -> str:
    """A key of another alphabet also counts as the one that a US keyboard has in its place."""
    return name if name.isascii() else US_KEYS.get(scancode, name)


def keys_by_command(rebound: Mapping[str, str]) -> dict[Command, str]:
    """A key of its own for every command, whatever an edited settings file says."""
    wanted = {command.lower(): _real_key(name) for command, name in rebound.items()}
    claims = Counter(wanted.values())
    keys = dict(DEFAULT_KEYS)
    for command in Command:
        if (key := wanted.get(command)) and claims[key] == 1:
            keys = _exchanged(keys, command, key)
    return keys


def command_for(key: str, rebound: Mapping[str, str]) -> Command | None:
    bound = {name: command for command, name in keys_by_command(rebound).items()}
    return bound.get(key) or SPARE_KEYS.get(key)


def rebind(rebound: Mapping[str, str], command: Command, key: str) -> dict[str, str]:
    keys = _exchanged(keys_by_command(rebound), command, key)
    return {str(each): name for each, name in keys.items() if name != DEFAULT_KEYS[each]}


def _exchanged(keys: Mapping[Command, str], command: Command, key: str) -> dict[Command, str]:
    """A command that had this key gets the old one in exchange, so that none is left without."""
    return {other: keys[command] if name == key else name for other, name in keys.items()} | {command: key}


def _real_key(name: str) -> str | None:
    try:
        return key_name(pygame.key.key_code(name.strip().lower()))
    except ValueError:
        return None
