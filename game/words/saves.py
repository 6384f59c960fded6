"""What the player is told about saved games."""

from collections.abc import Sequence
from datetime import datetime

SAVED_AGAIN = "Saving works again, and the game is safe."
UNSAVED_TITLE = "Leave without saving?"
UNSAVED_QUESTION = "The latest moves could not be saved. If you leave now, they are lost."
STAY = "Stay"
LEAVE_ANYWAY = "Leave anyway"

SHELF_NAMES = {
    "playing": "Unfinished ({count})",
    "named": "Named ({count})",
    "finished": "Finished ({count})",
}
EMPTY_TITLES = {
    "playing": "No game is waiting",
    "named": "No named saves yet",
    "finished": "No finished games yet",
}
EMPTY_TEXTS = {
    "playing": "Every game saves itself as you play.\nLeave one halfway, and it waits for you here.",
    "named": "To keep a moment you may want back,\npause the game and choose Save a copy.",
    "finished": "Play a game to the end,\nand you can watch it here as often as you like.",
}
CONTINUE = "Continue"
WATCH = "Watch"
DELETE = "Delete"
KEEP = "Keep it"
DELETE_TITLE = "Delete this save?"
DROPPED_TITLE = "Open this game?"
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def date(moment: datetime) -> str:
    return f"{moment.day} {MONTHS[moment.month - 1]} {moment.year}, {moment:%H:%M}"


def game_and_progress(game: str, progress: str) -> str:
    return f"{game} · {progress}"


def players(names: Sequence[str]) -> str:
    return ", ".join(names)


def cannot_open(cause: str) -> str:
    return f"It cannot be opened, and is left as it is. {cause}"


def delete_question(name: str, moment: datetime) -> str:
    return f"“{name}”, saved on {date(moment)}, will be gone for good."


def dropped_question(game: str, progress: str, names: Sequence[str]) -> str:
    return f"{game_and_progress(game, progress)}\n{players(names)}"
