"""Handing a folder or a file to the desktop's own programs."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from game.language import tr
from game.ui.app import App


def show_on_desktop(app: App, path: Path) -> None:
    try:
        _open(path.absolute())
    except OSError as error:
        app.say(tr("Nothing here could open it ({cause}). It is at {path}", path=path, cause=error.strerror))
    else:  # A desktop with no program for it fails without a word, so the path is always shown.
        app.say(app.message or tr("Opening {path}", path=path))


def _open(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        environment = dict(os.environ)
        if getattr(sys, "frozen", False):  # The executable's own libraries would break other programs.
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        process = subprocess.Popen([opener, path], env=environment, stdin=subprocess.DEVNULL)
        threading.Thread(target=process.wait, daemon=True).start()
