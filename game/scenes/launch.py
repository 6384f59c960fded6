"""Opening the window, with the keys and drops that work over any scene."""

import os
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame

from game.assets.pack import FONT_SUFFIXES, PICTURE_SUFFIXES, SOUND_SUFFIXES, Pack
from game.errors import BadInputError
from game.language import tr
from game.match.record import Record
from game.scenes import on_demand
from game.scenes.crash import guarded
from game.scenes.menu import MenuScene
from game.scenes.overlays.speech import offer_speech, start_speech
from game.scenes.studio.choosing import choose_pack, compare, remember_pack
from game.scenes.studio.live import LivePack
from game.studio.remembered_pack import remembered_pack
from game.ui.app import App
from game.ui.intents import Command, Dropped, Intent
from game.ui.settings import load_settings
from game.ui.system_language import system_language

HELP_PAGES = {Command.RULES: on_demand.rules, Command.CONTROLS: on_demand.controls}
WAYLAND_VARIABLES = ("XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET")


def open_app(
    pack: Pack,
    game: Record | Path | None,
    *,
    blocking: bool = False,
    speech: str | None = None,
    language: str | None = None,
) -> App:
    """The menu, or a game with the menu behind it. The default pack gives way to a remembered one."""
    settings, notice = load_settings()
    if pack.own is None and settings.pack:
        pack, trouble = remembered_pack(settings)
        notice = notice or trouble
    app = App(pack, settings, blocking=blocking)
    app.use_language(language or settings.language or system_language(pack))
    start_speech(app, speech)
    app.anywhere += [partial(take, app) for take in (_open_help, _use_studio_key, _take_dropped)]
    app.push(MenuScene(app))
    if settings.pack != (str(pack.source) if pack.source else None):
        remember_pack(app)
    if game:
        on_demand.play(app, game)
    if notice:
        app.say(notice)
    return app


def open_window(
    pack: Pack, game: Record | Path | None, speech: str | None = None, language: str | None = None
) -> None:
    _open_display()

    def run() -> None:
        with closing(open_app(pack, game, speech=speech, language=language)) as app, closing(LivePack(app)):
            app.frame(0)
            if speech is None and not app.voice.on:
                offer_speech(app)
            app.run()

    guarded(run)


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


def _use_studio_key(app: App, intent: Intent) -> bool:
    if intent is Command.COMPARE:
        compare(app)
    elif intent is Command.NOTE:
        on_demand.note(app)
    elif intent is Command.CANDIDATES:
        on_demand.candidates(app)
    else:
        return False
    return True


def _take_dropped(app: App, intent: Intent) -> bool:
    """A saved game, notes or a pack, over any scene. A single picture or sound is for the gallery."""
    if not isinstance(intent, Dropped):
        return False
    path = intent.path
    if path.suffix.lower() == ".json":
        on_demand.dropped_save(app, path)
    elif path.suffix.lower() in (*PICTURE_SUFFIXES, *SOUND_SUFFIXES, *FONT_SUFFIXES):
        on_demand.dropped_asset(app, intent)
    elif not on_demand.dropped_notes(app, path):
        choose_pack(app, path)
    return True


def _open_display() -> None:
    if sys.platform == "linux" and os.environ.keys().isdisjoint(WAYLAND_VARIABLES):
        # Asked for a desktop that it has no way to find, Wayland's library prints a complaint of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInputError(
            tr("Playing needs a display, and none could be opened: {cause}.", cause=error)
        ) from error
    # With no desktop to be found, SDL falls back to a window that nobody can see.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInputError(tr("Playing needs a display, and none could be opened: no desktop was found."))
