"""A map's mistakes are named by file, layer and Tiled's own cell."""

import base64
import random
import re
import zlib

import pytest

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.boards.reading import read_map, read_neighborhood
from tests.assets.tiled.drafts import FIXTURES, GIDS, LAWN, LAYOUT, TREE, Draft, saved

PACK = Pack()
DRAFT = Draft()
ANY_DRAFT = pytest.mark.parametrize("draft", [DRAFT, Draft("x", "even", 4), Draft("y", "odd", 1)])


def reading(folder, body, draft=DRAFT):
    return read_map(saved(folder, draft.map(body)), PACK)


def at(place, draft=DRAFT, layer="spaces"):
    return 'layer "{}", cell {},{}'.format(layer, *draft.cell(place))


@ANY_DRAFT
def test_a_missing_space_and_a_stray_one_are_both_placed(tmp_path, draft):
    layout = dict(LAYOUT)
    layout[0, 0] = layout.pop((2, 2))
    assert reading(tmp_path, draft.spaces(layout), draft).mistakes == [
        f"{at((0, 0), draft)}: wrong shape: this space lies outside the wedge of eight hexes",
        f"{at((2, 2), draft)}: wrong shape: the wedge needs a space here",
    ]


@ANY_DRAFT
def test_the_three_star_restaurant_belongs_at_the_tip(tmp_path, draft):
    layout = LAYOUT | {(1, 0): "bakery", (2, 0): "three_star"}
    (mistake,) = reading(tmp_path, draft.spaces(layout), draft).mistakes
    assert mistake.startswith(at((2, 0), draft))
    assert mistake.endswith("tip of the wedge, cell {},{}".format(*draft.cell((1, 0))))


def test_two_farms_and_no_restaurant_are_reported_together(tmp_path):
    found = reading(tmp_path, DRAFT.spaces(LAYOUT | {(1, 2): "farm"}))
    assert found.neighborhood is None
    assert found.mistakes[0].startswith(f"{at((1, 2))}: a second farm, after cell 5,5")
    assert "there is no two_star restaurant" in found.mistakes[1]


def test_an_unknown_kind_gets_a_suggestion(tmp_path):
    path = saved(tmp_path, DRAFT.map())
    tileset = path.with_name("tiles.tsx")
    tileset.write_text(tileset.read_text("utf-8").replace('"bakery"', '"bakary"'), "utf-8")
    with pytest.raises(BadInputError) as refusal:
        read_neighborhood(path, PACK)
    assert f'{path}: {at((2, 0))}: unknown kind "bakary"; did you mean "bakery"? (and 1 more' in str(
        refusal.value
    )


def test_a_tile_with_no_class_is_no_space(tmp_path):
    gids = {place: GIDS[kind] for place, kind in LAYOUT.items()} | {(2, 1): LAWN}
    assert (
        reading(tmp_path, DRAFT.layer("spaces", gids))
        .mistakes[0]
        .startswith(f"{at((2, 1))}: this tile has no class")
    )


def test_a_missing_picture_is_reported_once_where_it_is_first_used(tmp_path):
    path = saved(tmp_path, DRAFT.map(DRAFT.spaces() + DRAFT.layer("grass", {(1, 0): LAWN, (2, 2): LAWN})))
    (picture := tmp_path / "images" / "tiles lawn.png").unlink()
    assert read_map(path, PACK).mistakes == [f"{at((1, 0), layer='grass')}: the picture {picture} is missing"]


def test_a_tile_that_no_tileset_has_is_placed(tmp_path):
    (mistake,) = reading(tmp_path, DRAFT.spaces() + DRAFT.layer("ground", {(2, 0): 99})).mistakes
    assert mistake == f"{at((2, 0), layer='ground')}: no tileset has a picture for this tile"


def test_a_map_with_no_spaces_layer_lists_the_layers_it_has(tmp_path):
    (mistake,) = reading(tmp_path, DRAFT.spaces().replace("spaces", "Tile Layer 1")).mistakes
    assert 'no layer named "spaces"; its visible layers are: "Tile Layer 1"' in mistake


def test_what_plays_but_hardly_as_meant_is_a_warning(tmp_path):
    found = reading(
        tmp_path,
        '<properties><property name="colour" value="reddish"/></properties>'
        + DRAFT.spaces(LAYOUT | {(3, 0): "diner", (2, 1): "farm"})
        + DRAFT.layer("ground", {(0, 0): GIDS["cafe"]}, 'tintcolor="#ff0000"'),
    )
    assert found.neighborhood is not None
    for warning, cause in zip(found.warnings, ["tint", "on the rim", "only scenery", "reddish"], strict=True):
        assert cause in warning


BOMB = base64.b64encode(zlib.compress(bytes(20_000_000), 1)).decode()
TREE_AT = f'<object gid="{TREE}" x="0" y="0" {{}}/>'


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</map>", "", "only partly saved"),
        ('"hexagonal"', '"orthogonal"', "must be Hexagonal"),
        ('hexsidelength="30"', 'hexsidelength="0"', "too far from regular hexes"),
        ('tilewidth="60"', 'tilewidth="wide"', 'tilewidth="wide"'),
        ("tiles.tsx", "gone.tsx", "needs gone.tsx, which is missing"),
        ("tiles.tsx", "draft.tmx", "not a Tiled tileset"),
        ('"csv">0,', '"csv">', 'layer "spaces": it has 80 cells'),
        ('"spaces" width="9"', '"spaces" width="90000"', "limit of 256 x 256 cells"),
        ("</map>", '<layer name="b" width="9" height="9"><data encoding="base64" compression="zlib">'
         f"{BOMB}</data></layer></map>", 'layer "b": its tiles cannot be read'),
        ("</map>", "<objectgroup/>" * 64 + "</map>", "limit of 64 layers"),
        ("</map>", f"<objectgroup>{TREE_AT.format('') * 4000}</objectgroup></map>", "limit of 4000 tiles"),
        ("</map>", "<objectgroup>{}</objectgroup></map>".format(TREE_AT.format('width="9999" height="9"')),
         "limit of 16 cells across"),
        ("</map>", "<group>" * 5000 + "</group>" * 5000 + "</map>", "nested too deeply"),
        ("</map>", "</map>" + " " * 5_000_000, "limit of 4 MB"),
    ],
    ids=lambda text: text[:24],
)  # fmt: skip
def test_a_map_that_cannot_be_read_is_refused_with_the_cause(tmp_path, old, new, cause):
    with pytest.raises(BadInputError, match=rf"draft\.tmx: .*{cause}"):
        read_neighborhood(saved(tmp_path, DRAFT.map().replace(old, new)), PACK)


XML_VALUE, JSON_VALUE = r'(?<==)"[^"]*"', r'(?<=":)\s*(?:"[^"]*"|[\w.-]+)'
NONSENSE = ['""', '"-1"', '"0"', '"1e99"', '"nan"', '"0.5"', '"4294967295"', '"x"', '"."', f'"{"n" * 300}"']


@pytest.mark.parametrize("name", ["drawn_x_odd.tmx", "drawn_x_even_turned.tmj", "form_infinite_zstd.tmj"])
def test_any_spoilt_value_gives_a_board_or_a_message(tmp_path, name):
    text, choose = (FIXTURES / name).read_text("utf-8"), random.Random(0).choice
    is_json = name.endswith("j")
    path = saved(tmp_path, "", name)
    (tmp_path / "tree.tx").write_bytes((FIXTURES / "tree.tx").read_bytes())
    outcomes = set()
    for value in re.finditer(JSON_VALUE if is_json else XML_VALUE, text):
        nonsense = choose(NONSENSE + ["null", "[1]", "{}"] * is_json)
        path.write_text(text[: value.start()] + nonsense + text[value.end() :], "utf-8")
        try:
            outcomes.add(len(read_neighborhood(path, PACK).plots))
        except BadInputError as error:
            outcomes.add(str(error).partition(": ")[0])
    assert {8, str(path)} <= outcomes
