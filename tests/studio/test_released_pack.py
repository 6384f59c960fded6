"""The starter pack as version 1.0.0 wrote it, less its copies of the sounds and fonts."""

import zipfile
from pathlib import Path

import pytest

from game.assets.pack import Pack
from game.studio.check.run import check
from game.studio.new_game import deal_seats, new_record


@pytest.fixture
def folder(tmp_path):
    with zipfile.ZipFile(Path(__file__).parent / "released/starter-pack-format-1.zip") as archive:
        archive.extractall(tmp_path / "pack")
    return tmp_path / "pack"


def test_it_has_nothing_wrong_until_an_original_is_edited_in_place(folder):
    assert check([folder], Pack()).findings() == []
    edited = folder / "originals/art/dice/face_0.svg"
    edited.write_bytes(edited.read_bytes() + b"\n")
    [finding] = check([folder], Pack()).findings()
    assert "face_0.svg" in str(finding)


def test_every_picture_name_of_that_version_is_still_known(folder):
    originals = folder / "originals"
    names = [path.relative_to(originals) for path in originals.rglob("*.svg")]
    assert len(names) > 200
    assert [name for name in names if not (Pack().default.root / name).is_file()] == []


def test_its_neighborhood_can_be_played(folder):
    seats = deal_seats("hoppers", [None, None], 1)
    assert (
        "my_neighborhood" in new_record(Pack(folder), "hoppers", seats, "base", 1, ["my_neighborhood"]).boards
    )
