"""A player who has only a mouse, a keyboard or a gamepad: the game gets only pygame's events from here."""

import math
import time
from collections import deque

import pygame

from game.match.autoplay import next_action
from game.scenes.scoring.scene import ScoringScene
from game.scenes.table.board import BoardScene
from game.ui import focus
from game.ui.bindings import BUTTON_NAMES, DEFAULT_BUTTONS, DEFAULT_KEYS
from game.ui.dialog import Question
from game.ui.guard import PAUSE, REACTION, SAME_SPOT
from game.ui.intents import HEADINGS, Command
from game.ui.value_widgets import Slider

FRAME = 1 / 30
MOST_HOLDS = 200
FOCUS = "the focus"
PAD_BUTTONS = {name: button for button, name in BUTTON_NAMES.items()}


class Player:
    patience = 20_000
    """How many frames it waits for the game."""

    def __init__(self, app, device="mouse"):
        self.app = app
        self.device = device
        self._last_spot = None
        self.wait()

    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.frame()

    def frame(self, seconds=FRAME):
        """Nothing is drawn unless the game waits for it, which it does only without `blocking`."""
        self.app.advance(seconds)
        if self.app.scenes and self.app.hidden:
            self.app.draw(seconds)

    def await_picture(self):
        self.wait_until(lambda: not self.app.hidden)

    def aim(self, spot):
        """Take the time that a deliberate person does: a glance, or a pause between presses on one spot."""
        last, self._last_spot = self._last_spot, spot
        near = last and FOCUS not in (last, spot) and math.dist(last, spot) <= SAME_SPOT + 2
        self.await_picture()
        if not self.app.scene.skippable:
            self.frame(0)
            self.frame((PAUSE if near or last == spot else REACTION) + FRAME)

    def wait(self, seconds=FRAME):
        for _ in range(max(1, round(seconds / FRAME))):
            self.frame()

    def wait_until(self, condition):
        for _ in range(self.patience):
            if condition():
                return
            self.frame()
            if not self.app.blocking:
                time.sleep(0.002)  # Workers need real time.
        raise AssertionError(f"stuck in {type(self.app.scene).__name__}")

    def look(self, path=None):
        """Draw a frame, past any fade, and return its pixels."""
        self.app.draw(1)
        if path:
            pygame.image.save(self.app.window.surface, path)
        return self.app.window.surface

    def pixel(self, point):
        return tuple(round(length * self.app.window.scale) for length in point)

    def hover(self, point, held=False):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(point), rel=(0, 0), buttons=(held, 0, 0))

    def click(self, point):
        self.hover(point)
        self.aim(point)
        self.tap(point)

    def tap(self, point):
        """A click at once, with no look at what is there."""
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(point), button=1)
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(point), button=1)
        self.frame(0)

    def drag(self, start, *path):
        """Hold the button from the start through each point of the path, a frame apart."""
        self.hover(start)
        self.aim(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=1)
        for point in path:
            self.hover(point, held=True)
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(path[-1]), button=1)

    def scroll(self, lines, point):
        self.hover(point)
        self.send(pygame.MOUSEWHEEL, x=0, y=-round(lines), precise_x=0, precise_y=-lines)

    def key(self, name, mod=0):
        if name in ("return", "enter", "space"):
            self.aim(FOCUS)
        self.strike(name, mod)

    def strike(self, name, mod=0):
        """A key at once, with no look at what has the focus."""
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod)
        self.send(pygame.KEYUP, key=pygame.key.key_code(name), mod=mod)

    def push(self, name, pad=0):
        """A gamepad's button at once."""
        self.send(pygame.CONTROLLERBUTTONDOWN, button=PAD_BUTTONS[name], instance_id=pad)
        self.send(pygame.CONTROLLERBUTTONUP, button=PAD_BUTTONS[name], instance_id=pad)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def command(self, command):
        if self.device == "gamepad":
            if command is Command.CONFIRM:
                self.aim(FOCUS)
            self.push(DEFAULT_BUTTONS[command])
        else:
            self.key(DEFAULT_KEYS[command])

    def target(self, id):
        target = self.app.scene.target(id)
        assert target, f"no {id!r} among {[each.id for each in self.app.scene.targets]}"
        return target

    def spot_of(self, id):
        """Where to click for a target, once it has been scrolled into view."""
        self._scroll_to(id)
        return self.target(id).box.centre

    def press(self, id):
        """Click where the target is drawn, or walk to it with the arrows and confirm."""
        if self.device == "mouse":
            self.click(self.spot_of(id))
            return
        if self.app.pointer is not None:
            self.command(Command.NEXT)
        for _ in range(80):
            if self.app.scene.focused.id == id:
                self.command(Command.CONFIRM)
                return
            self.command(self._first_arrow_towards(self.target(id)))
        raise AssertionError(f"the arrows never reach {id!r}")

    def play(self, action):
        """Press whatever it takes to play this action, and agree to any question."""
        board = self.app.scene
        before = len(board.match.steps)
        for _ in range(8):
            self.press(board.view.next_target(action))
            if isinstance(self.app.scene, Question):
                self.press(("answer", len(self.app.scene.answers) - 1))
            if len(board.match.steps) > before:
                assert board.match.steps[before].action == action
                return
        raise AssertionError(f"could not play {action}: {self.app.message}")

    def await_turn(self, unless=lambda: False):
        """Until a person must choose, or the board has given way to another scene."""
        board = self.app.scene

        def there():
            return self.app.scene is not board or board.deciding or unless()

        for _ in range(MOST_HOLDS):
            self.wait_until(lambda: there() or self._held(board))
            if there():
                return
            self.press(board.view.first_target())
        raise AssertionError(f"stuck: pressing {board.view.first_target()!r} never brings a turn")

    def finish_game(self, pick=next_action):
        """Play every person's seat to the ceremony. `pick` chooses an action for a match."""
        self.await_turn()
        while isinstance(self.app.scene, BoardScene):
            self.play(pick(self.app.scene.match))
            if isinstance(self.app.scene, BoardScene):
                self.look()
                self.await_turn()
        assert isinstance(self.app.scene, ScoringScene)
        self.wait_until(lambda: self.app.scene.announced)
        self.look()
        return self.app.scene.match

    @staticmethod
    def _held(board):
        return board.view.holding and not board.timeline.busy

    def _scroll_to(self, id):
        for _ in range(200):
            target = self.target(id)
            if target.scroller is None or target.scroller.box.contains(target.box.centre):
                return
            self.scroll(-1 if target.box.centre[1] < target.scroller.box.y else 1, target.scroller.box.centre)

    def _first_arrow_towards(self, goal):
        targets, start = self.app.scene.targets, self.app.scene.focused
        seen, queue = {start}, deque([(start, None)])
        while queue:
            here, first = queue.popleft()
            if here is goal:
                return first
            for command, heading in HEADINGS.items():
                if isinstance(here, Slider) and heading[0]:  # These arrows move its knob.
                    continue
                if (there := focus.toward(targets, here, heading)) and there not in seen:
                    seen.add(there)
                    queue.append((there, first or command))
        raise AssertionError(f"no arrows lead from {start.id!r} to {goal.id!r}")
