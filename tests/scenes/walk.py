"""A walk through every scene, which presses every target once. It knows no layout, and draws nothing."""

from collections import deque
from concurrent.futures import CancelledError
from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from msgspec import structs

from game.assets.fit import Fit, write_fit
from game.language import current_language
from game.match.autoplay import play_to_end
from game.match.games import GAMES
from game.match.match import Match
from game.match.saves import Autosave, save_as
from game.scenes.menu import MenuScene
from game.scenes.play import open_coach, start_game
from game.scenes.studio import desktop, tool_page
from game.scenes.studio.choosing import choose_pack
from game.scenes.studio.fitting import FittingScene
from game.scenes.studio.flipper import flip
from game.scenes.studio.note import take_note
from game.scenes.studio.scene import StudioScene
from game.scenes.studio.side_by_side import SideBySide
from game.scenes.table.scene import TableScene
from game.studio import new_game
from game.studio.job import Job
from game.studio.new_game import deal_seats, new_record
from game.ui.guard import PAUSE
from game.ui.intents import Command
from game.ui.settings import Settings
from tests.coach.games import SHORT, remembered
from tests.scenes.studio.artist import paint


class Stop(NamedTuple):
    """The walk has just come to a scene, or pressed something."""

    start: str
    presses: tuple

    def __str__(self):
        return " > ".join([self.start, *map(str, self.presses)])


class Walk:
    """Iterate over it, and look at `player.app.scene` at each stop.

    `press(target)` may replace the deliberate click by which each target is tried.
    """

    def __init__(self, player, monkeypatch, tmp_path, press=None):
        self.player, self.app = player, player.app
        self._press = press or (lambda target: player.press(target.id))
        self._settings, self._pack = deepcopy(structs.asdict(self.app.settings)), self.app.pack
        self._found, self._language = set(), current_language().code
        # Nothing may leave the program or take long, and the menu must be the same on every visit.
        monkeypatch.setattr(desktop, "_open", lambda path: None)
        monkeypatch.setattr(tool_page, "Job", lambda work: Job(_wait_to_be_stopped))
        monkeypatch.setattr(Path, "home", lambda: tmp_path)
        monkeypatch.setattr(self.app.audio, "play_music", lambda name: None)
        deals = Random(1)
        monkeypatch.setattr(new_game, "SystemRandom", lambda: deals)
        monkeypatch.chdir(tmp_path)
        self._starts = {"menu": lambda: None, **self._tables()}
        for game in SHORT:
            self._starts[f"{game}, coach"] = lambda game=game: open_coach(
                self.app, remembered(game, monkeypatch)
            )
        self._starts |= self._artists_scenes(tmp_path / "artist")
        monkeypatch.setattr(Autosave, "begin_write", lambda autosave, match: None)

    def __iter__(self):
        for start in self._starts:
            self._go_to(stop := Stop(start, ()))
            waiting = deque([(stop, self._untried())])
            yield stop
            while waiting:
                yield from self._try_each(*waiting.popleft(), waiting)

    def _try_each(self, stop, ids, waiting):
        outline = None
        for id in ids:
            if outline != self._outline():
                if not self._go_to(stop):
                    return
                outline, depth = self._outline(), len(self.app.scenes)
            if target := self._find(id):
                self._press(target)
            if target and self.app.scenes:
                self.player.wait()
                waiting.append((further := Stop(stop.start, (*stop.presses, id)), self._untried()))
                yield further
                self.app.unwind(depth)

    def _outline(self):
        """While this stays the same, the walk need not make its way here again."""
        if not self.app.scenes:
            return ()
        scene = self.app.scene
        targets = [(target.id, target.ready) for target in scene.targets]
        return scene, steps_played(scene), self.app.window.size, targets

    def _tables(self):
        """For each game and mode, the first position in which each kind of move is made, and the end."""
        starts = {}
        for id, game in GAMES.items():
            kinds = set()
            for mode in game.modes:
                seats = deal_seats(id, [None] * 3, 2)
                match = play_to_end(Match(new_record(self.app.pack, id, seats, mode, 2)))
                record = match.record()
                for count, step in enumerate([*match.steps, None]):
                    if (kind := type(step and step.action).__name__) not in kinds:
                        kinds.add(kind)
                        position = structs.replace(record, actions=record.actions[:count])
                        starts[f"{id}, {mode}, step {count}"] = partial(start_game, self.app, position)
            for match in Match(record), Match(structs.replace(record, actions=record.actions[:9])):
                Autosave().write(match)
                save_as(match, id)
        # Two people, so that the album has their pages.
        seats = [structs.replace(seat, name=name) for seat, name in zip(record.seats, "AAB", strict=True)]
        Autosave().write(Match(structs.replace(record, seats=seats)))
        return starts

    def _artists_scenes(self, folder):
        """Those that need a pack with candidates, a picture, or a note."""
        app = self.app

        def flipper():
            for name in ("icon/1 a", "icon/2 b", "ui/disc/1 a"):
                paint(folder / f"candidates/{name}.png", (ord(name[-1]), 0, 0))
            choose_pack(app, folder)
            flip(app)

        def side_by_side():
            flipper()
            app.replace(SideBySide(app, app.scene.asset, lambda: None))

        def fitting():
            paint(file := folder / "a card.png", (200, 0, 0))
            write_fit(file, Fit(face=True, strip=2))
            app.push(FittingScene(app, "bunny/cards/church", file))

        def notes():
            take_note(app)
            app.scene.command(Command.PAUSE)
            app.push(studio := StudioScene(app))
            studio.page = studio.pages["notes"]

        return {each.__name__: each for each in (flipper, side_by_side, fitting, notes)}

    def _go_to(self, stop):
        """False if the way has gone, as to a save that was deleted."""
        app = self.app
        app.unwind()
        if not app.scenes:
            app.push(MenuScene(app))
            self.player.send(pygame.KEYUP, key=pygame.K_RETURN, mod=0)  # It may have gone down on Quit.
        if structs.asdict(app.settings) != self._settings:
            app.settings = Settings(**deepcopy(self._settings))
            app.voice.mode = app.settings.speech
            app.settings_changed()
            app.window.resize(app.settings.window_size)
            self.player.frame(PAUSE)  # After a change of size, only a pause ends a run of clicks.
        if current_language().code != self._language:
            app.use_language(self._language)
        if app.chosen_pack is not self._pack:
            app.chosen_pack = self._pack
            app.use_pack(self._pack)
        self._starts[stop.start]()
        self.player.wait(0.1)
        for id in stop.presses:
            if (target := self._find(id)) is None:
                return False
            self.player.press(target.id)
            self.player.wait()
        return True

    def _find(self, id):
        targets = self.app.scene.targets if self.app.scenes else []  # The way may have led through Quit.
        return next((target for target in targets if _lasting(target.id) == id), None)

    def _untried(self):
        scene = self.app.scene
        place = type(scene), scene.match.game if isinstance(scene, TableScene) else None
        keys = dict.fromkeys((place, _lasting(target.id), target.ready) for target in scene.targets)
        ids = [key[1] for key in keys if key not in self._found]
        self._found.update(keys)
        return ids


def steps_played(scene):
    return len(scene.match.steps) if isinstance(scene, TableScene) else 0


def _lasting(id):
    """An id without what differs from visit to visit: a file's name, or a list's address."""
    if isinstance(id, tuple):
        return id[:1] if id[0] in ("scroll", "day", "entry") else tuple(map(_lasting, id))
    if isinstance(id, str) and id.startswith(("art/", "sounds/")):
        return "/".join(id.split("/")[:2])  # One of the gallery's stands for its whole folder.
    return "a file" if isinstance(id, Path) else id


def _wait_to_be_stopped(job):
    job.stopping.wait()
    raise CancelledError
