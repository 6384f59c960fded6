"""Standard output and error, also where there is no console or the reader has gone."""

import io
import os
import sys
from pathlib import Path

PARENT_PROCESS = -1


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # as in a windowed executable
            setattr(sys, name, _console().open("w", encoding="utf-8", errors="replace", buffering=1))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may lack the letters of a name.


def _console() -> Path:
    """Windows gives a windowed program no console, but lets it borrow the one that started it."""
    if sys.platform == "win32":
        from ctypes import windll

        if windll.kernel32.AttachConsole(PARENT_PROCESS) or windll.kernel32.GetConsoleCP():
            return Path("CONOUT$")
    return Path(os.devnull)


def abandon_output() -> None:
    """Python flushes once more on its way out, and would complain then."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
