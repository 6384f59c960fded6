import pygame
import pytest

from game.assets.pack import Pack, default_folder
from game.scenes.studio.exhibit import Tile
from game.scenes.studio.scene import StudioScene
from game.scenes.table.board import BoardScene
from game.studio.catalogue import is_retired
from game.studio.starter_pack import write_starter_pack
from game.studio.workshop import example_packs
from game.ui.intents import Command
from tests.scenes.studio.artist import CYAN, MAGENTA, drop, eventually, paint, patches_of, write

PIP = "art/hoppers/couriers/pip"


@pytest.fixture
def studio(launch):
    def studio(page, **options):
        player = launch(**options)
        player.press("studio")
        player.press(("page", page))
        return player

    return studio


def finish(player):
    page = player.app.scene.page
    eventually(player, lambda: page.job is None)
    player.look()
    return page.result


def texts(player):
    return " ".join(getattr(widget, "text", "") for widget in player.app.scene.widgets)


def test_the_gallery_shows_every_picture_sound_and_font_and_all_its_text_fits(studio):
    player = studio("gallery", text_scale=1.5, window_size=(1024, 600))
    shown = set()
    for id in [target.id for target in player.app.scene.targets if target.id[0] == "section"]:
        player.press(id)
        player.look()
        shown.update(*(tile.exhibit.files for tile in player.app.scene.targets if isinstance(tile, Tile)))
    files = {path for name in ("art", "sounds") for path in (default_folder() / name).rglob("*.*")}
    retired = {
        path for path in files if is_retired(path.relative_to(default_folder()).with_suffix("").as_posix())
    }
    assert shown == {path for path in files - retired if path.suffix not in (".txt", ".toml")}
    for page in player.app.scene.pages:
        player.press(("page", page))
        player.look()
    assert player.app.cut_short == set()
    assert player.app.problems == []


def test_the_gallery_marks_only_what_differs_from_the_default(studio, folder):
    write_starter_pack(folder)
    paint(folder / "art/hoppers/buildings/cafe.png", MAGENTA)
    player = studio("gallery", pack=Pack(folder))
    player.press(("section", "buildings"))
    tiles = [tile for tile in player.app.scene.targets if isinstance(tile, Tile)]
    assert [tile.exhibit.caption for tile in tiles if tile.exhibit.own_files] == ["cafe.png"]


def test_the_gallery_names_the_files_that_are_not_in_play(studio, folder):
    for name in ("Cafe@2x.png", "teahouse (1).png"):
        paint(folder / "art/hoppers/buildings" / name, MAGENTA)
    player = studio("gallery", pack=Pack(folder))
    player.press(("section", "buildings"))
    exhibits = [tile.exhibit for tile in player.app.scene.targets if isinstance(tile, Tile)]
    problems = {each.caption: each.problem for each in exhibits if each.own_files or each.problem}
    assert problems.pop("Cafe@2x.png") is None
    assert len(problems) == 2
    assert all("Did you mean art/hoppers/buildings/teahouse.png?" in each for each in problems.values())


def test_dropping_on_the_default_starts_a_pack_and_no_file_is_ever_lost(studio, home, tmp_path):
    player = studio("gallery")
    first, second = paint(tmp_path / "a.png", MAGENTA), paint(tmp_path / "b.jpg", CYAN)
    drop(player, first, player.target(PIP).box.centre)
    root = player.app.pack.own.root
    assert root.parent == home / "packs"
    assert player.app.pack.picture("hoppers/couriers/pip/ride_3").read_bytes() == first.read_bytes()

    drop(player, second, player.target(PIP).box.centre)
    assert player.app.pack.own.root == root
    assert patches_of(player, CYAN)
    assert not patches_of(player, MAGENTA)
    assert (root / "candidates/hoppers/couriers/pip/1 a.png").read_bytes() == first.read_bytes()


def test_a_file_that_will_not_do_starts_no_pack(studio, tmp_path):
    player = studio("gallery")
    drop(player, write(tmp_path / "torn.png", "half"))
    assert "torn.png" in player.app.message
    paint(tmp_path / "roof.png", CYAN)
    linking = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="roof.png"/></svg>'
    drop(player, write(tmp_path / "house.svg", linking))
    assert "embedded" in player.app.message
    drop(player, default_folder() / "sounds/effects/turn.ogg")
    assert "cannot stand for" in player.app.message
    assert player.app.pack.own is None


def test_keys_alone_replace_a_picture_in_a_copy_of_the_example(studio, home, tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    paint(tmp_path / "new.png", MAGENTA)
    (example,) = example_packs()
    player = studio("gallery", device="keyboard", pack=Pack(example))
    for id in (("section", "cards"), "art/bunny/cards/church", "replace", ("entry", "new.png")):
        player.press(id)
    copy = home / "packs" / example.name
    assert player.app.pack.picture("bunny/cards/church") == copy / "art/bunny/cards/church.png"
    assert (copy / "art/theme.toml").is_file()
    assert not (example / "art/bunny/cards").exists()


def test_play_this_map_puts_it_into_the_town(studio, folder):
    write_starter_pack(folder)
    player = studio("boards", pack=Pack(folder))
    for id in (("board", "my_neighborhood"), "play map", "start"):
        player.press(id)
    assert "my_neighborhood" in player.app.scene.match.boards


def test_a_broken_map_is_explained_by_the_boards_and_by_check(studio, folder):
    write(folder / "maps/dock.tmx", "<map")
    player = studio("boards", pack=Pack(folder))
    assert "dock.tmx" in player.target("play map").refusal
    player.press(("page", "check"))
    player.press("run")
    assert len(finish(player).mistakes) == 1
    assert "dock.tmx" in texts(player)


def test_a_simulation_writes_its_report_and_can_be_stopped(studio, opened):
    player = studio("simulate")
    for id in ("games", "games", "games", "run"):
        player.press(id)
    assert finish(player).summary.games == 20
    player.press("show")
    assert "<html" in opened[0].read_text("utf-8")

    for id in ("games", "games", "run"):
        player.press(id)
    eventually(player, lambda: player.app.scene.page.job.progress[0])
    player.press("run")
    assert 0 < finish(player).summary.games < 500
    assert "Stopped after" in texts(player)


def test_a_simulation_takes_the_chosen_games_own_option(studio):
    player = studio("simulate")
    for id in ("days", "game", "goal", "games", "games", "games", "run"):
        player.press(id)
    assert finish(player).summary.options == {"goal": 17}
    assert "To 17 points" in texts(player)


def test_printing_shows_progress_and_leaves_nothing_when_stopped(studio, home):
    player = studio("print")
    player.press("run")
    eventually(player, lambda: player.app.scene.page.job.progress[1])
    player.press("run")
    assert finish(player) is None
    assert "Stopped." in texts(player)
    assert list((home / "prints").iterdir()) == []


@pytest.mark.parametrize(("game", "seats"), [("hoppers", 6), ("bunny", 4)])
def test_a_late_game_is_crowded_playable_and_never_saved(studio, home, game, seats):
    player = studio("packs")
    player.press(("late", game))
    eventually(player, lambda: isinstance(player.app.scene, BoardScene))
    match = player.app.scene.match
    assert len(match.seats) == seats
    assert len(match.steps) > 100
    player.await_turn()
    player.play(match.state.legal_actions()[0])
    player.app.scene.back()
    assert isinstance(player.app.scene, StudioScene)
    assert not list(home.glob("saves/*/*"))


def test_greyscale_lasts_into_other_scenes(studio):
    player = studio("packs")
    player.press("vision")
    player.command(Command.BACK)
    pixels = pygame.image.tobytes(player.look(), "RGB")
    assert pixels[0::3] == pixels[1::3] == pixels[2::3]
    assert len(set(pixels)) > 100
