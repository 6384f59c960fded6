"""Boards of other shapes, hexes that are not regular, and maps that are not finished."""

import json
from random import Random

import pytest

from game.assets.pack import Pack
from game.cli import main
from game.errors import BadInputError
from game.games.hoppers.boards.reading import read_map
from game.games.hoppers.boards.shelf import load_boards
from game.games.hoppers.boards.town_planner import TownPlanner
from game.games.hoppers.printing.boards import HEX_RADIUS, board_pieces
from game.match.record import opening
from game.rules.hexes import ROOT_3
from game.rules.hoppers.layout import lay_out, obeys_farm_rule
from game.rules.hoppers.setup import Kind
from game.studio.check.run import check
from game.studio.new_game import deal_seats, new_record
from game.studio.printing import Selection, print_sheets
from game.studio.printing.sheets import ROOM
from tests.assets.tiled.drafts import LAYOUT, TREE, Draft, saved

DRAFT = Draft()
RHOMBUS = LAYOUT | {(3, 2): "cafe"}
KITE = LAYOUT | {(3, 0): "grocer", (3, 2): "farm", (4, 0): "bakery", (4, 1): "cafe", (1, 3): "diner"}
SMALL = {(1, 0): "three_star", (2, 0): "bakery", (1, 1): "cafe", (2, 1): "farm", (3, 0): "two_star"}
SMALL[1, 2] = "diner"


def painted(folder, layout, name="draft", draft=DRAFT, pond=""):
    properties = f'<properties><property name="pond" value="{pond}"/></properties>'
    return saved(folder / "maps", draft.map(properties + draft.spaces(layout)), f"{name}.tmx")


def read(folder, *args, **options):
    return read_map(painted(folder, *args, **options), Pack())


def cell(place):
    return "{},{}".format(*DRAFT.cell(place))


def record_of(pack, players, boards=()):
    return new_record(pack, "hoppers", deal_seats("hoppers", [None] * players, 0), "base", 0, boards)


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("turns", range(6))
def test_the_pond_is_worked_out_however_a_shape_is_painted(tmp_path, axis, turns):
    draft = Draft(axis, "odd", turns, (4, 2) if axis == "x" else (2, 4))
    assert read(tmp_path, KITE, draft=draft).neighborhood.kinds == KITE


@pytest.mark.parametrize("layout", [RHOMBUS, SMALL])
def test_nearly_a_wedge_is_unfinished_until_a_pond_or_a_twin_says_that_it_is_meant(tmp_path, layout):
    alone = read(tmp_path, layout)
    assert "wrong shape" in alone.mistakes[0]
    assert f'"pond" with the value {cell((0, 0))}' in alone.warnings[-1]
    assert read(tmp_path, layout, pond=cell((0, 0))).neighborhood.kinds == layout
    painted(tmp_path, layout, "twin", Draft(turns=1))
    assert read(tmp_path, layout).neighborhood.kinds == layout


@pytest.mark.parametrize(
    ("layout", "pond", "bad", "cause"),
    [
        (
            KITE | {(0, 3): "cafe"},
            "",
            [(0, 3), (3, 0)],
            f"around the pond at cell {cell((0, 0))}, this space",
        ),
        (KITE | {(6, -1): "cafe"}, "", [(6, -1)], "cut off"),
        (KITE | {(2, 0): "three_star"}, "", [(1, 0), (2, 0)], "a second three_star"),
        (KITE | {(3, 2): "cafe"}, "", [], "there is no farm"),
        (KITE | {(4, 1): "grocer"}, "", [(3, 2)], "touches two"),
        (KITE | {(1, 0): "cafe", (2, 1): "three_star"}, "", [(2, 1)], "an empty cell beside it"),
        (KITE, cell((2, 0)), [(2, 0)], "must be empty"),
        (SMALL, cell((-2, 0)), [(-2, 0)], "do not touch"),
        (KITE, "left", [], "not a cell's column and row"),
    ],
)
def test_a_shape_that_does_not_fit_gets_the_cell_and_the_cause(tmp_path, layout, pond, bad, cause):
    reading = read(tmp_path, layout, pond=pond)
    (mistake,) = reading.mistakes
    assert cause in mistake
    assert all(f"cell {cell(place)}" in mistake for place in bad)
    assert set(reading.bad_cells.values()) == set(map(DRAFT.cell, bad))
    assert (reading.neighborhood, len(reading.draft.plots)) == (None, len(layout))


def test_a_packs_own_shape_is_played_wherever_it_has_enough_maps(tmp_path, capsys):
    for name in "abc":
        painted(tmp_path, KITE, name)
    pack = Pack(tmp_path)
    assert sorted(record_of(pack, 2).boards) == ["a", "b", "c"]
    assert len(opening(record_of(pack, 2)).town.sites) == 3 * len(KITE)
    assert len(record_of(pack, 3).setup.town) == 4 * len(LAYOUT)
    assert len(record_of(pack, 2, ["quayside"]).setup.town) == 3 * len(LAYOUT)
    with pytest.raises(BadInputError, match="different shapes"):
        record_of(pack, 2, ["a", "quayside"])
    assert sorted(record_of(pack, 6, ["b"]).boards) == ["a", "a", "b", "b", "c", "c"]
    report = check([tmp_path], pack)
    assert not report.mistakes
    assert any("a, b, c. So they are left out of games for 3, 4, 5, 6" in each for each in report.warnings)

    command = ["simulate", "hoppers", "--seats", "easy,random", "--games", "1", "--jobs", "1", "--json"]
    assert main([*command, "--pack", str(tmp_path), "--report", str(tmp_path / "report.html")]) == 0
    assert len(json.loads(capsys.readouterr().out)["deliveries"]["a"]["spaces"]) == len(KITE)


def test_a_farm_that_touches_two_other_boards_obeys_the_farm_rule():
    shops = [Kind.BAKERY, Kind.CAFE, Kind.DINER, Kind.GROCER]
    # The Farm touches 1,0 of the next board and -1,3 of the one before.
    hook = {(1, 1): Kind.FARM, (1, 2): Kind.TWO_STAR, (0, 3): Kind.THREE_STAR}
    boards = {f"{one}-{other}": hook | {(1, 0): one, (-1, 3): other} for one in shops for other in shops}
    for seed in range(20):
        order = TownPlanner(boards).order(6, [], Random(seed))
        assert obeys_farm_rule(lay_out([boards[id] for id in order]))


def test_a_board_larger_than_a_page_is_printed_in_pieces_at_true_size(tmp_path):
    layout = {(q, r): "bakery" for q in range(1, 5) for r in range(4)} | {(1, 0): "three_star"}
    board = read(tmp_path, layout | {(4, 3): "farm", (3, 3): "cafe"}, draft=Draft(tip=(1, 1))).neighborhood
    pieces = board_pieces(board)
    assert len(pieces) > 1
    assert all(w <= ROOM.w and h <= ROOM.h for w, h in (piece.size for piece in pieces))
    sides = [
        side
        for each in pieces
        for side in zip(each.outline, each.outline[1:] + each.outline[:1], strict=True)
    ]
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides) / 2
    assert area == pytest.approx(len(layout) * 1.5 * ROOT_3 * HEX_RADIUS**2)


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize(("width", "height", "side"), [(14, 12, 6), (65, 65, 32), (32, 32, 16), (60, 40, 21)])
def test_hexes_that_are_not_regular_are_fitted(tmp_path, axis, width, height, side):
    draft = Draft(axis)
    text = draft.map(
        draft.spaces() + f'<objectgroup><object gid="{TREE}" width="9" height="18"/></objectgroup>'
    )
    start, end = text.index("tilewidth"), text.index("staggeraxis")
    text = f'{text[:start]}tilewidth="{width}" tileheight="{height}" hexsidelength="{side}" {text[end:]}'
    board = read_map(saved(tmp_path, text), Pack()).neighborhood
    assert board.kinds == LAYOUT
    across, down = board.props[0].tile.size
    assert down / across == pytest.approx(2, rel=0.05)


def test_the_default_buildings_serve_on_a_map_of_tiny_tiles(tmp_path):
    text = DRAFT.map(tileset="tilesets/spaces.tsx").replace('"60"', '"14"').replace('"52"', '"12"')
    reading = read_map(saved(tmp_path, text.replace('"30"', '"6"')), Pack())
    assert not any("limit" in mistake for mistake in reading.mistakes)
    assert len((reading.neighborhood or reading.draft).plots) == len(LAYOUT)


def test_an_unfinished_map_is_skipped_with_a_notice_unless_it_is_asked_for(tmp_path, capsys):
    painted(tmp_path, {(1, 0): "three_star"}, "dock")
    (tmp_path / "maps/quayside.tmx").write_text("<half saved")
    pack = Pack(tmp_path)
    assert load_boards(pack) == load_boards(Pack())
    command = ["simulate", "hoppers", "--seats", "random,random", "--games", "1", "--jobs", "1", "--json"]
    assert main([*command, "--pack", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["games"] == 1
    assert ["left out" in line for line in err.splitlines()] == [True, True]
    for name in ("dock", "quayside"):
        with pytest.raises(BadInputError, match=rf"{name}\.tmx"):
            record_of(pack, 2, [name])
        with pytest.raises(BadInputError, match=rf"{name}\.tmx"):
            print_sheets(pack, tmp_path / "out", selection=Selection(pieces=[name]))


@pytest.mark.parametrize("orientation", ["hexagonal", "orthogonal"])
def test_the_tiles_of_an_unfinished_map_are_not_called_unused(tmp_path, orientation):
    path = painted(tmp_path, {(1, 0): "three_star"})
    tileset = path.with_name("tiles.tsx")
    embedded = tileset.read_text("utf-8").partition("<tileset")[2]
    text = path.read_text("utf-8").replace('source="tiles.tsx"/>', embedded)
    path.write_text(text.replace("hexagonal", orientation), "utf-8")
    tileset.unlink()
    report = check([tmp_path], Pack())
    assert report.mistakes
    assert [each for each in report.warnings if "tiles " in each] == []
