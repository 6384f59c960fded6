import pygame
import pytest

from game.ui.bindings import command_for_button
from game.ui.gamepads import FIRST_REPEAT, PAN_SPEED, Gamepads
from game.ui.intents import Command
from tests.ui.virtual_pad import VirtualPad

A, DOWN = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_DOWN


class Sofa:
    def __init__(self):
        pygame.display.init()
        self.said = []
        self.pads = []
        self.gamepads = Gamepads(self.said.append)

    def commands(self):
        buttons = filter(None, map(self.gamepads.pressed, pygame.event.get()))
        return [command_for_button(button.name, {}) for button in buttons]

    def plug_in(self):
        self.pads.append(VirtualPad())
        self.commands()
        return self.pads[-1]

    def tap(self, pad, button):
        pad.hold(button)
        commands = self.commands()
        pad.hold(button, down=False)
        return commands + self.commands()


@pytest.fixture
def sofa():
    sofa = Sofa()
    if pygame.joystick.get_count():
        pytest.skip("a real gamepad is plugged in")
    yield sofa
    for pad in sofa.pads:
        pad.unplug()
    sofa.commands()


def test_pads_work_as_they_come_and_go_and_the_player_is_told(sofa):
    first, second = sofa.plug_in(), sofa.plug_in()
    assert sofa.tap(first, A) == sofa.tap(second, A) == [Command.CONFIRM]
    first.unplug()
    assert sofa.tap(second, DOWN) == [Command.DOWN]
    second.unplug()
    sofa.commands()
    assert sofa.tap(sofa.plug_in(), A) == [Command.CONFIRM]
    assert [news.partition(".")[0] for news in sofa.said] == [
        "1 gamepad is ready",
        "2 gamepads are ready",
        "A gamepad was unplugged",
        "The gamepad was unplugged",
        "1 gamepad is ready",
    ]


def test_a_pad_that_comes_as_another_goes_is_found(sofa):
    first = sofa.plug_in()
    sofa.pads.append(second := VirtualPad())
    first.unplug()
    sofa.commands()
    assert sofa.tap(second, A) == [Command.CONFIRM]


def test_a_held_direction_repeats_until_its_pad_is_unplugged(sofa):
    pad = sofa.plug_in()
    pad.hold(DOWN)
    assert sofa.commands() == [Command.DOWN]
    assert sofa.gamepads.repeat(FIRST_REPEAT / 2) is None
    assert sofa.gamepads.repeat(FIRST_REPEAT).name == "dpdown"
    pad.unplug()
    sofa.commands()
    assert sofa.gamepads.repeat(10) is None


def test_a_trembling_stick_moves_once_and_a_drifting_one_not_at_all(sofa):
    pad, commands = sofa.plug_in(), []
    for value in 6000, 20000, 17000, 21000, 0, -30000, 0:
        pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, value)
        commands += sofa.commands()
    assert commands == [Command.RIGHT, Command.LEFT]
    assert sofa.gamepads.repeat(10) is None


def test_a_trigger_zooms_and_the_right_stick_pans_for_as_long_as_it_is_tilted(sofa):
    pad = sofa.plug_in()
    pad.tilt(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 32767)
    pad.tilt(pygame.CONTROLLER_AXIS_RIGHTX, -32767)
    pad.tilt(pygame.CONTROLLER_AXIS_RIGHTY, 3000)
    assert sofa.commands() == [Command.ZOOM_IN]
    assert sofa.gamepads.pan(0.5).by == (-PAN_SPEED / 2, 0)
    pad.unplug()
    sofa.commands()
    assert sofa.gamepads.pan(0.5) is None
