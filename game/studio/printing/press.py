"""From a pack to the finished files, a page at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.assets.pack import Pack
from game.errors import BadInputError
from game.match.games import GAMES
from game.studio.printing.captions import captioned
from game.studio.printing.files import check_writable, write_all
from game.studio.printing.pdf import Booklet, Paper
from game.studio.tools import tools_of
from game.ui.materials import Materials


class Progress(NamedTuple):
    done: int
    total: int
    """Pages, of all the games together."""
    files: list[Path]
    """Empty until the last step."""


def print_sheets(pack: Pack, folder: Path, paper: Paper = "a4") -> list[Path]:
    """Write a PDF for each game that can be printed. Needs no window."""
    *_, last = print_steps(pack, folder, paper)
    return last.files


def print_steps(pack: Pack, folder: Path, paper: Paper = "a4") -> Iterator[Progress]:
    """Each step draws a page. Only the last one writes, so stopping early leaves nothing behind."""
    sets = {game: each for game in GAMES.values() if (each := tools_of(game.id).print_set())}
    paths = {game: folder / f"{each.file_stem}-{paper}.pdf" for game, each in sets.items()}
    check_writable(folder, paths.values())
    pages = {game: captioned(game, each, each.sheets(pack)) for game, each in sets.items()}
    materials = Materials(pack, blocking=True)
    done, total = 0, sum(map(len, pages.values()))
    pdfs = {}
    for game, path in paths.items():
        booklet = Booklet(materials, paper, game.title())
        for page in pages[game]:
            yield Progress(done, total, [])
            booklet.add(page)
            # The screen makes do with a stand-in, but nobody wants to find one after cutting it out.
            if problem := materials.theme_problem or next(iter(materials.sprites.problems.values()), None):
                raise BadInputError(problem)
            done += 1
        pdfs[path] = booklet.finished()
    write_all(folder, pdfs)
    yield Progress(done, total, list(pdfs))
