"""The first menu's pictures, drawn ahead so that the first launch need not wait for them.

Run as a program with an empty home, it leaves them in that home's cache.
"""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from game.assets.pack import Pack
from game.assets.sprite_cache import PREDRAWN
from game.scenes.launch import open_app
from tools.packaging.identity import ROOT


def menu_pictures(work: Path) -> tuple[str, str]:
    """A folder of them, and its place in the build."""
    home = work / "first launch"
    shutil.rmtree(home, ignore_errors=True)
    unseen = {"HARVEST_TABLE_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    subprocess.run([sys.executable, "-m", __name__], cwd=ROOT, env=os.environ | unseen, check=True)
    return str(home / "cache" / "sprites"), PREDRAWN.name


if __name__ == "__main__":
    with closing(open_app(Pack(), None, blocking=True)) as app:
        app.draw(0)
