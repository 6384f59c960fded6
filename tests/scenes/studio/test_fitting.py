"""Fitting a picture by hand, and animations on a real table."""

import pytest

from game.assets.fit import read_fit
from game.assets.pack import Pack, fit_path
from game.scenes.studio.fitting import FittingScene
from game.ui.intents import Command
from game.ui.widgets import Image
from tests.assets.drawings import BLUE, RED, flag, plain, saved
from tests.scenes.spoken import speech_faults

CAFE = "hoppers/buildings/cafe"


@pytest.fixture
def fitting(launch, tmp_path):
    def fitting(device="mouse"):
        path = saved(flag(), tmp_path / "pack", f"{CAFE}.png")
        player = launch(pack=Pack(tmp_path / "pack"), device=device)
        player.app.push(FittingScene(player.app, CAFE, path))
        player.wait(0.5)
        return player, path

    return fitting


def seen_at(player, point):
    player.app.draw(0)
    return player.app.window.surface.get_at(player.pixel(point))


def is_like(pixel, colour):
    return tuple(pixel)[:3] == pytest.approx(colour[:3], abs=8)


def test_the_table_follows_the_mouse_and_done_saves_beside_the_file(fitting):
    player, path = fitting()
    scene, before = player.app.scene, path.read_bytes()
    player.look()
    on_table = scene._preview.spot.at(0.2, 0.3)
    assert is_like(seen_at(player, on_table), RED)
    box = player.target("picture").box
    player.drag(box.centre, box.at(0.4, 0.5), box.at(0.3, 0.5))
    assert is_like(seen_at(player, on_table), BLUE)
    player.scroll(-2, box.centre)
    player.press(("trim", True))
    assert not list(speech_faults(scene))
    corner = player.spot_of((2, 3))
    player.drag(corner, (corner[0] - 60, corner[1]))
    assert not fit_path(path).exists()
    player.press("done")
    fit = read_fit(path)
    assert fit.move == pytest.approx((-0.2, 0), abs=0.01)
    assert fit.scale != 1
    assert fit.trim[2] < 0.9
    assert player.app.materials.sprites.fit(CAFE) == fit
    assert path.read_bytes() == before


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_it_is_picked_up_and_steered_and_reset_undoes_it(fitting, device):
    player, path = fitting(device)
    scene = player.app.scene
    player.press("picture")
    for command in Command.RIGHT, Command.RIGHT, Command.UP, Command.BACK:
        player.command(command)
    player.press("size")
    player.command(Command.RIGHT)
    player.press("mirror")
    assert (*scene.fit.move, scene.fit.mirror) == pytest.approx((0.02, -0.01, True))
    assert scene.fit.scale > 1
    for _ in range(2):
        player.command(Command.DOWN)
    player.press("reset")
    player.press("done")
    assert not fit_path(path).exists()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_picture_that_a_widget_drew_once_loops_unless_motion_is_reduced(
    launch, tmp_path, monkeypatch, reduced_motion
):
    saved(plain(RED), tmp_path, f"{CAFE}.gif", save_all=True, append_images=[plain(BLUE)], duration=100)
    player = launch(pack=Pack(tmp_path), reduced_motion=reduced_motion)
    app, seen = player.app, set()
    monkeypatch.setattr(app.scene, "build", lambda canvas: [Image(canvas.area.centred(50), CAFE)])
    app.refresh()
    player.look()
    for _ in range(4):
        app.frame(0.06)
        seen.add(is_like(seen_at(player, app.window.area.centre), BLUE))
    assert seen == {False, not reduced_motion}
