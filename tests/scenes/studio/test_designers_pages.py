"""Comparing, printing less, and a map with a bad cell."""

from game.assets.pack import Pack
from game.scenes.setup.scene import SetupScene
from tests.assets.tiled.drafts import LAYOUT, Draft, saved
from tests.scenes.studio.test_pages import finish, studio, texts

__all__ = ["studio"]


def test_a_simulation_against_the_default_tells_what_differs(studio, opened):
    player = studio("simulate")
    page = player.app.scene.page
    page.games, page.players, page.level = 20, 2, "random"
    for id in ("against", "run"):
        player.press(id)
    assert len(finish(player).summary.before.outcomes) == 20
    assert "exactly the same" in texts(player)
    player.press("show")
    assert "before and after" in opened[0].read_text("utf-8")


def test_print_makes_the_chosen_cards_as_pngs(studio):
    player = studio("print")
    for id in ("paper", "paper", "game", "game", "part", "part", "part", "run"):
        player.press(id)
    assert [path.name for path in finish(player)][-1] == "bunny-farm-families-odds.png"


def test_boards_draws_an_unfinished_map_with_its_bad_cell(studio, tmp_path):
    draft = Draft()
    saved(tmp_path / "maps", draft.map(draft.spaces({k: v for k, v in LAYOUT.items() if k != (2, 2)})))
    player = studio("boards", pack=Pack(tmp_path))
    (reading,) = (each for each in player.app.scene.page._readings.values() if each.draft)
    assert list(reading.bad_cells.values()) == [draft.cell((2, 2))]
    assert "the wedge needs a space here" in texts(player)


def test_set_up_goes_on_without_an_unfinished_map_and_says_so(launch, tmp_path):
    saved(tmp_path / "maps", "<half saved", "dock.tmx")
    player = launch(pack=Pack(tmp_path))
    player.app.push(SetupScene(player.app, "hoppers"))
    player.look()
    assert player.app.message == "1 map is not finished, so it is left out: dock."
    assert player.target("start").refusal is None
