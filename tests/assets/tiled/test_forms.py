"""A neighborhood reads the same however Tiled saved it. The fixtures come from the real Tiled."""

import cmath
import codecs
import math
import shutil
import unicodedata
from dataclasses import replace

import pygame
import pytest

from game.assets.pack import Pack
from game.assets.tiled.grid import hex_centre
from game.games.hoppers.boards.reading import read_neighborhood
from tests.assets.tiled.drafts import FIXTURES, GIDS, LAYOUT, TREE, Draft, saved

PACK = Pack()
PLAIN = (FIXTURES / "form_csv.tmx").read_text("utf-8")


def read(path):
    return read_neighborhood(path, PACK)


def kinds(board):
    return {place: plot.kind for place, plot in board.plots.items()}


def looks(board):
    """All that is drawn, free of rounding errors and of the folder that it was read from."""

    def plain(point, tile):
        numbers = [round(number, 4) + 0 for number in (*point, *tile.size)]
        return numbers, replace(tile, size=None, image=tile.image.path.name)

    return (
        (board.name, board.colour, kinds(board)),
        [plain(place, plot.building) for place, plot in board.plots.items()],
        [plain(ground.centre, ground.tile) for ground in board.ground],
        [plain(prop.foot, prop.tile) for prop in board.props],
    )


@pytest.fixture(scope="module")
def expected():
    return looks(read(FIXTURES / "form_csv.tmx"))


def test_the_plain_form_reads_as_it_was_painted():
    board = read(FIXTURES / "form_csv.tmx")
    assert (board.id, board.name, board.colour, board.turns) == ("form_csv", "Pré Vert", "#336699", 0)
    assert kinds(board) == LAYOUT
    assert [ground.tile.mirrored for ground in board.ground] == [False, True]
    assert board.ground[0].centre == pytest.approx((1.5, math.sqrt(3) / 2))
    assert board.ground[0].tile.size == pytest.approx((2, math.sqrt(3)))
    assert [prop.tile.image.path.name for prop in board.props] == ["tiles tall tree.png"]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("form_*")), ids=lambda path: path.name)
def test_every_form_reads_the_same(path, expected):
    assert looks(read(path)) == expected


@pytest.mark.parametrize("name", ["form_csv.tmx", "form_csv.tmj"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_map_resaved_by_a_text_editor_reads_the_same(tmp_path, name, encoding, expected):
    path = saved(tmp_path / "Mes cartes d'été", "", name.upper())
    path.write_text((FIXTURES / name).read_text("utf-8"), encoding, newline="\r\n")
    tileset = path.with_name("tiles.tsx")
    tileset.write_bytes(codecs.BOM_UTF8 + tileset.read_bytes())
    assert looks(read(path)) == expected


def test_links_written_on_another_system_are_followed(tmp_path, expected):
    path = saved(tmp_path / "maps", PLAIN.replace("tiles.tsx", "..\\Été\\TILES.tsx"))
    shutil.copytree(path.parent, tmp_path / unicodedata.normalize("NFD", "été"))
    assert looks(read(path)) == expected


def test_what_later_versions_of_tiled_write_reads_the_same(tmp_path, expected):
    """From the format's reference: 1.9's `class`, and 1.12's list properties and blend modes."""
    a_list = '<property name="tags" type="list"><item type="int" value="1"/></property>'
    text = PLAIN.replace("<properties>", f"<properties>{a_list}", 1).replace("<map ", '<map class="Board" ')
    path = saved(tmp_path, text.replace('name="spaces"', 'name="Shops" class="spaces" mode="normal"'))
    tileset = path.with_name("tiles.tsx")
    tileset.write_text(tileset.read_text("utf-8").replace('" type="', '" class="'), "utf-8")
    assert looks(read(path)) == expected


def test_a_tile_may_be_part_of_its_picture_and_be_drawn_at_the_size_of_the_grid(tmp_path):
    tileset = (
        '<tileset firstgid="50" tilerendersize="grid" fillmode="preserve-aspect-fit">'
        '<tile id="0" x="50" y="0" width="25" height="20">'
        '<image source="images/sheet.png" width="100" height="80"/></tile></tileset>'
    )
    draft = Draft()
    (ground,) = read(
        saved(tmp_path, draft.map(tileset + draft.spaces() + draft.layer("x", {(1, 0): 50})))
    ).ground
    assert ground.tile.image.area == (0.5, 0, 0.25, 0.25)
    assert ground.tile.size == pytest.approx((2, 1.6), abs=0.01)


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("index", ["odd", "even"])
@pytest.mark.parametrize("turns", range(6))
def test_the_wedge_may_point_any_way_and_is_never_mirrored(tmp_path, axis, index, turns):
    board = read(saved(tmp_path, Draft(axis, index, turns).map()))
    assert kinds(board) == LAYOUT
    assert {plot.building.degrees for plot in board.plots.values()} == {0}


def test_a_hidden_spaces_layer_still_counts(tmp_path):
    assert (
        kinds(read(saved(tmp_path, Draft().map(Draft().spaces(attributes='visible="0" opacity="0.2"')))))
        == LAYOUT
    )


def test_a_space_may_be_an_object_with_its_own_class_or_its_tiles(tmp_path):
    objects = ""
    for place, kind in LAYOUT.items():
        column, row = Draft().cell(place)
        tile = f'gid="{TREE}" class="Two Star"' if kind == "two_star" else f'gid="{GIDS[kind]}"'
        x, y = column * 45 + 4, (row + 1) * 52 + column % 2 * 26 - 3
        objects += f'<object {tile} x="{x}" y="{y}" width="60" height="52"/>'
    assert (
        kinds(read(saved(tmp_path, Draft().map(f'<objectgroup name="Spaces">{objects}</objectgroup>'))))
        == LAYOUT
    )


def drawn_unturned(board, pointy, size, tip):
    """The board as `Neighborhood` says to draw it, turned back to where it was painted."""
    back = -60 * board.turns - 30 * pointy
    canvas = pygame.Surface(size)
    canvas.fill("white")

    def draw(point, tile, turn=0.0, lift=0.0):
        picture = pygame.image.load(tile.image.path)
        left, top, width, height = (
            round(part * whole)
            for part, whole in zip(tile.image.area or (0, 0, 1, 1), picture.size * 2, strict=True)
        )
        picture = picture.subsurface(left, top, width, height)
        picture = pygame.transform.scale(picture, [round(length * 30) for length in tile.size])
        picture = pygame.transform.flip(picture, tile.mirrored, False)
        picture = pygame.transform.rotate(picture, -tile.degrees - turn)
        picture.set_alpha(round(255 * tile.opacity))
        centre = tip + 30 * ((point - hex_centre((1, 0))) * cmath.rect(1, math.radians(back)) - 1j * lift)
        canvas.blit(picture, picture.get_rect(center=(round(centre.real), round(centre.imag))))

    for ground in board.ground:
        draw(complex(*ground.centre), ground.tile, turn=back)
    for prop in board.props:
        draw(complex(*prop.foot), prop.tile, lift=prop.tile.size[1] / 2)
    for place, plot in board.plots.items():
        draw(hex_centre(place), plot.building)
    return canvas


def differing_patches(ours, theirs):
    """How many 3 x 3 squares differ throughout, which an edge one pixel out cannot cause."""
    different = pygame.Mask(ours.size, fill=True)
    different.erase(pygame.mask.from_threshold(ours, (0, 0, 0), (24, 24, 24, 255), theirs), (0, 0))
    core = different.copy()
    for shift in [(x, y) for x in range(3) for y in range(3)]:
        core = core.overlap_mask(different, shift)
    return core.count()


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("drawn_*.tm?")), ids=lambda path: path.name)
def test_an_unturned_board_looks_as_tmxrasterizer_draws_it(path):
    picture = pygame.image.load(path.with_suffix(".png"))
    theirs = pygame.Surface(picture.size)
    theirs.fill("white")
    theirs.blit(picture)
    # The Three-Star Restaurant's picture has a dot at its centre.
    (dot,) = pygame.mask.from_threshold(theirs, "magenta", (9, 9, 9, 255)).get_bounding_rects()
    board, pointy = read(path), "_y_" in path.name
    assert kinds(board) == LAYOUT
    assert differing_patches(drawn_unturned(board, pointy, theirs.size, complex(*dot.center)), theirs) == 0
    lacking_one_tile = replace(board, ground=board.ground[:-1])
    assert differing_patches(
        drawn_unturned(lacking_one_tile, pointy, theirs.size, complex(*dot.center)), theirs
    )
