"""What the player is told when the program fails."""

from pathlib import Path

TITLE = "Harvest Table has stopped"
_APOLOGY = (
    "Sorry, something went wrong inside Harvest Table.\n"
    "Your saves are untouched: start it again and choose Continue."
)


def logged_in(log: Path) -> str:
    return f"{_APOLOGY}\n\nIf you report this, please send the log:\n{log}"


def not_logged(cause: str) -> str:
    return f"{_APOLOGY}\n\nNo log could be written. The error was:\n{cause}"
