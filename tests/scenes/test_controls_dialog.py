import pygame
import pytest

from game.scenes.menu import MenuScene
from game.scenes.overlays.controls import ControlsDialog, KeyPrompt
from game.ui.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, buttons_by_command, keys_by_command
from game.ui.intents import Command
from game.ui.settings import load_settings


@pytest.fixture
def player(launch):
    player = launch()
    player.key("f2")
    return player


def test_every_key_and_gamepad_button_is_listed(player):
    keys = {command: player.target(command).label for command in Command}
    buttons = {player.target(("gamepad", command)).label for command in Command}
    assert len(set(keys.values())) == len(Command)
    assert (keys[Command.RULES], keys[Command.FULLSCREEN]) == ("F1 or B", "F11 or Alt+Enter")
    assert {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Start", "Back", "Right stick"} <= buttons


@pytest.mark.parametrize("key", ["k", "f9", "[5]", "ж"])
def test_a_new_key_works_at_once_and_after_a_restart(player, launch, key):
    player.press(Command.CONTROLS)
    player.key(key)
    player.key("f2")
    assert isinstance(player.app.scene, ControlsDialog)
    player.key(key)
    assert isinstance(player.app.scene, MenuScene)
    player = launch(stored_settings=True)
    player.key(key)
    assert isinstance(player.app.scene, ControlsDialog)


def test_a_key_in_use_is_exchanged_and_reset_puts_both_back(player):
    player.press(Command.UNDO)
    player.key("h")
    assert load_settings()[0].keys == {"undo": "h", "hint": "z"}
    assert player.app.message == "That key was in use, so “Hint” is now Z."
    player.press("reset")
    assert load_settings()[0].keys == {}


def test_shift_alone_is_not_taken_as_a_key(player):
    player.press(Command.UNDO)
    player.key("left shift")
    assert isinstance(player.app.scene, KeyPrompt)


WAYS_OUT = {
    "escape": lambda player: player.key("escape"),
    "cancel": lambda player: player.press(("answer", 0)),
    "a click outside": lambda player: player.click((3, 3)),
    "gamepad A": lambda player: player.send(pygame.CONTROLLERBUTTONDOWN, button=0, instance_id=0),
    "gamepad B": lambda player: player.send(pygame.CONTROLLERBUTTONDOWN, button=1, instance_id=0),
}


@pytest.mark.parametrize("way_out", WAYS_OUT.values(), ids=WAYS_OUT)
def test_every_device_gets_out_of_waiting_for_a_key(player, way_out):
    player.press(Command.UNDO)
    player.wait(1)
    way_out(player)
    assert isinstance(player.app.scene, ControlsDialog)
    assert player.app.settings.keys == {}


def test_a_gamepad_reaches_the_last_key_of_a_scrolling_list(launch):
    player = launch(device="gamepad", text_scale=1.5)
    player.key("f2")
    player.press(list(Command)[-1])
    assert isinstance(player.app.scene, KeyPrompt)


NONSENSE = [
    {"confirm": "banana", "back": "", "up": "left shift", "dance": "return", "down": "\0", "left": "a" * 999},
    {str(command): "x" for command in Command},
    {"confirm": "f24", "back": "f23", "up": "f22", "down": "f21", "left": "f20", "right": "f19"},
    {"UNDO": " U "},
]


@pytest.mark.parametrize("keys", NONSENSE)
def test_nonsense_among_the_stored_keys_leaves_the_menus_within_reach(launch, keys):
    player = launch(device="keys", keys=keys)
    player.press("about")
    player.key("escape")
    assert isinstance(player.app.scene, MenuScene)


@pytest.mark.parametrize("keys", NONSENSE)
def test_whatever_is_stored_each_command_has_its_own_key_and_reset_is_at_hand(launch, keys):
    player = launch(keys=keys)
    assert len(set(keys_by_command(keys).values())) == len(Command)
    for id in "settings", "controls", "reset":
        player.press(id)
    assert keys_by_command(player.app.settings.keys) == DEFAULT_KEYS


def rebind_button(player, command, button):
    player.press(("gamepad", command))
    player.wait(1)
    player.push(button)


def test_a_new_button_works_after_a_restart_and_its_old_job_gets_the_old_button(player, launch):
    rebind_button(player, Command.CONTROLS, "y")
    rebind_button(player, Command.BACK, "x")
    assert load_settings()[0].buttons == {"controls": "y", "inspect": "", "back": "x", "switch": "b"}
    player = launch(stored_settings=True)
    player.push("y")
    player.push("b")
    assert isinstance(player.app.scene, ControlsDialog)
    player.push("x")
    assert isinstance(player.app.scene, MenuScene)


def test_choosing_is_never_left_without_a_button(player):
    rebind_button(player, Command.REDO, "a")
    assert "Choose" in player.app.message
    assert player.app.settings.buttons == {}
    for nonsense in {"redo": "a"}, {"confirm": "banana", "dance": "b", "up": ""}:
        assert buttons_by_command(nonsense) == DEFAULT_BUTTONS


def test_a_released_choice_of_key_wins_over_a_job_that_is_new():
    keys = keys_by_command({"up": "w", "undo": "-"})
    assert (keys[Command.UP], keys[Command.UNDO], keys[Command.ZOOM_OUT]) == ("w", "-", "z")
