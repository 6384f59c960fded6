"""What the keys, the gamepad's buttons and their jobs are called."""

from game.language import Message, tr
from game.ui.intents import Command

JOBS = {
    Command.UP: ("up", Message("Up")),
    Command.DOWN: ("down", Message("Down")),
    Command.LEFT: ("left", Message("Left")),
    Command.RIGHT: ("right", Message("Right")),
    Command.CONFIRM: ("check", Message("Choose")),
    Command.BACK: ("cross", Message("Go back")),
    Command.NEXT: ("last", Message("Next choice")),
    Command.PREVIOUS: ("first", Message("Previous choice")),
    Command.PAUSE: ("pause", Message("Pause")),
    Command.SWITCH: ("rush", Message("Rush, or erase")),
    Command.INSPECT: ("magnifier", Message("Look closer")),
    Command.UNDO: ("undo", Message("Undo")),
    Command.REDO: ("redo", Message("Redo")),
    Command.HINT: ("hint", Message("Hint")),
    Command.LOG: ("log", Message("Log")),
    Command.RULES: ("book", Message("Rules")),
    Command.CONTROLS: ("keyboard", Message("Controls")),
    Command.FULLSCREEN: ("eye", Message("Fullscreen")),
    Command.ZOOM_IN: ("plus", Message("Zoom in")),
    Command.ZOOM_OUT: ("magnifier", Message("Zoom out")),
    Command.SHOW_ALL: ("house", Message("Show it all")),
    Command.PAN_UP: ("up", Message("Look up")),
    Command.PAN_DOWN: ("down", Message("Look down")),
    Command.PAN_LEFT: ("left", Message("Look left")),
    Command.PAN_RIGHT: ("right", Message("Look right")),
    Command.COMPARE: ("shuffle", Message("Studio: compare")),
    Command.NOTE: ("brush", Message("Studio: note")),
    Command.CANDIDATES: ("sparkle", Message("Studio: candidates")),
    Command.SPEECH: ("speech", Message("Full speech")),
    Command.SPEECH_HELP: ("help", Message("Say the keys")),
    Command.REPEAT: ("redo", Message("Say it again")),
    Command.READ_SCREEN: ("sound", Message("Read the screen")),
    Command.NEXT_LINE: ("down", Message("Read the next line")),
    Command.PREVIOUS_LINE: ("up", Message("Read the line before")),
    Command.ASK_SCORES: ("star", Message("Scores")),
    Command.ASK_MINE: ("sound", Message("My things")),
    Command.ASK_RIVAL: ("sound", Message("Next rival")),
    Command.ASK_PLACE: ("house", Message("Next part of the table")),
    Command.ASK_SHOP: ("coin", Message("What is on offer")),
    Command.ASK_LAST_TURN: ("log", Message("Last turn")),
    Command.ASK_TASK: ("sound", Message("What to do now")),
}
"""The icon and the name of each."""
KEY_NAMES = {
    "up": Message("Up"),
    "down": Message("Down"),
    "left": Message("Left"),
    "right": Message("Right"),
    "return": Message("Enter"),
    "enter": Message("Keypad Enter"),
    "escape": Message("Esc"),
    ".": Message("Full stop"),
    ",": Message("Comma"),
    "ctrl": Message("Ctrl"),
    "shift": Message("Shift"),
    "space": Message("Space"),
    "backspace": Message("Backspace"),
    "delete": Message("Del"),
    "home": Message("Home"),
    "end": Message("End"),
    "page up": Message("Page Up"),
    "page down": Message("Page Down"),
}
BUTTON_NAMES = {
    "": Message("None"),
    "dpup": Message("D-pad up"),
    "dpdown": Message("D-pad down"),
    "dpleft": Message("D-pad left"),
    "dpright": Message("D-pad right"),
    "leftstick": Message("Left stick click"),
    "rightstick": Message("Right stick click"),
}
PRINTED_ON_PAD = {"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"}


def job_name(command: Command) -> str:
    return JOBS[command][1]()


def key_label(name: str) -> str:
    if name.startswith("[") and name.endswith("]"):
        return tr("Keypad {key}", key=name[1:-1])
    return KEY_NAMES[name]() if name in KEY_NAMES else name.title()


def chord_label(chord: str) -> str:
    return "+".join(map(key_label, chord.split("+")))


def button_label(name: str) -> str:
    return BUTTON_NAMES[name]() if name in BUTTON_NAMES else PRINTED_ON_PAD.get(name, name.title())
