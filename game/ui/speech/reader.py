"""Watches the top scene and says what changes in it, and answers the keys that ask for words."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.language import tr
from game.ui.intents import HEADINGS, Command, Intent, Key, PadButton, Press
from game.ui.scene import Scene
from game.ui.speech.page import lines_of
from game.ui.speech.wording import sentences
from game.ui.widgets import Announcement, Target, Widget

if TYPE_CHECKING:
    from game.ui.app import App

REST = 0.6
"""Seconds for which the pointer stays on a thing before it is read."""
STEPS = {*HEADINGS, Command.NEXT, Command.PREVIOUS}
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
        self._rested = 0.0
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
        if not voice.on or not isinstance(intent, Command | Press | Key | PadButton):
            return False
        voice.stop()
        self._reading_pointed = False
        if isinstance(intent, Command) and self._answer(scene, intent):
            return True
        self._acted, self._unread = intent, True
        return False

    def update(self, seconds: float) -> None:
        app, scene = self._app, self._app.scene
        heard = self._heard.setdefault(scene, Heard())
        widgets = scene.widgets
        if scene is not self._scene:
            self._scene, self._focus, self._said = scene, None, None
            self._acted, self._unread = None, True
            if app.voice.full:
                app.pointer = None
                app.voice.say(scene.title)
        if widgets is not self._widgets:
            self._widgets = widgets
            announcements = [widget.text for widget in widgets if isinstance(widget, Announcement)]
            self._say_new(announcements, heard.announcements)
        if self._unread and app.voice.full and scene.reads_itself and scene.awaits_player:
            self._unread = False
            self._read_new_text(scene, heard)
        self._follow_focus(scene, seconds)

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

    def _say_new(self, texts: list[str], before: list[str]) -> None:
        for text in dict.fromkeys(texts):
            if text not in before:
                self._reading_pointed = False
                self._app.voice.say(text)
        before[:] = texts

    def _read_new_text(self, scene: Scene, heard: Heard) -> None:
        lines = lines_of(scene)
        new = [n for n, line in enumerate(lines) if not line.target and line.text not in heard.texts]
        texts = [line.text for line in lines if not line.target]
        announced = " ".join(" ".join(heard.announcements).split())
        if new:
            heard.line = new[0] - 1
            self._app.voice.say(sentences(lines[n].text for n in new if lines[n].text not in announced))
        heard.texts = texts

    def _read_line(self, scene: Scene, step: int) -> None:
        """The focus comes along, so that Enter presses what was just read."""
        if not (lines := lines_of(scene)):
            return
        heard = self._heard.setdefault(scene, Heard())
        if heard.line is None:
            heard.line = next((n for n, line in enumerate(lines) if line.target is scene.focused), -1)
        heard.line = (max(heard.line, 0) + step if step < 0 else heard.line + step) % len(lines)
        text, target = lines[heard.line]
        self._app.voice.say(text)
        if target:
            scene.move_to(target)
            self._focus, self._said = target.id, _state_of(scene, target)

    def _follow_focus(self, scene: Scene, seconds: float) -> None:
        voice, target, acted = self._app.voice, scene.focused, self._acted
        stepped = isinstance(acted, Command) and acted in STEPS
        if not (stepped or scene.awaits_player):
            return
        self._acted, self._rested = None, self._rested + seconds
        if (id := target and target.id) != self._focus:
            self._focus, self._said, self._rested = id, None, 0.0
        if target is None or (self._said and acted is None):
            return
        pointed = self._app.pointer is not None
        if self._said is None and acted is None and (pointed or not voice.full):
            # What is merely pointed at waits its turn behind an instruction.
            if self._rested < REST or (voice.busy and not self._reading_pointed) or not pointed:
                return
            if self._reading_pointed:
                voice.stop()
            self._reading_pointed = True
        before, self._said = self._said, _state_of(scene, target)
        name, state, words = self._said
        if stepped:
            self._heard[scene].line = None
        if before and words and before[0] == name and before[1] != state:
            voice.say(state or tr("not selected"))
        elif stepped or acted is Command.INSPECT or acted is None or (voice.full and before != self._said):
            voice.say(words)


def _state_of(scene: Scene, target: Target) -> tuple[str, str, str]:
    return target.spoken_name, target.spoken_state, scene.words_for(target)
