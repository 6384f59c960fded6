"""Opening the window, or drawing a board without one."""

import os
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.assets.pack import Pack
from game.errors import BadInputError
from game.match.match import Match
from game.match.record import Record
from game.scenes import doors
from game.scenes.menu import MenuScene
from game.scenes.play import start_game
from game.scenes.table.board import BoardScene
from game.ui.app import App
from game.ui.intents import Command, Intent
from game.ui.settings import Settings, load_settings
from game.words import system

HELP_PAGES = {Command.RULES: doors.rules, Command.CONTROLS: doors.controls}


def open_app(pack: Pack, record: Record | None, *, blocking: bool = False) -> App:
    """The menu, or a game with the menu behind it."""
    settings, notice = load_settings()
    app = App(pack, settings, blocking=blocking)
    app.anywhere.append(partial(_open_help, app))
    app.push(MenuScene(app))
    if record:
        start_game(app, record)
    if notice:
        app.say(notice)
    return app


def open_window(pack: Pack, record: Record | None) -> None:
    _open_display()
    app = open_app(pack, record)
    try:
        app.run()
    finally:
        app.close()


def screenshot(pack: Pack, record: Record, out: Path, step: int | None, size: tuple[int, int]) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    app = App(pack, Settings(window_size=size, reduced_motion=True), blocking=True)
    try:
        app.push(BoardScene(app, Match(replace(record, actions=record.actions[:step]))))
        app.draw(0)
        with out.open("wb") as file:
            pygame.image.save(app.window.surface, file, "png")
    except OSError as error:
        raise BadInputError(f"{out}: {error.strerror}") from error
    finally:
        app.close()


def _open_help(app: App, intent: Intent) -> bool:
    """The rules and the keys open over any scene, and their key closes them again."""
    if not isinstance(intent, Command) or intent not in HELP_PAGES:
        return False
    if app.scene.closed_by is intent:
        app.scene.back()
    elif any(target.shortcut is intent for target in app.scene.targets):
        return False
    else:
        HELP_PAGES[intent](app)
    return True


def _open_display() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInputError(system.no_display(str(error))) from error
    # With no desktop to be found, SDL falls back to a window that nobody can see.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInputError(system.no_display("no desktop was found"))
