import shutil

import pytest

from game.assets import pack as pack_module
from game.assets.pack import FOLDERS, Pack, default_folder
from game.assets.pack_files import open_pack
from game.language import tr
from game.scenes.studio.live import LivePack
from game.studio.new_game import deal_seats, new_record
from tests.scenes.studio.artist import CYAN, MAGENTA, eventually, hears, paint, patches_of, write

FARM = "art/hoppers/buildings/farm.png"


@pytest.fixture
def playing(launch):
    """Mid-game, with the pack watched as it is in a real window."""
    watching = []

    def playing(pack):
        record = new_record(
            Pack(), "hoppers", deal_seats("hoppers", [None, None], 1), "base", 1, ["mill_row"]
        )
        player = launch(record, pack=pack)
        watching.append(live := LivePack(player.app))
        player.await_turn()
        player.look()
        eventually(player, lambda: live.watcher and live.watcher.ready.is_set())
        return player

    yield playing
    for live in watching:
        live.close()


def test_a_picture_shows_however_it_is_saved_and_the_game_goes_on(playing, folder, tmp_path):
    player = playing(Pack(folder))
    board, steps = player.app.scene, len(player.app.scene.match.steps)
    assert not patches_of(player, MAGENTA)
    paint(folder / FARM, MAGENTA)
    hears(player, "farm.png changed")
    assert patches_of(player, MAGENTA)

    paint(tmp_path / "draft.png", CYAN).replace(folder / FARM)
    eventually(player, lambda: patches_of(player, CYAN))
    (folder / "art").rename(tmp_path / "gone")
    eventually(player, lambda: not patches_of(player, CYAN))

    assert player.app.scene is board
    player.play(board.match.state.legal_actions()[0])
    assert len(board.match.steps) > steps


def test_a_save_made_while_the_game_starts_is_not_missed(playing, folder):
    pack = Pack(folder)
    paint(folder / FARM, MAGENTA)
    player = playing(pack)
    hears(player, "farm.png changed")
    assert patches_of(player, MAGENTA)


def test_a_half_written_picture_keeps_the_last_good_one_and_is_named(playing, folder):
    whole = paint(folder / FARM, MAGENTA).read_bytes()
    player = playing(Pack(folder))
    (folder / FARM).write_bytes(whole[:60])
    assert "farm.png" in hears(player, "only partly saved")
    assert patches_of(player, MAGENTA)
    paint(folder / FARM, CYAN)
    hears(player, "farm.png changed")
    assert patches_of(player, CYAN)
    assert not player.app.problems


def test_a_theme_applies_at_once_and_a_broken_one_keeps_the_last(playing, folder):
    player = playing(Pack(folder))
    theme = write(folder / "art/theme.toml", '[colours]\nink = "#ff00ff"')
    hears(player, "theme.toml changed")
    assert patches_of(player, MAGENTA)
    write(theme, '[colours]\nink = "#ff')
    assert "theme.toml" in hears(player, "not valid TOML")
    assert patches_of(player, MAGENTA)


def test_broken_sounds_and_fonts_are_named_before_anything_uses_them(playing, folder):
    player = playing(Pack(folder))
    write(folder / "sounds/effects/munch.wav", "RIFF")
    assert "munch.wav" in hears(player, "cannot be played")
    write(folder / "art/fonts/Nunito-Bold.ttf", "no font")
    hears(player, "Nunito-Bold.ttf")
    player.look()


def test_decorations_apply_now_and_spaces_and_numbers_to_the_next_game(playing, folder):
    player = playing(Pack(folder))
    board = player.app.scene
    town, number = board.match.setup.town, board.match.boards.index("mill_row")
    props = len(board.view.town.districts[number].board.props)
    text = (default_folder() / "maps/mill_row.tmx").read_text("utf-8")

    more = text.replace(
        "</objectgroup>", '<object gid="42" x="500" y="500" width="58" height="50"/></objectgroup>'
    )
    path = write(folder / "maps/mill_row.tmx", more)
    hears(player, "mill_row.tmx changed")
    assert len(board.view.town.districts[number].board.props) == props + 1

    write(path, text.replace("0,4,1,6,0,\n0,5,", "0,5,1,6,0,\n0,4,"))
    hears(player, "new spaces apply to the next game")
    write(folder / "maps/house/hoppers.toml", "[tracks]\ncafe = [0, 9]")
    hears(player, "new numbers apply to the next game")
    assert board.match.setup.town == town
    assert board.match.setup.tracks["cafe"] != (0, 9)

    write(path, text[:300])
    assert "mill_row.tmx" in hears(player, "last good version")
    assert board.view.town.districts[number].board


def test_broken_names_leave_the_last_good_ones(playing, folder):
    names = write(folder / "art/names.toml", 'buildings.farm = "Depot"')
    player = playing(Pack(folder))
    write(names, 'buildings.farm = "Dep')
    hears(player, "names.toml: line 1")
    assert tr("Farm") == "Depot"
    player.app.use_pack(Pack())
    assert tr("Farm") == "Farm"


def test_the_default_pack_is_live_in_a_checkout(playing, tmp_path, monkeypatch):
    for name in FOLDERS:
        shutil.copytree(default_folder() / name, tmp_path / "checkout" / name)
    monkeypatch.setattr(pack_module, "default_folder", lambda: tmp_path / "checkout")
    player = playing(Pack())
    paint(tmp_path / "checkout" / FARM, MAGENTA)
    hears(player, "farm.png changed")
    assert patches_of(player, MAGENTA)


def test_a_zip_that_is_saved_again_is_opened_again(playing, folder, tmp_path):
    paint(folder / FARM, MAGENTA)
    shutil.make_archive(tmp_path / "shared", "zip", folder)
    player = playing(open_pack(tmp_path / "shared.zip"))
    paint(folder / FARM, CYAN)
    shutil.make_archive(tmp_path / "shared", "zip", folder)
    hears(player, "shared.zip changed")
    assert patches_of(player, CYAN)
