"""Plays the real window beside a twin that runs from the source with no display.

Both get the same clicks. The twin knows where things are; the real one must keep up with it, in its
autosave and on the screen.
"""

import math
import subprocess
import time
from collections.abc import Hashable
from pathlib import Path
from typing import TypeAlias

import pygame
from PIL import Image, ImageChops

from game.match.autoplay import next_action
from game.match.record import Record, RecordError, read_record
from game.scenes.table.board import BoardScene
from game.ui.app import App
from game.ui.box import Point
from game.ui.dialog import Question
from game.ui.guard import PAUSE, REACTION, SAME_SPOT
from game.ui.intents import Aim, Hover, Press
from tools.packaging.desktop import Desktop, PlaytestError, wait_for

Pixel: TypeAlias = tuple[int, int]

FRAME = 1 / 30
MARGIN = 0.1
"""Seconds beyond what the game asks of a deliberate press."""
MOST_FRAMES, MOST_PRESSES = 20_000, 8
NOWHERE = 1, 1
"""A click here only skips what is being acted out."""
SAME_SHADE = 24
BLUR = 6
"""Pixels. Each system sets letters a little differently."""
ALIKE = 0.9
"""The share of pixels that must be of the same shade."""


class Twins:
    def __init__(self, app: App, desktop: Desktop, process: subprocess.Popen[bytes], saves: Path) -> None:
        self.app = app
        self.clicks = 0
        self._last_click: Pixel = NOWHERE
        self._desktop = desktop
        self._process = process
        self._saves = saves
        wait_for("the window", lambda: self._alive() and desktop.find_window(), pause=0.2)

    def press(self, id: Hashable) -> None:
        """As a deliberate person does, since the game ignores a press that nobody could have aimed."""
        target = self.app.scene.target(id)
        if target is None:
            raise PlaytestError(f"{type(self.app.scene).__name__} has no {id!r} to press")
        spot = self._pixel(target.box.centre)
        around = target.box.inset(-3)
        area = (*self._pixel(around.at(0, 0)), *self._pixel(around.at(1, 1)))

        def pointed_at() -> bool:
            # The real one may still be laying itself out, and only a moving pointer moves the focus.
            self._hover((spot[0] + 1, spot[1]))
            self._hover(spot)
            return self._alike(area)

        wait_for(f"{id!r} to appear", pointed_at)
        again = math.dist(spot, self._last_click) <= 2 * SAME_SPOT * self.app.window.scale
        time.sleep((PAUSE if again else REACTION) + MARGIN)
        self.app.advance(PAUSE + MARGIN)
        self._click(spot)

    def look_alike(self, what: str) -> Image.Image:
        """Waits until the real window shows what the twin does, and returns its picture."""

        def alike() -> bool:
            self._desktop.find_window()  # It may be on its way to being maximised.
            self.app.window.resize(self._desktop.window_size)
            self._hover(NOWHERE)
            self.app.advance(1)
            return self._alike((0, 0, *self._desktop.window_size))

        wait_for(f"{what} to appear", alike, pause=0.3)
        return self._desktop.picture()

    def confirm_until_saved(self) -> None:
        """The real one has dealt a game that the twin cannot know, so Enter takes whatever has the focus."""

        def saved_or_confirm() -> Record | None:
            self._desktop.key("Return")
            return self._saved() if self._alive() else None

        wait_for("the first autosave", saved_or_confirm, pause=PAUSE + 2 * MARGIN)

    def play(self, moves: int) -> None:
        """This many of the person's moves, or fewer if the game ends."""
        board = self.app.scene
        assert isinstance(board, BoardScene)
        for _ in range(moves):
            if not self._await_turn(board):
                return
            self._move(board)
        self._await_turn(board)

    def _move(self, board: BoardScene) -> None:
        action = next_action(board.match)
        before = len(board.match.steps)
        for _ in range(MOST_PRESSES):
            self.press(board.view.next_target(action))
            if isinstance(question := self.app.scene, Question):
                self.press(("answer", len(question.answers) - 1))
            if len(board.match.steps) > before:
                return
        raise PlaytestError(f"no clicks play {action}: {self.app.message}")

    def _await_turn(self, board: BoardScene) -> bool:
        """Lets bots and dice play. False once the game is over."""
        for _ in range(MOST_FRAMES):
            self.app.advance(FRAME)
            over = self.app.scene is not board
            if over or board.deciding or (board.view.holding and not board.timeline.busy):
                self._await_autosave(board.match.record().actions)
                self._click(NOWHERE)
                if over or board.deciding:
                    return not over
                self.press(board.view.first_target())
        raise PlaytestError("the turn never comes back")

    def _await_autosave(self, actions: list[str]) -> None:
        def caught_up() -> bool:
            saved = record.actions if self._alive() and (record := self._saved()) else []
            if saved != actions[: len(saved)]:
                raise PlaytestError(f"it played {saved[-5:]}, and the source {actions[: len(saved)][-5:]}")
            return saved == actions

        wait_for(f"the autosave to reach action {len(actions)}, {actions[-1:]}", caught_up)

    def _saved(self) -> Record | None:
        try:
            return next(map(read_record, self._saves.glob("*/*.json")), None)
        except RecordError:  # It is being moved to the finished games.
            return None

    def _alike(self, area: tuple[int, int, int, int]) -> bool:
        self.app.message = None  # The real one's goes by the clock.
        self.app.draw(1)
        surface = self.app.window.surface
        expected = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).crop(area)
        seen = self._desktop.picture().crop(area)
        shades = ImageChops.difference(seen.reduce(BLUR), expected.reduce(BLUR)).convert("L").histogram()
        return self._alive() and sum(shades[:SAME_SHADE]) >= ALIKE * sum(shades)

    def _pixel(self, point: Point) -> Pixel:
        return round(point[0] * self.app.window.scale), round(point[1] * self.app.window.scale)

    def _hover(self, spot: Pixel) -> None:
        self._desktop.hover(*spot)
        self.app.input.handle(Hover(self.app.window.to_layout(spot)))
        self.app.advance(FRAME)

    def _click(self, spot: Pixel) -> None:
        self._desktop.click(*spot)
        self.clicks += 1
        self._last_click = spot
        for intent in Hover, Aim, Press:
            self.app.input.handle(intent(self.app.window.to_layout(spot)))

    def _alive(self) -> bool:
        if self._process.poll() is not None:
            raise PlaytestError(f"the program ended with {self._process.returncode}")
        return True
