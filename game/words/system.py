"""Sentences of the window, its dialogs, the settings file and the console."""

from pathlib import Path

CLOSE = "Close"
CANCEL = "Cancel"
DONE = "Done"
BACK = "Back"
CAPITALS = "Capitals"
SPACE = "Space"
ERASE = "Erase"
DISK_FULL = "the disk is full"
NO_DESKTOP = "Playing needs a display, and none could be opened: no desktop was found."


def too_long(most: int) -> str:
    return f"There is room for {most} letters."


def settings_unreadable(path: Path, cause: str, kept_as: Path) -> str:
    return (
        f"{path.name} could not be read ({cause}), so the defaults are in use. The file is kept as {kept_as}."
    )


def settings_unsaved(path: Path, cause: str | None) -> str:
    return f"The settings could not be stored in {path}: {cause}."


def no_display(cause: str) -> str:
    return f"Playing needs a display, and none could be opened: {cause}."
