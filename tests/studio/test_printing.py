import errno
import math
import os
import re
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.assets.pack import Pack, default_folder
from game.cli import main
from game.errors import BadInputError
from game.games import GAMES
from game.games.bunny.house_numbers import load_bunny_numbers
from game.games.hoppers.boards.shelf import load_boards
from game.games.hoppers.printing.boards import HEX_RADIUS, board_pieces, pond_piece
from game.rules.hoppers.layout import RING, WEDGE
from game.studio.printing import Selection, pdf, press, print_sheets, print_steps
from game.studio.printing.captions import captioned
from game.studio.printing.selection import selected
from game.studio.printing.sheets import BLEED, CUT, SHEET, Part, Piece, Sheet
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.materials import Materials

RED_SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="red"/></svg>'
)
QUARTER_INCH = 6.35


def sheets_of(game, pack):
    return [sheet for part in GAMES[game].tools.print_set().parts for sheet in part.sheets(part.pieces(pack))]


@pytest.fixture(scope="module")
def pages():
    sets = {game: game.tools.print_set() for game in GAMES.values()}
    return [page for game, each in sets.items() for page in captioned(game, each, sheets_of(game.id, Pack()))]


@pytest.fixture
def one_coin(monkeypatch):
    """Games of one small piece, for tests that are about the files."""
    coin = Piece((20, 20), lambda canvas: canvas.picture("ui/icons/coin", canvas.area), "sand")
    monkeypatch.setattr(pdf, "PIXELS_PER_MM", 1)
    monkeypatch.setattr(press, "captioned", lambda *_: list(Part("", CUT, list).sheets([coin] * 3)))


def pack_with(tmp_path, name, text):
    path = tmp_path / "pack" / name
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return Pack(tmp_path / "pack")


def copies(sheets, title):
    """How often each piece of this section is placed."""
    placed = (placed for sheet in sheets if sheet.title == title for placed in sheet.placed)
    return sorted(Counter(piece for piece, _ in placed if piece.ground).values())


def test_the_command_prints_both_games_with_no_display_and_leaves_the_cache_alone(tmp_path, home):
    coarse = (
        "import sys; from game.cli import main; from game.studio.printing import pdf;"
        "pdf.PIXELS_PER_MM = 1; sys.exit(main(sys.argv[1:]))"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    folder = tmp_path / "new" / "Drucke für mich"
    command = [sys.executable, "-c", coarse, "print", str(folder), "--paper", "Letter"]
    env.update(PYGAME_HIDE_SUPPORT_PROMPT="1", PYTHONUTF8="1")
    run = subprocess.run(command, cwd=default_folder(), env=env, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr) == (0, "")
    paths = [folder / "harvest-hoppers-letter.pdf", folder / "bunny-farm-letter.pdf"]
    assert run.stdout.splitlines() == [str(path) for path in paths]
    assert set(folder.iterdir()) == set(paths)
    for path, game in zip(paths, ("hoppers", "bunny"), strict=True):
        boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
        assert [(float(w), float(h)) for w, h in boxes] == [(612, 792)] * (len(sheets_of(game, Pack())) + 1)


def test_bunny_farm_has_every_card_in_its_number_of_copies(pages):
    assert copies(pages, "Seeds") == [10] * 8 + [80]
    assert copies(pages, "Buildings and tools") == sorted(
        card.copies for card in load_bunny_numbers(Pack()).cards.values()
    )
    assert copies(pages, "Families and odds") == [1, 1, 1, 1, 4]
    assert copies(pages, "Family farms") == [1] * 4


def test_harvest_hoppers_has_enough_for_six_players(pages):
    assert copies(pages, "Neighborhoods") == [1] * 6
    assert copies(pages, "Ability cards") == [1] * 18
    fronts_and_backs = copies(pages, "Vegetables")
    assert len(fronts_and_backs) == 2 * 6
    assert min(fronts_and_backs) >= 6 + 8 + 8 + 7


def test_a_packs_numbers_decide_the_copies(tmp_path):
    changed = "[cards]\nchurch = { copies = 21 }\ntractor = { copies = 0 }"
    counts = copies(
        sheets_of("bunny", pack_with(tmp_path, "maps/house/bunny.toml", changed)), "Buildings and tools"
    )
    assert (len(counts), max(counts)) == (14, 21)


def test_a_shop_too_large_to_print_is_refused(tmp_path):
    pack = pack_with(tmp_path, "maps/house/bunny.toml", "[cards]\nchurch = { copies = 9999 }")
    with pytest.raises(BadInputError, match=r"bunny\.toml: the shop has \d+ cards"):
        sheets_of("bunny", pack)


def test_a_packs_picture_is_on_the_printed_card(tmp_path):
    pack = pack_with(tmp_path, "art/bunny/cards/warehouse.svg", RED_SQUARE)
    card = (
        next(sheet for sheet in sheets_of("bunny", pack) if sheet.title == "Buildings and tools")
        .placed[0]
        .piece
    )
    canvas = Canvas(Materials(pack, blocking=True), 2, Box(0, 0, *card.size))
    card.draw(canvas)
    surface = canvas.flattened()
    assert surface.get_at((surface.width // 2, surface.height // 3)) == (255, 0, 0, 255)


@pytest.mark.parametrize("paper", pdf.PAPER_SIZES.values())
def test_all_ink_keeps_a_quarter_inch_from_the_edges(pages, paper):
    safe = SHEET.centred(*paper).inset(QUARTER_INCH)
    for page in pages:
        ends = [end for line in page.lines + page.folds for end in line]
        boxes = [box.inset(-BLEED if piece.ground else 0) for piece, box in page.placed]
        corners = [box.at(corner, corner) for box in boxes for corner in (0, 1)]
        assert all(map(safe.contains, ends + corners)), page.title


def test_no_piece_lies_on_another_or_under_a_cut_mark(pages):
    for page in pages:
        boxes = [box.inset(0.01) for _, box in page.placed]
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2)), page.title
        assert not any(box.contains(end) for box in boxes for line in page.lines for end in line), page.title


def test_every_straight_cut_has_a_mark(pages):
    for page in pages:
        down = {round(start[0], 2) for start, end in page.lines if start[0] == end[0]}
        across = {round(start[1], 2) for start, end in page.lines if start[1] == end[1]}
        for box in (box for piece, box in page.placed if piece.ground and not piece.outline):
            assert {round(box.x, 2), round(box.right, 2)} <= down
            assert {round(box.y, 2), round(box.bottom, 2)} <= across


def test_folding_brings_each_back_behind_its_own_front():
    pairs = [(Piece((15, 15), print), Piece((15, 15), print)) for _ in range(8)]
    sheet = Sheet("", "")
    sheet.add_folded_block(pairs)
    boxes, fold = dict(sheet.placed), sheet.folds[0][0][0]
    for front, back in pairs:
        assert boxes[front].right < fold
        assert (2 * fold - boxes[front].right, boxes[front].y) == pytest.approx(boxes[back][:2])


def test_six_boards_close_around_the_pond_with_no_gap_or_overlap():
    def sides(corners):
        rounded = [(round(corner.real, 3), round(corner.imag, 3)) for corner in corners]
        return list(zip(rounded, rounded[1:] + rounded[:1], strict=True))

    pond, (board,) = pond_piece(), board_pieces(next(iter(load_boards(Pack()).values())))
    water = sides([complex(*corner) - complex(*pond.size) / 2 for corner in pond.outline])
    # The board's corner is half a radius to the right of the pond's middle.
    wedge = [complex(*corner) + HEX_RADIUS / 2 for corner in board.outline]
    turn = complex(0.5, math.sqrt(3) / 2)
    town = water + [side for turns in range(RING) for side in sides([c * turn**turns for c in wedge])]
    assert len(set(town)) == len(town)
    assert all((end, start) in town for start, end in water)
    rim = [(start, end) for start, end in town if (end, start) not in town]
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in rim) / 2
    hexes = RING * len(WEDGE) + 1
    assert area == pytest.approx(hexes * 1.5 * math.sqrt(3) * HEX_RADIUS**2, rel=1e-4)
    assert min(math.hypot(*start) for start, _ in rim) > 4 * HEX_RADIUS


def test_copies_of_a_piece_share_one_picture(tmp_path, one_coin):
    hoppers, _ = print_sheets(Pack(), tmp_path)
    assert hoppers.read_bytes().count(b"/Subtype /Image") == 1


def test_steps_count_the_pages_and_only_the_last_one_writes(tmp_path, one_coin):
    folder = tmp_path / "out"
    seen = [(step.done, step.total, len(step.files), folder.exists()) for step in print_steps(Pack(), folder)]
    assert seen == [(0, 2, 0, False), (1, 2, 0, False), (2, 2, 2, True)]


def test_printing_again_replaces_our_own_files(tmp_path, one_coin):
    first, _ = print_sheets(Pack(), tmp_path / "out")
    before = first.read_bytes()
    print_sheets(pack_with(tmp_path, "art/ui/icons/coin.svg", RED_SQUARE), tmp_path / "out")
    assert first.read_bytes() != before


@pytest.mark.parametrize("change", [lambda ours: b"%PDF-1.7 my own", lambda ours: ours + b"a note"])
def test_a_foreign_or_annotated_pdf_is_kept(tmp_path, one_coin, change):
    hoppers, bunny = print_sheets(Pack(), tmp_path)
    hoppers.unlink()
    bunny.write_bytes(theirs := change(bunny.read_bytes()))
    with pytest.raises(BadInputError, match=r"bunny-farm-a4\.pdf is in the way"):
        print_sheets(Pack(), tmp_path)
    assert bunny.read_bytes() == theirs
    assert not hoppers.exists()


@pytest.mark.parametrize("folder", ["notes.txt", "notes.txt/out"])
def test_a_file_where_the_folder_should_be_is_named(tmp_path, capsys, folder):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["print", str(tmp_path / folder)]) == 1
    assert "notes.txt is not a folder" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_read_only_folder_is_refused_before_any_drawing(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(BadInputError, match="read-only"):
        next(print_steps(Pack(), tmp_path))


def test_a_full_disk_leaves_nothing_half_written(tmp_path, one_coin, monkeypatch):
    write = Path.write_bytes

    def fill_up(path, data):
        write(path, data[:100])
        if "bunny" in path.name:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(BadInputError, match="No space left"):
        print_sheets(Pack(), tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize("name", ["art/ui/icons/coin.svg", "art/theme.toml", "maps/house/hoppers.toml"])
def test_a_broken_file_in_the_pack_is_named_and_nothing_is_written(tmp_path, one_coin, name):
    with pytest.raises(BadInputError, match=Path(name).name):
        print_sheets(pack_with(tmp_path, name, "<half saved"), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def chosen(pack, **selection):
    """How many of each name."""
    boxes = selected(pack, Selection(**selection), Materials(pack, blocking=True)).values()
    return Counter(piece.name for box in boxes for pieces in box.values() for piece in pieces)


def test_pieces_are_chosen_by_part_or_by_name():
    assert chosen(Pack(), pieces=["Church", "quayside", "track"]) == {"church": 3, "quayside": 1, "": 1}
    with pytest.raises(BadInputError, match=r"“quayside”\. The names are: farms, seeds, shop.* church"):
        chosen(Pack(), game="bunny", pieces=["quayside"])


def test_only_pieces_that_look_different_and_extra_copies_count_as_changed(tmp_path):
    numbers = "[cards]\nchurch = { price = 13 }\ntractor = { copies = 3 }\nmarket = { copies = 1 }"
    pack_with(tmp_path, "maps/house/bunny.toml", numbers)
    pack = pack_with(tmp_path, "art/bunny/cards/trolley.svg", RED_SQUARE)
    assert chosen(pack, pieces=["shop"], changed=True) == {"church": 3, "tractor": 1, "trolley": 1}
    with pytest.raises(BadInputError, match="changes none"):
        chosen(pack, pieces=["odds"], changed=True)


def test_a_selection_has_no_first_page_and_leaves_the_whole_set_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "PIXELS_PER_MM", 1)
    (path,) = print_sheets(Pack(), tmp_path, selection=Selection(pieces=["odds"]))
    assert (path.name, path.read_bytes().count(b"/MediaBox")) == ("bunny-farm-a4-selection.pdf", 1)


def test_a_card_is_a_png_with_bleed_that_is_replaced_only_while_untouched(tmp_path):
    selection = Selection(pieces=["seed_3"], png=True)
    print_sheets(Pack(), tmp_path, selection=selection)
    front, back = print_sheets(Pack(), tmp_path, selection=selection)
    assert (front.name, back.name) == ("bunny-farm-seeds-seed_3.png", "bunny-farm-seeds-back.png")
    card = pygame.image.load(front)
    assert card.size == (50 * 12, round(67.6 * 12))
    assert card.get_at((0, 0)) == card.get_at((36, 36)) != card.get_at(card.get_rect().center)
    assert b"pHYs" + (12_000).to_bytes(4) in front.read_bytes()
    pygame.image.save(card, front)
    with pytest.raises(BadInputError, match=r"seed_3\.png is in the way"):
        print_sheets(Pack(), tmp_path, selection=selection)
