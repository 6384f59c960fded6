"""From a pack to the finished files, a page or a card at a time."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.assets.pack import Pack
from game.errors import BadInputError
from game.studio.printing.captions import captioned
from game.studio.printing.files import check_writable, write_all
from game.studio.printing.pdf import Booklet, Paper
from game.studio.printing.png import card_png
from game.studio.printing.selection import Selection, selected
from game.ui.materials import Materials

EVERYTHING = Selection()


class Progress(NamedTuple):
    done: int
    total: int
    """Pages or cards, of all the games together."""
    files: list[Path]
    """Empty until the last step."""
    too_heavy: tuple[str, ...] = ()
    """In the last step, why some of the pack's pictures gave way to the default."""


def print_sheets(
    pack: Pack,
    folder: Path,
    paper: Paper = "a4",
    warn: Callable[[str], None] = print,
    selection: Selection = EVERYTHING,
) -> list[Path]:
    """Write a PDF for each game that can be printed, or a PNG for each card. Needs no window."""
    *_, last = print_steps(pack, folder, paper, selection)
    for problem in last.too_heavy:
        warn(problem)
    return last.files


def print_steps(
    pack: Pack, folder: Path, paper: Paper = "a4", selection: Selection = EVERYTHING
) -> Iterator[Progress]:
    """Each step draws a page or a card. Only the last one writes, so stopping early leaves nothing behind."""
    check_writable(folder, ())
    files: dict[Path, bytes] = {}
    materials = Materials(pack, blocking=True)
    with closing(materials.sprites) as sprites:
        if selection.png:
            steps = _draw_cards(materials, folder, selection, files)
        else:
            steps = _draw_pages(materials, folder, paper, selection, files)
        try:
            for done, total in steps:
                _refuse_broken(materials)
                yield Progress(done, total, [])
        finally:
            _refuse_broken(materials)  # Also after a refusal: a stand-in makes a piece seem unchanged.
    write_all(folder, files)
    yield Progress(total, total, list(files), tuple(sprites.too_heavy.values()))


def _refuse_broken(materials: Materials) -> None:
    """The screen makes do when a file is broken, but nobody wants to find out after cutting."""
    sprites = materials.sprites
    broken = (text for file, text in sprites.problems.items() if file not in sprites.too_heavy)
    if problem := materials.theme_problem or next(broken, None):
        raise BadInputError(problem)


def _draw_pages(
    materials: Materials, folder: Path, paper: Paper, selection: Selection, files: dict[Path, bytes]
) -> Iterator[tuple[int, int]]:
    whole = not (selection.pieces or selection.changed)
    booklets = {}
    for game, contents in selected(materials.sprites.pack, selection, materials).items():
        print_set = selection.print_sets[game]
        sheets = [sheet for part, pieces in contents.items() for sheet in part.sheets(pieces)]
        path = folder / f"{print_set.file_stem}-{paper}{'' if whole else '-selection'}.pdf"
        booklets[path] = game.title(), captioned(game, print_set, sheets, whole)
    check_writable(folder, booklets)
    done, total = 0, sum(len(pages) for _, pages in booklets.values())
    for path, (title, pages) in booklets.items():
        booklet = Booklet(materials, paper, title)
        for page in pages:
            yield done, total
            booklet.add(page)
            done += 1
        files[path] = booklet.finished()


def _draw_cards(
    materials: Materials, folder: Path, selection: Selection, files: dict[Path, bytes]
) -> Iterator[tuple[int, int]]:
    cards = {
        folder / f"{selection.print_sets[game].file_stem}-{part.id}-{side.name}.png": side
        for game, contents in selected(materials.sprites.pack, selection, materials).items()
        for part, pieces in contents.items()
        for piece in pieces
        for side in piece.sides
    }
    check_writable(folder, cards)
    for done, (path, card) in enumerate(cards.items()):
        yield done, len(cards)
        files[path] = card_png(card, materials)
