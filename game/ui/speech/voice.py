"""What the program says aloud, in order."""

from typing import Protocol

from game.ui.settings import SpeechMode


class Speaker(Protocol):
    """Where the words go. No method may block."""

    @property
    def busy(self) -> bool: ...

    def say(self, text: str) -> None: ...

    def stop(self) -> None: ...


class Printer:
    """A line on standard output for each utterance."""

    busy = False

    def say(self, text: str) -> None:
        print(text, flush=True)

    def stop(self) -> None:
        pass


class Voice:
    def __init__(self) -> None:
        self.mode: SpeechMode = "off"
        self.speaker: Speaker = Printer()
        self.recent: list[str] = []
        """What has been said since the player last did something."""

    @property
    def on(self) -> bool:
        return self.mode != "off"

    @property
    def full(self) -> bool:
        return self.mode == "full"

    @property
    def busy(self) -> bool:
        """Whether words are being said, or wait to be. It is never true for ever."""
        return self.on and self.speaker.busy

    def say(self, text: str, *, interrupt: bool = False) -> None:
        """Queue the words. Every key and click interrupts by itself, so few callers need to."""
        if self.on and (text := " ".join(text.split())):
            if interrupt:
                self.stop()
            self.speaker.say(text)

    def stop(self) -> None:
        self.speaker.stop()
