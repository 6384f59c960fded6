"""Watches the top scene, and says what changes in it."""

from typing import TYPE_CHECKING

from game.ui.intents import Command, Intent
from game.ui.widgets import Announcement

if TYPE_CHECKING:
    from game.ui.app import App


class Reader:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._announced: list[str] = []

    def take(self, intent: Intent) -> bool:
        """Every intent passes here first. True if it was for the voice alone."""
        app = self._app
        if app.voice.on and isinstance(intent, Command) and (answer := app.scene.questions().get(intent)):
            app.voice.say(answer(), interrupt=True)
            return True
        return False

    def update(self, seconds: float) -> None:
        texts = [widget.text for widget in self._app.scene.widgets if isinstance(widget, Announcement)]
        for text in texts:
            if text not in self._announced:
                self._app.voice.say(text)
        self._announced = texts
