"""A cat on the keyboard, and a person who now and then checks that the game can still be played."""

from random import Random

import pygame

from game.match.autoplay import next_action
from game.match.games import GAMES
from game.scenes.menu import MenuScene
from game.scenes.overlays.pause import Pause
from game.scenes.play import PlayScene, start_game
from game.scenes.scoring.scene import ScoringScene
from game.scenes.setup.scene import SetupScene
from game.ui.bindings import BUTTON_NAMES, DEFAULT_KEYS
from game.ui.settings import PACES

SIZES = [(1024, 600), (1024, 600), (1280, 720), (1100, 900), (1600, 640)]
KEYS = [
    *DEFAULT_KEYS.values(),
    *["return", "space", "tab", "up", "down", "left", "right"] * 8,
    "backspace",
    "я",
]
HELD = [pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT, pygame.KMOD_LSHIFT]
FRAMES = [0.03, 0.1, 0.25, 0.25, 0.6, 0.6]
"""Seconds before an input. Some are too short to aim in, and some long enough to end a run of presses."""
DRAWN, FADED = 0.01, 0.05
"""Drawing is most of the cost. So only this share of frames is drawn, and of new scenes waited for."""
LEADING_OUT = "quit", "studio"
MOST_SCENES = 12


class Cat:
    def __init__(self, player, game, seed):
        self.player, self.app, self.game = player, player.app, game
        self.random = Random(seed)
        self.finished = set()
        fade = self.app.screen.fade
        self.app.screen.fade = lambda *how: fade(*how) if self.random.random() < FADED else None
        self._moves = {
            self._click_something_ready: 42,
            self._double_click: 8,
            self._click_anywhere: 10,
            self._drag: 4,
            self._key: 18,
            self._chord: 3,
            self._pad: 5,
            self._tilt: 1,
            self._wait: 5,
            self._scroll: 2,
            self._pinch: 0.5,
            self._type: 1,
            self._resize: 0.07,
            self._change_speed: 0.4,
        }

    def pounce(self):
        """One input, whose events all come in one frame."""
        if isinstance(self.app.scene, MenuScene):
            self._leave_menu()
        self.random.choices(list(self._moves), list(self._moves.values()))[0]()
        self.app.advance(self.random.choice(FRAMES))
        if self.random.random() < (0.4 if self.app.hidden else DRAWN) and not self.app.screen.resizing:
            self.app.draw(0.5)
        if isinstance(self.app.scene, ScoringScene):
            self.finished.add(self.app.scene.match.seed)

    def check_not_stuck(self):
        """From wherever the cat has left things, a person gets to a table and the game goes on."""
        player, app = self.player, self.app
        app.settings.keys, app.settings.buttons = {}, {}
        for axis in range(pygame.CONTROLLER_AXIS_MAX):
            _post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)
        _post(pygame.MOUSEBUTTONUP, pos=(-99, -99), button=1)
        _post(pygame.TEXTEDITING, text="")
        player.wait_until(lambda: not app.screen.resizing)
        for _ in range(2 * MOST_SCENES):
            player.frame(1)
            if isinstance(app.scene, PlayScene) and not app.scene.drawer.open:
                self._see_a_move_made(app.scene)
                return
            if isinstance(app.scene, MenuScene | SetupScene):
                player.press(next(id for id in ("continue", "start", self.game) if app.scene.target(id)))
            elif app.scene.target("leave") and not isinstance(app.scene, Pause):
                player.press("leave")  # Esc only pauses a lesson or a challenge.
            else:
                player.key("escape")
        raise AssertionError(f"stuck in {type(app.scene).__name__}")

    def watch_an_ending(self, record):
        """A person finishes this game, with the cat's settings, and leaves the cat at the ceremony."""
        self.app.unwind()
        start_game(self.app, record)
        board = self.app.scene
        while self.app.scene is board:
            self._see_a_move_made(board)
        if isinstance(self.app.scene, ScoringScene):
            self.finished.add(board.match.seed)

    def _see_a_move_made(self, board):
        player, before = self.player, len(board.match.steps)
        player.key("0")
        player.wait_until(lambda: self.app.scene is not board or not board.view.moving)
        if self.app.scene is not board:
            return  # The game ended meanwhile.
        only_bots = all(seat.bot for seat in board.match.seats)
        player.await_turn(unless=lambda: only_bots and len(board.match.steps) > before)
        if self.app.scene is board and not only_bots:
            player.play(next_action(board.match))

    def _leave_menu(self):
        """A cat would soon quit, change games, or set the Studio to work for minutes."""
        self.app.settings.tables.clear()
        menu = self.app.scene
        out = {*LEADING_OUT, *GAMES} - {self.game}
        others = [target.id for target in menu.targets if not any(word in str(target.id) for word in out)]
        usual = "continue" if menu.target("continue") else self.game
        self.player.frame(1)
        self.player.press(self.random.choice(others) if self.random.random() < 0.15 else usual)

    def _spot(self):
        return self.player.pixel(self.app.window.area.at(self.random.random(), self.random.random()))

    def _ready_spot(self):
        scene = self.app.scene
        if not (ready := [target for target in scene.targets if target.ready]):
            return self._spot()
        # It would hardly ever finish a game if it paused and undid as often as it played.
        rare = [isinstance(scene, PlayScene) and (each.anytime or each.repeats) for each in ready]
        [target] = self.random.choices(ready, [0.03 if seldom else 1 for seldom in rare])
        return self.player.pixel(target.box.centre)

    def _click(self, spot):
        _post(pygame.MOUSEMOTION, pos=spot, buttons=(0, 0, 0))
        _post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
        _post(pygame.MOUSEBUTTONUP, pos=spot, button=1)

    def _click_something_ready(self):
        self._click(self._ready_spot())

    def _double_click(self):
        self._click(spot := self._ready_spot())
        if self.random.random() < 0.8:
            self.player.frame(0.25)
        self._click(spot)

    def _click_anywhere(self):
        self._click(self._spot())

    def _drag(self):
        _post(pygame.MOUSEBUTTONDOWN, pos=self._ready_spot(), button=self.random.choice([1, 1, 1, 3]))
        for end in self._spot(), self._ready_spot():
            _post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0))
        if self.random.random() < 0.8:
            _post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def _key(self, mod=0):
        name = self.random.choice(KEYS)
        if name != "q" or not mod:
            for kind in pygame.KEYDOWN, pygame.KEYUP:
                _post(kind, key=pygame.key.key_code(name), mod=mod, scancode=pygame.KSCAN_Z)

    def _chord(self):
        self._key(sum(self.random.sample(HELD, self.random.randint(1, 2))))

    def _pad(self):
        button, pad = self.random.choice(list(BUTTON_NAMES)), self.random.randrange(2)
        for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
            _post(kind, button=button, instance_id=pad)

    def _tilt(self):
        axis = self.random.randrange(pygame.CONTROLLER_AXIS_MAX)
        _post(
            pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=self.random.choice([-32768, 32767])
        )
        self.player.frame(0.5)
        _post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)

    def _wait(self):
        pass

    def _scroll(self):
        lines = self.random.uniform(-4, 4)
        _post(pygame.MOUSEWHEEL, x=0, y=round(lines), precise_x=self.random.uniform(-1, 1), precise_y=lines)

    def _pinch(self):
        _post(pygame.MULTIGESTURE, num_fingers=2, pinched=self.random.uniform(-0.2, 0.2))

    def _type(self):
        text = self.random.choice(["a", "Ж", "🐸", "\u200b", "兔", "{", "W" * 20])
        _post(self.random.choice([pygame.TEXTINPUT] * 4 + [pygame.TEXTEDITING]), text=text)

    def _resize(self):
        self.app.window.resize(self.random.choice(SIZES))

    def _change_speed(self):
        self.app.settings.speed = self.random.choice(list(PACES))


def _post(kind, **details):
    pygame.event.post(pygame.Event(kind, details))
