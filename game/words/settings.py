"""Words of the settings."""

EFFECTS = "Sound effects"
MUSIC = "Music"
SPEED = "Speed"
MOTION = "Motion"
TEXT_SIZE = "Text size"
SCREEN = "Screen"
WINDOW_SIZE = "Window size"
SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
MOTIONS = {False: "Lively", True: "Reduced"}
SCREENS = {False: "Window", True: "Fullscreen"}
KEYS_AND_GAMEPADS = "Keys and gamepads"


def percent(share: float) -> str:
    return f"{share:.0%}"


def window_size(width: int, height: int) -> str:
    return f"{width} × {height}"
