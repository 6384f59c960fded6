"""Which keys and buttons give which commands."""

from collections import Counter
from collections.abc import Callable, Mapping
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
    Command.CANDIDATES: "f6",
    Command.SPEECH: "f3",
    Command.SPEECH_HELP: "j",
    Command.REPEAT: "e",
    Command.READ_SCREEN: "f",
    Command.NEXT_LINE: ".",
    Command.PREVIOUS_LINE: ",",
    Command.ASK_SCORES: "1",
    Command.ASK_MINE: "2",
    Command.ASK_RIVAL: "3",
    Command.ASK_PLACE: "4",
    Command.ASK_SHOP: "5",
    Command.ASK_LAST_TURN: "6",
    Command.ASK_TASK: "7",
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
    "ctrl+f": Command.CANDIDATES,
    "ctrl+t": Command.SPEECH,
}
INSTEAD_OF_F_KEYS = {
    Command.RULES: "b",
    Command.CONTROLS: "k",
    Command.FULLSCREEN: "alt+return",
    Command.COMPARE: "ctrl+d",
    Command.NOTE: "ctrl+n",
    Command.CANDIDATES: "ctrl+f",
    Command.SPEECH: "ctrl+t",
}
"""On a Mac and on many laptops, the F keys belong to the system."""
US_KEYS = {pygame.KSCAN_A + index: letter for index, letter in enumerate(ascii_lowercase)} | {
    pygame.KSCAN_0: "0",
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}
MODIFIERS = ("shift", "ctrl", "alt", "meta", "caps lock", "alt gr")

BUTTON_NAMES = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpup",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpdown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpleft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpright",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rightshoulder",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "leftshoulder",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "leftstick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rightstick",
}
"""As in SDL's mappings."""
DEFAULT_BUTTONS: dict[Command, str] = dict.fromkeys(Command, "") | {
    Command.UP: "dpup",
    Command.DOWN: "dpdown",
    Command.LEFT: "dpleft",
    Command.RIGHT: "dpright",
    Command.CONFIRM: "a",
    Command.BACK: "b",
    Command.SWITCH: "x",
    Command.INSPECT: "y",
    Command.NEXT: "rightshoulder",
    Command.PREVIOUS: "leftshoulder",
    Command.PAUSE: "start",
    Command.LOG: "back",
    Command.UNDO: "leftstick",
    Command.HINT: "rightstick",
    Command.ZOOM_IN: "righttrigger",
    Command.ZOOM_OUT: "lefttrigger",
}
"""Every button has a job, but a pad has too few for every job to have a button."""
STICK_COMMANDS = {f"stick {command}": command for command in HEADINGS}


def key_name(code: int) -> str | None:
    """None for a key that cannot give a command."""
    name = pygame.key.name(code) or pygame.key.name(code, use_compat=False).lower()
    return name if name and not name.endswith(MODIFIERS) else None


def latin_name(name: str, scancode: int) -> str:
    """A key of another alphabet also counts as the one that a US keyboard has in its place."""
    return name if name.isascii() else US_KEYS.get(scancode, name)


def keys_by_command(rebound: Mapping[str, str]) -> dict[Command, str]:
    return _bound(DEFAULT_KEYS, rebound, _real_key)


def buttons_by_command(rebound: Mapping[str, str]) -> dict[Command, str]:
    buttons = _bound(
        DEFAULT_BUTTONS, rebound, lambda name: name if name in DEFAULT_BUTTONS.values() else None
    )
    return buttons if steers_menus(buttons) else dict(DEFAULT_BUTTONS)


def steers_menus(buttons: Mapping[Command, str]) -> bool:
    """The left stick always moves the focus, so these two are enough to undo any other change."""
    return bool(buttons[Command.CONFIRM] and buttons[Command.BACK])


def command_for(key: str, rebound: Mapping[str, str]) -> Command | None:
    bound = {name: command for command, name in keys_by_command(rebound).items()}
    return bound.get(key) or SPARE_KEYS.get(key)


def command_for_button(button: str, rebound: Mapping[str, str]) -> Command | None:
    bound = {name: command for command, name in buttons_by_command(rebound).items()}
    return bound.get(button) or STICK_COMMANDS.get(button)


def exchanged(bound: Mapping[Command, str], command: Command, name: str) -> dict[Command, str]:
    """A command that had this key or button gets the old one in exchange."""
    return {other: bound[command] if old == name else old for other, old in bound.items()} | {command: name}


def changes(bound: Mapping[Command, str], defaults: Mapping[Command, str]) -> dict[str, str]:
    """What the settings file keeps."""
    return {str(command): name for command, name in bound.items() if name != defaults[command]}


def _bound(
    defaults: Mapping[Command, str], rebound: Mapping[str, str], real: Callable[[str], str | None]
) -> dict[Command, str]:
    """No two commands share a key or a button, whatever an edited settings file says."""
    wanted = {command.lower(): real(name.strip().lower()) for command, name in rebound.items()}
    claims = Counter(wanted.values())
    bound = dict(defaults)
    for command in Command:
        if (name := wanted.get(command)) and claims[name] == 1:
            bound = exchanged(bound, command, name)
    return bound


def _real_key(name: str) -> str | None:
    try:
        return key_name(pygame.key.key_code(name))
    except ValueError:
        return None
