import re
import shutil

import pytest

from game.assets.pack import Pack, default_folder
from game.assets.pack_files import is_unchanged_copy, open_pack
from game.assets.theme import load_theme
from game.assets.tiled.files import linked_pictures, read_document
from game.assets.toml_files import read_toml
from game.cli import main
from game.games.bunny.house_numbers import load_bunny_numbers
from game.games.hoppers.boards.shelf import board_files, load_boards
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.studio.check.run import check
from game.studio.starter_pack import write_starter_pack
from tests.assets.tiled.drafts import FIXTURES


@pytest.fixture
def folder(tmp_path):
    write_starter_pack(tmp_path / "Mon été")
    return tmp_path / "Mon été"


def test_a_starter_pack_adds_one_neighborhood_and_changes_nothing_else(folder):
    pack, default = open_pack(folder), Pack()
    assert check([folder], default).findings() == []
    assert set(board_files(pack)) - set(board_files(default)) == {"my_neighborhood"}
    assert load_boards(pack)["my_neighborhood"].name == "My Neighborhood"
    for load in (load_theme, load_hoppers_numbers, load_bunny_numbers):
        assert load(pack) == load(default)
    pictures = {name: pack.own.find(name, [".svg"]) for name in pack.own.files}
    assert all(is_unchanged_copy(path, name, pack) for name, path in pictures.items() if path)


def test_its_tilesets_need_nothing_outside_it(folder):
    tilesets = list(folder.glob("maps/tilesets/*.tsx"))
    links = [link for path in tilesets for link in linked_pictures(read_document(path, "tileset"), path)]
    assert links
    assert all(link.is_file() and link.is_relative_to(folder) for link in links)


def test_a_picture_is_repainted_in_place_or_by_a_png_beside_it(folder):
    farm, cafe = (folder / "art/hoppers/buildings" / name for name in ("farm.svg", "cafe.png"))
    farm.write_text('<svg viewBox="0 0 4 4"><rect width="1" height="1"/></svg>')
    shutil.copy(FIXTURES / "images/sheet.png", cafe)
    pack = open_pack(folder)
    for board in load_boards(pack).values():
        drawn = {plot.kind: pack.picture(plot.building.image.name) for plot in board.plots.values()}
        assert (drawn["farm"], drawn["cafe"]) == (farm, cafe)
    assert not is_unchanged_copy(farm, "art/hoppers/buildings/farm", pack)
    assert check([folder], Pack()).findings() == []


def test_check_notices_an_original_that_was_repainted_where_it_lay(folder):
    (folder / "originals/art/bunny/cards/church.svg").write_text("<svg/>")
    (warning,) = check([folder], Pack()).warnings
    assert warning.endswith("Did you mean art/bunny/cards/church.svg?")


def test_switching_every_value_on_gives_the_default_settings(folder):
    for name in ("art/theme.toml", "art/names.toml", "maps/house/hoppers.toml", "maps/house/bunny.toml"):
        path = folder / name
        assert not any(read_toml(path).values())
        settings = path.read_text("utf-8").partition("# [new_")[0]  # Examples follow.
        path.write_text(re.sub(r"(?m)^# (?=\w+ += )", "", settings), "utf-8")
        assert read_toml(path) == read_toml(default_folder() / name)


def test_new_pack_never_overwrites(tmp_path, capsys):
    assert main(["new-pack", str(tmp_path)]) == 0
    (tmp_path / "README.txt").write_text("mine")
    assert main(["new-pack", str(tmp_path)]) == 1
    assert "nothing was changed" in capsys.readouterr().err
    assert (tmp_path / "README.txt").read_text() == "mine"
