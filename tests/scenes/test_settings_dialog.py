import pygame
import pytest

from game.scenes.overlays.controls import ControlsDialog
from game.ui.intents import Command
from game.ui.settings import RememberedSeat, RememberedTable, load_settings, settings_path


def open_settings(launch, device="mouse", **settings):
    player = launch(device=device, **settings)
    player.press("settings")
    return player


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_choices_take_effect_at_once_and_are_remembered(launch, device):
    player = open_settings(launch, device)
    if device != "mouse":
        player.command(Command.NEXT)
        player.command(Command.NEXT)
    for choice in ("speed", "fast"), ("reduced_motion", True), ("text_scale", 1.5), ("fullscreen", True):
        player.press(choice)
    for app in player.app, launch(stored_settings=True).app:
        assert (app.pace, app.settings.reduced_motion) == (2, True)
        assert (app.materials.text_scale, app.window.fullscreen) == (1.5, True)


def test_volumes_follow_a_drag_and_the_arrows(launch):
    player = open_settings(launch, "gamepad")
    player.command(Command.LEFT)
    slider = player.target("music_volume").box
    player.click(slider.centre)
    assert player.app.settings.music_volume == 0.5
    player.drag(slider.centre, (0, 0))
    stored, _ = load_settings()
    assert (stored.effects_volume, stored.music_volume) == (0.85, 0)
    assert pygame.mixer.music.get_volume() == 0


def test_only_window_sizes_that_fit_the_desktop_are_offered(launch, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1680, 1050)])
    player, sizes = open_settings(launch), []
    for _ in range(3):
        player.press("window_size")
        player.wait(0.5)
        assert player.app.window.laid_out_for == load_settings()[0].window_size
        sizes.append(player.app.window.size)
    assert sizes == [(1600, 900), (1024, 600), (1280, 720)]


def test_the_settings_lead_to_the_controls(launch):
    player = open_settings(launch)
    player.press("controls")
    assert isinstance(player.app.scene, ControlsDialog)


def test_the_player_is_told_of_a_damaged_file_and_can_play(launch, home):
    home.mkdir()
    settings_path().write_text("{oops")
    player = launch(stored_settings=True)
    assert "settings-damaged-1.json" in player.app.message
    player.press("hoppers")
    assert player.target("start").ready


@pytest.mark.parametrize(
    "seats", [[], [RememberedSeat("\u200b\n" + "W" * 500, "dragon")] * 30, [RememberedSeat("", "pip")] * 2]
)
@pytest.mark.parametrize("game", ["hoppers", "bunny"])
def test_nonsense_in_the_remembered_table_still_gives_a_game(launch, game, seats):
    player = launch(tables={game: RememberedTable(seats, "sideways"), "chess": RememberedTable([])})
    player.press(game)
    player.press("start")
    match = player.app.scene.match
    assert len({seat.character for seat in match.seats}) == len(match.seats) >= 2
    assert all(0 < len(seat.name) <= 12 for seat in match.seats)


def test_the_last_table_is_remembered(launch):
    player = launch()
    for id in "hoppers", "add", ("kind", 1), ("plays", "normal"), ("character", 0), ("name", 0):
        player.press(id)
    player.type("Zoë")
    player.key("return")
    player.press("start")
    seats = player.app.scene.match.seats
    assert (len(seats), seats[0].name, seats[1].bot) == (4, "Zoë", "normal")
    player = launch(stored_settings=True)
    player.press("hoppers")
    player.press("start")
    assert player.app.scene.match.seats == seats


@pytest.mark.parametrize("text_scale", [1.0, 1.15, 1.5])
def test_every_word_of_the_menus_pages_fits(launch, text_scale):
    player = launch(text_scale=text_scale, window_size=(1024, 600))
    player.look()
    player.app.cut_short.clear()
    for page in "about", "rabbits", "saves", "settings":
        player.press(page)
        player.look()
        player.key("escape")
    player.key("f2")
    player.look()
    assert not player.app.cut_short


def test_a_gamepad_scrolls_a_page_to_its_end(launch):
    player = launch(device="gamepad", text_scale=1.5)
    player.press("rabbits")
    scroller = player.app.scene.focused.moves
    for _ in range(8):
        player.command(Command.DOWN)
    assert scroller.offset == scroller.furthest > 0
