"""Draws the default art ahead, at the sizes that screens up to 4K need, into predrawn/.

The executable and the wheel carry that folder. A checkout uses it too, once this has been run there:

    python -m tools.packaging.predrawn
"""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.assets.mipmap import NATURAL_SIZE, TIGHT_PACKING, Mipmap
from game.assets.pack import PICTURE_SUFFIXES, Pack
from game.assets.picture_cache import PREDRAWN
from game.drafts import drafted


def default_art() -> tuple[str, str]:
    """The folder, brought up to date, and its place in the build."""
    subprocess.run([sys.executable, "-m", __name__], cwd=PREDRAWN.parent, check=True)
    return str(PREDRAWN), PREDRAWN.name


def predraw() -> None:
    """Draws only what is new, and deletes what belongs to no present picture."""
    PREDRAWN.mkdir(exist_ok=True)
    pack = Pack()
    files = [pack.find(name, PICTURE_SUFFIXES) for name in pack.names("art", PICTURE_SUFFIXES)]
    with ProcessPoolExecutor() as pool:
        wanted = {name for names in pool.map(_draw, filter(None, files)) for name in names}
    for entry in PREDRAWN.iterdir():
        if entry.name not in wanted:
            entry.unlink()


def _draw(file: Path) -> list[str]:
    """Returns the names of its entries."""
    mipmap = Mipmap(file)
    (PREDRAWN / mipmap.key).write_bytes(NATURAL_SIZE.pack(*mipmap.natural_size))
    for side in mipmap.usual_sides:
        if not (entry := PREDRAWN / mipmap.name_of(side)).exists():
            with drafted(entry) as draft:
                draft.write_bytes(mipmap.draw([side], TIGHT_PACKING)[entry.name])
    return [mipmap.key, *map(mipmap.name_of, mipmap.usual_sides)]


if __name__ == "__main__":
    predraw()
