"""Watches the top scene and says what changes in it, and answers the keys that ask for words."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.language import tr
from game.ui.box import Point
from game.ui.intents import HEADINGS, Command, Intent, Key, PadButton, Press
from game.ui.scene import Scene
from game.ui.speech.page import lines_of, text_at
from game.ui.speech.wording import sentences
from game.ui.widgets import Announcement, Target, Widget

if TYPE_CHECKING:
    from game.ui.app import App

REST = 0.6
"""Seconds for which the pointer stays on a thing before it is read."""
TREMBLE = 6
ASKING_FOR_FOCUS = {*HEADINGS, Command.NEXT, Command.PREVIOUS, Command.INSPECT}
LINE_STEPS = {Command.NEXT_LINE: 1, Command.PREVIOUS_LINE: -1}


@dataclass
class Heard:
    """What has been said of one scene, and so is not said again on the way back from a dialog."""

    announcements: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    line: int | None = -1
    """The last one read by key. None for that of the focus."""


class Reader:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._heard: WeakKeyDictionary[Scene, Heard] = WeakKeyDictionary()
        self._scene: Scene | None = None
        self._widgets: list[Widget] | None = None
        self._focus: Hashable = None
        self._said: tuple[str, str, str] | None = None
        """The focus's name, state and words, once they have been said."""
        self._resting_at: Point = -1, -1
        self._rested: float | None = None
        """None once what lies there has been read."""
        self._pointed_words = ""
        self._reading_pointed = False
        self._acted: Intent | None = None
        """What the player has done since the focus was last looked at."""
        self._unread = False
        """Whether the player has done something since the scene's text was last looked at."""

    def start_afresh(self) -> None:
        self._heard.clear()
        self._scene = None

    def take(self, intent: Intent) -> bool:
        """Every intent that counts passes here first, and interrupts. True if it was for the voice alone."""
        voice, scene = self._app.voice, self._app.scene
        if not isinstance(intent, Command | Press | Key | PadButton):
            return False
        voice.stop()
        self._reading_pointed = False
        if isinstance(intent, Command) and self._answer(scene, intent):
            return True
        self._acted, self._unread = intent, True
        return False

    def update(self, seconds: float) -> None:
        app, scene = self._app, self._app.scene
        heard, widgets = self._heard.setdefault(scene, Heard()), scene.widgets
        if scene is not self._scene:
            self._scene, self._focus, self._said, self._widgets = scene, None, None, None
            self._acted, self._unread = None, True
            if app.voice.full:
                app.pointer = None
            if app.voice.full or not scene.covers:
                app.voice.say(scene.title)
        if self._acted:  # The answer to a key comes first. On arrival, the focus comes last.
            self._follow_focus(scene)
        if widgets is not self._widgets:
            self._widgets = widgets
            self._announce([widget.text for widget in widgets if isinstance(widget, Announcement)], heard)
        if self._unread and app.voice.full and scene.reads_itself and scene.awaits_player:
            self._unread = False
            self._read_new_text(scene, heard)
        if app.pointer is None:
            self._follow_focus(scene)
        else:
            self._follow_pointer(scene, app.pointer, seconds)

    def _answer(self, scene: Scene, command: Command) -> bool:
        voice = self._app.voice
        if answer := scene.questions().get(command):
            voice.say(answer())
        elif command is Command.REPEAT:
            voice.repeat()
        elif command is Command.READ_SCREEN:
            for text in scene.title, *(line.text for line in lines_of(scene)):
                voice.say(text)
        elif command in LINE_STEPS:
            self._read_line(scene, LINE_STEPS[command])
        else:
            return False
        return True

    def _announce(self, texts: list[str], heard: Heard) -> None:
        for text in dict.fromkeys(texts):
            if text not in heard.announcements:
                self._reading_pointed = False
                self._app.voice.say(text)
        heard.announcements = texts

    def _read_new_text(self, scene: Scene, heard: Heard) -> None:
        """A list of things to choose from is left for Tab to go through."""
        lists = {target.scroller for target in scene.targets} - {None}
        lines = enumerate(lines_of(scene))
        texts = {n: line.text for n, line in lines if not line.target and line.widget.scroller not in lists}
        announced = " ".join(" ".join(heard.announcements).split())
        if new := [n for n, text in texts.items() if text not in heard.texts]:
            heard.line = new[0] - 1
            self._app.voice.say(sentences(dict.fromkeys(texts[n] for n in new if texts[n] not in announced)))
        heard.texts = list(texts.values())

    def _read_line(self, scene: Scene, step: int) -> None:
        """The focus comes along, so that Enter presses what was just read."""
        if not (lines := lines_of(scene)):
            return
        heard = self._heard.setdefault(scene, Heard())
        if heard.line is None:
            heard.line = next((n for n, line in enumerate(lines) if line.target is scene.focused), -1)
        heard.line = (max(heard.line, 0) + step if step < 0 else heard.line + step) % len(lines)
        self._app.voice.say(lines[heard.line].text)
        if target := lines[heard.line].target:
            self._app.pointer = None
            scene.move_to(target)
            self._focus, self._said = target.id, _state_of(scene, target)

    def _follow_focus(self, scene: Scene) -> None:
        voice, target, acted = self._app.voice, scene.focused, self._acted
        asked = isinstance(acted, Command) and acted in ASKING_FOR_FOCUS
        if not (asked or scene.awaits_player):
            return
        before = self._said if target and target.id == self._focus else None
        self._acted, self._focus = None, target and target.id
        if target is None or (before and acted is None):
            return
        name, state, words = self._said = _state_of(scene, target)
        if asked:
            self._heard[scene].line = None
        if before and words and before[0] == name and before[1] != state:
            voice.say(state or tr("not selected"))
        elif asked or (voice.full and (before or ())[:2] != (name, state)):
            voice.say(words)
        elif words and voice.full and voice.stopped and acted is Command.CONFIRM:
            voice.say(name)  # Silence would seem like a lost key.

    def _follow_pointer(self, scene: Scene, point: Point, seconds: float) -> None:
        """What is pointed at waits behind an instruction, but cuts short the last thing pointed at."""
        voice = self._app.voice
        if math.dist(point, self._resting_at) > TREMBLE:
            self._resting_at, self._rested = point, 0.0
        if self._rested is None or not scene.awaits_player:
            return
        self._rested += seconds
        if self._rested >= REST and (self._reading_pointed or not voice.busy):
            self._rested, target = None, scene.focused
            words = scene.words_for(target) if target else text_at(scene, point)
            if target:
                self._focus, self._said = target.id, _state_of(scene, target)
            if words and words != self._pointed_words:
                voice.say(words, interrupt=True)
                self._reading_pointed = True
            self._pointed_words = words


def _state_of(scene: Scene, target: Target) -> tuple[str, str, str]:
    return target.spoken_name, target.spoken_state, scene.words_for(target)
