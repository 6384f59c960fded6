"""What the keys, the gamepad's buttons and their jobs are called."""

TITLE = "Controls"
JOBS = {
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "confirm": "Choose",
    "back": "Go back",
    "next": "Next choice",
    "previous": "Previous choice",
    "pause": "Pause",
    "switch": "Rush, or erase",
    "inspect": "Look closer",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint",
    "log": "Log",
    "rules": "Rules",
    "controls": "This page",
    "fullscreen": "Fullscreen",
    "zoom_in": "Zoom in",
    "zoom_out": "Zoom out",
    "show_all": "Show it all",
    "pan_up": "Look up",
    "pan_down": "Look down",
    "pan_left": "Look left",
    "pan_right": "Look right",
    "compare": "Studio: compare",
    "note": "Studio: note",
}
GAMEPAD_BUTTONS = {
    "up": "D-pad up",
    "down": "D-pad down",
    "left": "D-pad left",
    "right": "D-pad right",
    "confirm": "A",
    "back": "B",
    "switch": "X",
    "inspect": "Y",
    "next": "RB",
    "previous": "LB",
    "pause": "Start",
    "log": "Back",
    "undo": "Left stick click",
    "hint": "Right stick click",
}
KEY_NAMES = {"return": "Enter", "enter": "Keypad Enter", "escape": "Esc"}
KEYBOARD = "Key"
GAMEPAD = "Gamepad"
HOW_TO = (
    "Choose a key to change it. The left stick steers like the D-pad.\n"
    "With a mouse, left click does everything, and right click looks closer."
)
RESET = "Reset keys"
KEYS_RESET = "The keys are back as they were at first."
NOTHING_TO_RESET = "No key has been changed."
PRESS_A_KEY = "Press a key"


def key_label(name: str) -> str:
    if name.startswith("[") and name.endswith("]"):
        return f"Keypad {name[1:-1]}"
    return KEY_NAMES.get(name, name.title())


def press_a_key_for(job: str, key: str) -> str:
    return f"Press the new key for “{job}”. It is {key_label(key)} now.\nAny gamepad button cancels."


def key_exchanged(job: str, key: str) -> str:
    return f"That key was in use, so “{job}” is now {key_label(key)}."


def gamepad_came(count: int) -> str:
    if count == 1:
        return "A gamepad is ready."
    return f"{count} gamepads are ready. Any of them can play for whoever’s turn it is."


def gamepad_went(left: int) -> str:
    if left == 0:
        return "The gamepad was unplugged. Plug it back in, or use the mouse or the keys."
    return "A gamepad was unplugged. Plug it back in, or share another."
