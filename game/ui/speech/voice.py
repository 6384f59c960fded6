"""What the program says aloud, in order."""

from collections import deque
from typing import Protocol

from game.ui.settings import SpeechMode

MOST_REPEATED = 40


class Speaker(Protocol):
    """Where the words go. Nothing here may block."""

    @property
    def busy(self) -> bool: ...

    @property
    def failed(self) -> bool: ...

    def say(self, text: str) -> None: ...

    def stop(self) -> None: ...


class Printer:
    """A line on standard output for each utterance."""

    busy = failed = False

    def say(self, text: str) -> None:
        print(text, flush=True)

    def stop(self) -> None:
        pass


class Voice:
    def __init__(self, mode: SpeechMode) -> None:
        self.mode = mode
        self.speaker: Speaker | None = None
        """Unless another is given, the system's is opened when there is first something to say."""
        self._recent: deque[str] = deque(maxlen=MOST_REPEATED)
        self.stopped = False
        """Nothing has been said since the last interruption."""

    @property
    def on(self) -> bool:
        return self.mode != "off"

    @property
    def full(self) -> bool:
        return self.mode == "full"

    @property
    def busy(self) -> bool:
        """Whether words are being said, or wait to be. It is never true for ever."""
        return self.on and self.speaker is not None and self.speaker.busy

    @property
    def failed(self) -> bool:
        return self.speaker is not None and self.speaker.failed

    def say(self, text: str, *, interrupt: bool = False) -> None:
        """Queue the words. Every key and click interrupts by itself, so few callers need to."""
        if not self.on or not (text := " ".join(text.split())):
            return
        if interrupt:
            self.stop()
        if self.stopped:
            self.stopped = False
            self._recent.clear()
        self._recent.append(text)
        self.opened().say(text)

    def stop(self) -> None:
        self.stopped = True
        if self.speaker and self.on:
            self.speaker.stop()

    def repeat(self) -> None:
        """All that was said since the last interruption that led to words."""
        for text in self._recent:
            self.opened().say(text)

    def opened(self) -> Speaker:
        if self.speaker is None:
            from game.ui.speech.system_voice import SystemVoice

            self.speaker = SystemVoice()
        return self.speaker
