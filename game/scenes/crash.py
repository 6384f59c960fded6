"""The last resort: an error that nobody expected becomes a log and an apology."""

import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game import __version__, home
from game.errors import BadInputError
from game.language import tr

EXIT_STATUS = 70
"""What `sysexits.h` calls an internal software error."""


def guarded(run: Callable[[], None]) -> None:
    """Nothing is saved from here: the autosave is already whole, and the game in memory may not be."""
    try:
        run()
    except BadInputError:
        raise
    except Exception as error:
        log = _write_log(_report(error))
        message = _apology(log, error)
        print(message, file=sys.stderr)
        with suppress(pygame.error):  # With no desktop, standard error has to do.
            pygame.display.message_box(tr("Harvest Table has stopped"), message, message_type="error")
        raise SystemExit(EXIT_STATUS) from error


def _apology(log: Path | None, error: Exception) -> str:
    sorry = tr(
        "Sorry, something went wrong inside Harvest Table.\n"
        "Your saves are untouched: start it again and choose Continue."
    )
    if log:
        return sorry + "\n\n" + tr("If you report this, please send the log:\n{log}", log=log)
    return sorry + "\n\n" + tr("No log could be written. The error was:\n{error}", error=repr(error))


def _report(error: Exception) -> str:
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    return (
        f"Harvest Table {__version__} on {platform.platform()}\n"
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, SDL {sdl}\n\n"
        + "".join(traceback.format_exception(error))
    )


def _write_log(report: str) -> Path | None:
    """In the per-user folder, or else in the system's temporary one."""
    with suppress(OSError):
        folder = home.data_folder() / "logs"
        folder.mkdir(parents=True, exist_ok=True)
        return _write_new_file(folder, report)
    with suppress(OSError):
        return _write_new_file(None, report)
    return None


def _write_new_file(folder: Path | None, report: str) -> Path:
    prefix = time.strftime("harvest-table-crash-%Y%m%d-%H%M%S-")
    with tempfile.NamedTemporaryFile(prefix=prefix, suffix=".log", dir=folder, delete=False) as file:
        file.write(report.encode(errors="backslashreplace"))
    return Path(file.name)
