import shutil

import pytest

from game.assets.pack import Pack, default_folder
from game.games.hoppers.boards.reading import DEFAULT_COLOUR, read_neighborhood
from game.games.hoppers.boards.shelf import board_files, load_boards
from game.rules.hoppers.layout import RING
from game.rules.hoppers.setup import Kind
from tests.assets.tiled.drafts import FIXTURES, LAYOUT, Draft, saved
from tests.rules.hoppers.orders import legal_orders

SHIPPED = load_boards(Pack())
FIRST = next(iter(SHIPPED))
PICTURE = FIXTURES / "images" / "tiles lawn.png"


def put(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    return target


def test_the_six_shipped_boards_differ_and_most_of_their_orders_obey_the_farm_rule():
    boards = [board.kinds for board in SHIPPED.values()]
    assert len({tuple(board.items()) for board in boards}) == RING
    assert len(legal_orders(boards, RING)) >= 600
    assert len({place for board in boards for place in board if board[place] is Kind.FARM}) >= 3


def test_a_pack_replaces_a_map_by_name_and_adds_others(tmp_path):
    saved(tmp_path / "maps", Draft().map(), f"{FIRST.upper()}.tmx")
    saved(tmp_path / "maps", Draft().map(), "cook's_corner.tmx")
    saved(tmp_path / "maps" / "drafts", "not yet", "ignored.tmx")
    boards = load_boards(Pack(tmp_path))
    assert set(boards) == {*SHIPPED, "cook's_corner"}
    assert {place: plot.kind for place, plot in boards[FIRST].plots.items()} == LAYOUT
    assert (boards["cook's_corner"].name, boards["cook's_corner"].colour) == ("Cook's Corner", DEFAULT_COLOUR)


def test_a_map_copied_alone_into_a_pack_finds_the_default_tilesets(tmp_path):
    path = put(board_files(Pack())[FIRST], tmp_path / "maps" / "copy.tmx")
    assert read_neighborhood(path, Pack(tmp_path)).plots == SHIPPED[FIRST].plots


def test_pictures_whose_paths_are_dead_are_found_by_name(tmp_path):
    shutil.copytree(default_folder() / "maps", tmp_path / "elsewhere")
    assert read_neighborhood(tmp_path / "elsewhere" / f"{FIRST}.tmx", Pack()) == SHIPPED[FIRST]


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (["maps/Windmill.png"], None),
        ([], "hoppers/decor/windmill"),
        (["maps/Windmill.png", "art/hoppers/decor/windmill.png"], "hoppers/decor/windmill"),
    ],
)
def test_a_picture_beside_the_map_gives_way_only_to_the_packs_own_art(tmp_path, files, name):
    for file in files:
        put(PICTURE, tmp_path / file)
    layer = '<imagelayer><image source="Windmill.png"/></imagelayer>'
    path = saved(tmp_path / "maps", Draft().map(layer + Draft().spaces()))
    (ground,) = read_neighborhood(path, Pack(tmp_path)).ground
    assert ground.tile.image.name == name
    assert ground.tile.image.path.is_file()
