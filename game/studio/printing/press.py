"""From a pack to the finished files, a page at a time."""

from collections.abc import Callable, Iterator
from contextlib import closing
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
    too_heavy: tuple[str, ...] = ()
    """In the last step, why some of the pack's pictures gave way to the default."""


def print_sheets(
    pack: Pack, folder: Path, paper: Paper = "a4", warn: Callable[[str], None] = print
) -> list[Path]:
    """Write a PDF for each game that can be printed. Needs no window."""
    *_, last = print_steps(pack, folder, paper)
    for problem in last.too_heavy:
        warn(problem)
    return last.files


def print_steps(pack: Pack, folder: Path, paper: Paper = "a4") -> Iterator[Progress]:
    """Each step draws a page. Only the last one writes, so stopping early leaves nothing behind."""
    sets = {game: each for game in GAMES.values() if (each := tools_of(game.id).print_set())}
    paths = {game: folder / f"{each.file_stem}-{paper}.pdf" for game, each in sets.items()}
    check_writable(folder, paths.values())
    pages = {game: captioned(game, each, each.sheets(pack)) for game, each in sets.items()}
    done, total = 0, sum(map(len, pages.values()))
    pdfs = {}
    materials = Materials(pack, blocking=True)
    with closing(materials.sprites) as sprites:
        for game, path in paths.items():
            booklet = Booklet(materials, paper, game.title())
            for page in pages[game]:
                yield Progress(done, total, [])
                booklet.add(page)
                # The screen makes do when a file is broken, but nobody wants to find out after cutting.
                broken = (text for file, text in sprites.problems.items() if file not in sprites.too_heavy)
                if problem := materials.theme_problem or next(broken, None):
                    raise BadInputError(problem)
                done += 1
            pdfs[path] = booklet.finished()
    write_all(folder, pdfs)
    yield Progress(done, total, list(pdfs), tuple(sprites.too_heavy.values()))
