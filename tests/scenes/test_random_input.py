"""A cat on the keyboard. `--random-events` sets how long it stays."""

from random import Random

import pygame
import pytest

from game.match.games import GAMES
from game.scenes.menu import MenuScene
from game.scenes.play import PlayScene
from game.scenes.scoring.scene import ScoringScene
from game.scenes.setup.scene import SetupScene
from game.ui.bindings import BUTTON_NAMES, DEFAULT_KEYS
from game.ui.settings import PACES

SIZES = [(1280, 720), (1024, 600), (1100, 900), (1600, 640)]
KEYS = [
    *DEFAULT_KEYS.values(),
    *["return", "space", "tab", "up", "down", "left", "right"] * 6,
    "backspace",
    "a",
]
PATIENCE = 3000
"""A game that takes no step in this many events on its board is stuck."""


class Cat:
    def __init__(self, player, game, seed):
        self.player, self.app, self.game = player, player.app, game
        self.random = Random(seed)
        self.finished = set()

    def pounce(self):
        if isinstance(self.app.scene, MenuScene):
            self._sit_down()
        moves = {
            self._click_something_ready: 46,
            self._click_anywhere: 14,
            self._drag: 3,
            self._key: 20,
            self._pad: 6,
            self._wait: 8,
            self._scroll: 1.5,
            self._type: 1,
            self._resize: 0.1,
            self._change_speed: 0.4,
        }
        self.random.choices(list(moves), list(moves.values()))[0]()
        if self.random.random() < 0.06:
            self.app.draw(0.1)
        if isinstance(self.app.scene, ScoringScene):
            self.finished.add(self.app.scene.match.seed)

    def _sit_down(self):
        """The menu's other doors lead out of the game, and out of the program."""
        self.app.settings.keys.clear()
        self.app.settings.tables.clear()
        self.player.wait(0.4)
        self.player.press("continue" if self.app.scene.target("continue") else self.game)
        if isinstance(self.app.scene, SetupScene):
            self.app.scene.lineup.mode = self.random.choice(GAMES[self.game].modes)

    def _spot(self):
        return self.app.window.area.at(self.random.random(), self.random.random())

    def _click_something_ready(self):
        if ready := [target for target in self.app.scene.targets if target.ready]:
            # It would hardly ever finish a game if it paused and undid as often as it played.
            frame = self.app.scene.frame if isinstance(self.app.scene, PlayScene) else None
            weights = [
                0.05 if frame and any(map(each.box.overlaps, (frame.menu, frame.tools))) else 1
                for each in ready
            ]
            self.player.click(self.random.choices(ready, weights)[0].box.centre)

    def _click_anywhere(self):
        self.player.click(self._spot())

    def _drag(self):
        start = (
            self.random.choice(self.app.scene.targets).box.centre if self.app.scene.targets else self._spot()
        )
        self.player.send(
            pygame.MOUSEBUTTONDOWN, pos=self.player.pixel(start), button=self.random.choice([1, 1, 3])
        )
        self.player.hover(end := self._spot(), held=True)
        if self.random.random() < 0.8:
            self.player.send(pygame.MOUSEBUTTONUP, pos=self.player.pixel(end), button=1)

    def _key(self):
        self.player.key(self.random.choice(KEYS))

    def _pad(self):
        self.player.send(
            pygame.CONTROLLERBUTTONDOWN, button=self.random.choice(list(BUTTON_NAMES)), instance_id=0
        )
        self.player.send(pygame.CONTROLLERBUTTONUP, button=0, instance_id=0)

    def _wait(self):
        self.app.advance(self.random.random() / 4)

    def _scroll(self):
        self.player.send(pygame.MOUSEWHEEL, y=self.random.randint(-4, 4))

    def _type(self):
        self.player.type(self.random.choice(["a", "Ж", "🐸", "\u200b", "兔", "W" * 20]))

    def _resize(self):
        self.app.window.resize(self.random.choice(SIZES))
        self.player.wait()

    def _change_speed(self):
        self.app.settings.speed = self.random.choice(list(PACES))


@pytest.mark.parametrize("game", GAMES)
def test_random_input_raises_nothing_never_sticks_and_finishes_games(sit_down, game, request, monkeypatch):
    player = sit_down(game, [None, "easy"], speed="normal")
    # The screens that the cat may choose are slow to draw, and are tested elsewhere.
    monkeypatch.setattr(player.app.window, "set_fullscreen", lambda fullscreen: None)
    cat, progress, idle = Cat(player, game, seed=1), None, 0
    events = request.config.getoption("--random-events")
    for _ in range(events):
        cat.pounce()
        if isinstance(board := player.app.scene, PlayScene):
            now = id(board.match), len(board.match.steps)
            progress, idle = now, idle + 1 if now == progress else 0
            assert idle < PATIENCE
    print(f"{game}: {len(cat.finished)} games finished in {events} events")
    assert cat.finished
    assert not player.app.problems
