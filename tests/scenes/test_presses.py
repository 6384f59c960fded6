"""Children double-click, and keep clicking to hurry things along. None of that may play for them."""

from itertools import cycle
from pathlib import Path
from random import Random

import pygame
import pytest

from game.match.autoplay import next_action
from game.match.games import GAMES
from game.match.record import read_record
from game.rules.interface import CHANCE
from game.scenes.menu import MenuScene
from game.scenes.overlays.pause import Pause
from game.ui import focus
from game.ui.guard import REACTION
from game.ui.intents import Command, Key, PadButton, Press
from tests.scenes.player import FRAME
from tests.scenes.spoken import speech_faults
from tests.scenes.walk import Walk, steps_played

RHYTHMS = 0.1, 0.2, 0.35, 0.5
"""Seconds from one press of an impatient child to the next."""


def presses_that_act(app):
    """A list that gets each press which reaches a scene, other than to skip an animation."""
    acted = []

    def note(intent):
        if (
            isinstance(intent, Press | PadButton) or intent in (Command.CONFIRM, Key("return"))
        ) and not app.scene.skipped_by(intent):
            acted.append(intent)

    app.anywhere.insert(0, note)
    return acted


def press_again(player, device, spot, seconds):
    """A press takes two frames itself."""
    player.frame(seconds - 2 * FRAME)
    press_now(player, device, spot)


def press_now(player, device, spot):
    if device == "mouse":
        player.tap(spot)
    elif device == "keys":
        player.strike("return")
    else:
        player.push("a")


@pytest.mark.walk
def test_every_target_has_a_name_and_a_role_and_takes_a_double_press_as_one(launch, monkeypatch, tmp_path):
    player = launch()
    app, acted = player.app, presses_that_act(player.app)
    ways = cycle([(device, gap) for gap in RHYTHMS for device in ("mouse", "keys", "mouse", "gamepad")])
    faults, scenes = set(), set()

    def press_twice(target):
        scene, (device, gap) = app.scene, next(ways)
        spot = player.spot_of(target.id)
        steps = steps_played(scene)
        player.hover(spot)
        player.frame(0.7)
        player.frame(0)
        aimed_at = focus.under(scene.targets, spot)
        acted.clear()
        at_rest = aimed_at and aimed_at.meaning == target.meaning and not scene.skippable
        press_now(player, device, spot)
        if at_rest and not acted and steps_played(scene) == steps:  # Bots may have moved the table on.
            faults.add(f"{type(scene).__name__} {target.id} loses a deliberate press by {device}")
        acted.clear()
        if app.scenes:
            press_again(player, device, spot, gap)
            if acted and not (aimed_at and aimed_at.repeats):
                faults.add(f"{type(scene).__name__} {target.id} takes a second press by {device}")

    for _ in Walk(player, monkeypatch, tmp_path, press_twice):
        scenes.add(kind := type(app.scene).__name__)
        faults |= {f"{kind}: {fault}" for fault in speech_faults(app.scene)}
    assert not faults, "\n".join(sorted(faults))
    assert scenes >= {"SetupScene", "PlayScene", "Pause", "ScoringScene", "ViewerScene", "TutorialScene"}
    assert scenes >= {"StudioScene", "SavesDialog", "RuleBook", "TextEntry", "KeyPrompt", "Question"}


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
@pytest.mark.parametrize("game", GAMES)
def test_steady_presses_on_one_spot_make_one_choice_and_no_more(sit_down, game, device):
    player = sit_down(game, [None, None, "easy"], speed="fast", device=device)
    board, random, acted = player.app.scene, Random(1), presses_that_act(player.app)
    for _ in range(24):
        player.wait_until(lambda: board.deciding or (board.view.holding and not board.animating))
        id = board.view.next_target(next_action(board.match)) if board.deciding else board.view.first_target()
        x, y = player.spot_of(id)
        player.press(id)
        acted.clear()
        steps = len(board.match.steps)
        for _ in range(14):
            wobble = x + random.uniform(-3, 3), y + random.uniform(-3, 3)
            press_again(player, device, wobble, random.choice(RHYTHMS))
        chosen = [step for step in board.match.steps[steps:] if step.player in (0, 1) and not step.forced]
        assert acted == chosen == [], id
        player.wait(0.7)
        if player.app.scene is not board:
            player.press(("answer", len(player.app.scene.answers) - 1))
    assert len({step.player for step in board.match.steps} - {CHANCE}) == 3


def test_a_double_click_on_resume_only_resumes(launch):
    player = launch(read_record(Path(__file__).parent / "resume.json"))
    board = player.app.scene
    steps = len(board.match.steps)
    player.key("escape")
    spot = player.spot_of("resume")
    player.click(spot)
    press_again(player, "mouse", spot, 0.15)
    assert (player.app.scene, len(board.match.steps)) == (board, steps)


def test_a_quick_player_loses_no_press(launch):
    """Four presses a second, each on something that the one before brought up."""
    player = launch(speed="normal", blocking=False)
    player.await_picture()
    player.wait(REACTION)
    acted, way = (
        presses_that_act(player.app),
        ["settings", ("speed", "fast"), "controls", "close", "done", "about"],
    )
    for id in way:
        player.hover(spot := player.spot_of(id))
        player.wait(0.25 - 2 * FRAME)
        player.tap(spot)
        player.await_picture()
    assert len(acted) == len(way)


def test_a_target_that_is_there_to_be_repeated_takes_every_click(launch):
    player = launch()
    player.press("hoppers")
    options = player.app.scene.lineup.options
    player.click(spot := player.spot_of("days"))
    lengths = [options["days"]]
    for gap in 0.1, 0.1:
        press_again(player, "mouse", spot, gap)
        lengths.append(options["days"])
    assert lengths == [1, 2, 3]


def test_a_click_on_the_next_button_is_no_double_click(launch):
    player = launch()
    player.press("settings")
    normal, fast = (player.target(("speed", speed)).box for speed in ("normal", "fast"))
    player.click((normal.right - 2, normal.centre[1]))
    press_again(player, "mouse", (fast.x + 2, fast.centre[1]), 0.15)
    assert player.app.settings.speed == "fast"


def test_a_press_that_began_before_its_target_could_be_seen_does_nothing(sit_down):
    player = sit_down("hoppers", [None, None])
    player.key("escape")
    spot = player.pixel(player.spot_of("resume"))
    player.send(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
    player.wait(2 * REACTION)
    player.send(pygame.MOUSEBUTTONUP, pos=spot, button=1)
    assert isinstance(player.app.scene, Pause)


def test_nothing_is_pressed_behind_the_old_picture(launch):
    player = launch(blocking=False)
    app, spot = player.app, player.pixel(player.spot_of("settings"))
    player.await_picture()
    player.wait(REACTION)
    app.screen.fade(0.3)  # It waits for a picture, which is never drawn.
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN:
        app.advance(1)
        pygame.event.post(pygame.Event(kind, pos=spot, button=1, key=pygame.K_RETURN, mod=0))
    app.advance(1)
    assert isinstance(app.scene, MenuScene)


def test_a_child_whose_clicks_come_to_nothing_is_told_what_to_do(launch):
    player = launch()
    player.press("settings")
    player.click(spot := player.spot_of(("speed", "fast")))
    press_again(player, "mouse", spot, 0.2)
    assert player.app.message is None
    for _ in range(4):
        press_again(player, "mouse", spot, 0.2)
    assert "just once" in player.app.message
