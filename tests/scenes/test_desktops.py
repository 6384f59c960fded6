"""Small desktops, touch screens, input methods and gamepads of one's own."""

import pygame
import pytest

from game.match.autoplay import next_action
from game.match.games import GAMES
from game.scenes.overlays.pause import Pause
from game.ui import window
from game.ui.settings import load_settings
from tests.ui.virtual_pad import VirtualPad

TITLE_BAR, TASK_BAR = 31, 48
"""Of Windows 11."""


def put_on_desktop(monkeypatch, size, driver="x11"):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [size])


@pytest.mark.parametrize(("driver", "reported"), [("windows", (1920, 1080)), ("cocoa", (1280, 720))])
def test_a_dense_desktop_is_measured_in_the_windows_own_units(monkeypatch, driver, reported):
    put_on_desktop(monkeypatch, reported, driver)
    dense = property(lambda self: pygame.Surface([length * 1.5 for length in self.size]))
    monkeypatch.setattr(window.Window, "surface", dense)
    opened = window.Window(window.LAYOUT_SIZE)
    assert (opened.desktops, opened.size) == ([(1280, 720)], (1264, 624))
    assert opened.to_layout((632, 312)) == pytest.approx(opened.area.centre)
    opened.close()


@pytest.mark.parametrize("desktop", [(1024, 600), (1280, 720), (1366, 768), (1536, 864), (1920, 1080)])
def test_the_window_fits_the_desktop_and_is_maximised_only_if_it_must_be(monkeypatch, desktop):
    maximised = []
    put_on_desktop(monkeypatch, desktop)
    monkeypatch.setattr(window.Window, "maximise", lambda self: maximised.append(self))
    opened = window.Window(window.LAYOUT_SIZE)
    (width, height), smallest = opened.size, opened._window.minimum_size
    opened.close()
    assert smallest[0] <= width <= desktop[0]
    assert smallest[1] <= height <= desktop[1] - 2 * max(TITLE_BAR, TASK_BAR)
    assert bool(maximised) == ((width, height) != window.LAYOUT_SIZE) == (desktop[1] < 800)
    assert pygame.display.get_allow_screensaver()


def test_a_size_that_fills_the_desktop_is_not_stored_as_the_windows_own(launch, monkeypatch):
    put_on_desktop(monkeypatch, (1440, 900))
    player = launch()
    for size, stored in ((1440, 900), ((1280, 720), True)), ((1100, 700), ((1100, 700), False)):
        player.app.window.resize(size)
        player.wait(0.5)
        settings, _ = load_settings()
        assert (settings.window_size, settings.maximised) == stored


def test_a_finger_scrolls_a_list_without_pressing_what_it_began_on(launch):
    player = launch()
    player.key("f2")
    page, row = player.app.scene, player.target("pause")
    x, y = row.box.centre
    player.drag((x, y), (x, y - 30), (x, y - 100))
    assert player.app.scene is page
    assert row.scroller.offset == pytest.approx(100, abs=1)


def test_text_input_is_on_only_while_a_name_is_typed(launch, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    player = launch()
    player.press(next(iter(GAMES)))
    assert calls == ["off"]
    player.press(("name", 0))
    player.key("escape")
    assert calls == ["off", "on", "off"]


@pytest.fixture
def two_pads(sit_down):
    player = sit_down("hoppers", [None, None], device="gamepad")
    if pygame.joystick.get_count():
        pytest.skip("a real gamepad is plugged in")
    pads = [VirtualPad(), VirtualPad()]
    player.wait()
    yield player, pads
    for pad in pads:
        pad.unplug()


def test_only_its_own_gamepad_plays_a_seat_until_that_is_unplugged(two_pads):
    player, (own, other) = two_pads
    board = player.app.scene

    def plays(pad):
        before = len(board.match.steps)
        player.await_turn()
        board.focus = board.view.next_target(next_action(board.match))
        player.wait(1)
        player.push("a", pad.instance)
        return len(board.match.steps) > before

    player.await_turn()
    player.device = "mouse"
    player.press("menu")
    for seat in board.match.seats:
        player.press(("gamepad", seat.character))
        player.wait(1)
        player.push("x", own.instance)
    player.push("start", other.instance)
    assert not plays(other)
    assert board.seat_to_play.name in player.app.message
    player.push("start", other.instance)
    assert isinstance(player.app.scene, Pause)
    player.push("b", other.instance)
    assert plays(own)
    own.unplug()
    assert plays(other)
