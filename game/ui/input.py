"""The way from pygame's events to the top scene."""

from typing import TYPE_CHECKING

import pygame

from game.language import tr
from game.ui.bindings import command_for_button
from game.ui.gamepads import Gamepads
from game.ui.guard import Guard
from game.ui.intents import REPEATING, VIEW_STEPS, Aim, Command, Drag, Hover, Intent, PadButton, Press
from game.ui.keyboard import Keyboard
from game.ui.pointer import Pointer

if TYPE_CHECKING:
    from game.ui.app import App

WASTED_BEFORE_ADVICE = 4


class Input:
    def __init__(self, app: "App") -> None:
        self.gamepads = Gamepads(self._tell_of_gamepads)
        self._app = app
        self._pointer = Pointer(app.window.to_layout, app.window.pointer)
        self._keyboard = Keyboard()
        self._guard = Guard()
        self._window_size = app.window.size

    def begin_frame(self, seconds: float) -> None:
        """These seconds have passed with the last frame on the screen."""
        app = self._app
        self._guard.watch(None if app.hidden else app.scene, seconds)
        self._keyboard.begin_frame()
        app.window.take_text_at(app.scene.text_field)
        if (held := self.gamepads.repeat(seconds)) and self._command_for(held) in REPEATING:
            self._take_button(held, repeated=True)
        if pan := self.gamepads.pan(seconds):
            self.handle(pan)

    def take(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_LCTRL, pygame.K_RCTRL):
            self._app.voice.stop()
        keys, raw = self._app.settings.keys, self._app.scene.raw_keys
        if intent := self._pointer.intent(event) or self._keyboard.intent(event, keys, raw_keys=raw):
            self.handle(intent)
        elif button := self.gamepads.pressed(event):
            self._take_button(button)

    def handle(self, intent: Intent) -> None:
        app = self._app
        if isinstance(intent, Command) and intent in VIEW_STEPS:
            intent = VIEW_STEPS[intent]
        if isinstance(intent, Hover | Aim | Press | Drag):
            app.pointer = intent.point
        elif isinstance(intent, Command) and intent not in (Command.INSPECT, Command.FULLSCREEN):
            app.pointer = None
        if intent is Command.FULLSCREEN:
            app.settings.fullscreen = not app.settings.fullscreen
            app.settings_changed()
        elif app.scenes:
            self._give_to_scene(intent)

    def _give_to_scene(self, intent: Intent) -> None:
        app, scene = self._app, self._app.scene
        if app.window.size != self._window_size:
            self._window_size = app.window.size
            self._guard.window_resized()
        meant = self._guard.admits(intent, scene, hidden=app.hidden)
        if meant and (isinstance(intent, Press) or intent is Command.CONFIRM):
            app.message = None
        if meant and app.voice.on and app.reader.take(intent):
            return
        if meant and any(take(intent) for take in app.anywhere):
            return
        if scene.skipped_by(intent):
            if not app.hidden:
                scene.skip()
        elif meant:
            scene.handle(intent)
        elif self._guard.wasted_presses >= WASTED_BEFORE_ADVICE:
            app.say(tr("Wait a moment, then press just once."))

    def _command_for(self, button: PadButton) -> Command | None:
        return command_for_button(button.name, self._app.settings.buttons)

    def _take_button(self, button: PadButton, *, repeated: bool = False) -> None:
        scene, command = self._app.scene, self._command_for(button)
        seat = scene.seat_to_play
        if scene.raw_buttons:
            if not repeated:
                self.handle(button)
        elif seat and self.gamepads.tied.get(seat.character, button.pad) != button.pad:
            if command is Command.PAUSE and any(target.shortcut is command for target in scene.targets):
                self.handle(command)
            elif command is Command.CONFIRM:
                self._app.refuse(tr("It is {name}’s turn, and this is not their gamepad.", name=seat.name))
        elif command:
            self.handle(command)

    def _tell_of_gamepads(self, news: str) -> None:
        self._app.say(news)
        self._app.refresh()
