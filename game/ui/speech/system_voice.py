"""The player's screen reader, or else the system's voice. A thread talks to it, so it can hold nothing up."""

import ctypes
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING

from game.language import current_language

if TYPE_CHECKING:
    from prism import Backend, Context

BYTES_A_SECOND = 16
"""A usual pace. Counted in UTF-8, it suits Chinese too."""
SLOWEST = 3
"""How many times the usual time a backend is believed when it says that it is still speaking."""
PATIENCE = 30.0
"""Seconds after which a backend that has not answered counts as having failed."""
POLL = 0.1
STOP = ""
VOICE_TAGS = {"en": ("en-us",), "zh-Hant": ("zh-tw", "cmn")}
"""The voices to look for first, where a language's own code would find an unusual one or none."""


@cache
def _context() -> "Context":
    """It must outlive its backends."""
    from prism import Context

    return Context()


def best_backend() -> "Backend":
    return _context().create_best()


class SystemVoice:
    def __init__(self, open_backend: Callable[[], "Backend"] = best_backend) -> None:
        self._open_backend = open_backend
        self._backend: Backend | None = None
        self._language = ""
        self._orders: SimpleQueue[str] = SimpleQueue()
        self._usual_end = self._latest_end = 0.0
        self._speaking: bool | None = None
        """None if the backend cannot tell, as most screen readers cannot."""
        self._broken = False
        self._asked_at: float | None = None
        """When the order that is being carried out was taken."""
        threading.Thread(target=self._serve, name="voice", daemon=True).start()

    @property
    def failed(self) -> bool:
        asked_at = self._asked_at
        return self._broken or (asked_at is not None and monotonic() - asked_at > PATIENCE)

    @property
    def busy(self) -> bool:
        if self.failed or monotonic() >= self._latest_end:
            return False
        if self._speaking is None:
            return monotonic() < self._usual_end
        return not self._orders.empty() or self._asked_at is not None or self._speaking

    def say(self, text: str) -> None:
        if not self.busy:
            self._usual_end = self._latest_end = monotonic()
        seconds = 0.3 + len(text.encode(errors="replace")) / BYTES_A_SECOND
        self._usual_end += seconds
        self._latest_end += seconds * SLOWEST
        self._orders.put(text)

    def stop(self) -> None:
        self._usual_end = self._latest_end = 0.0
        with suppress(Empty):
            while True:
                self._orders.get_nowait()
        self._orders.put(STOP)

    def _serve(self) -> None:
        while True:
            try:
                order = self._orders.get(timeout=POLL if self._speaking else None)
            except Empty:
                self._speaking = self._still_speaking()
                continue
            self._asked_at = monotonic()
            if order != STOP:
                # The second try is with another backend, for a screen reader that has been closed.
                self._broken = not (self._speak(order) or self._speak(order))
            elif self._backend:
                with suppress(Exception):  # Some refuse when they are silent already.
                    _silence(self._backend)
            self._asked_at = None

    def _speak(self, text: str) -> bool:
        try:
            if self._backend is None:
                self._backend, self._language = self._open_backend(), ""
            if self._language != (language := current_language().code):
                self._language = language
                with suppress(Exception):  # A screen reader keeps the voice that its user chose.
                    _choose_voice(self._backend, language)
            self._backend.output("".join(filter(str.isprintable, text)) or " ")
        except Exception:  # noqa: BLE001 - whatever is wrong with the system's voice, the game goes on
            self._backend = None
            return False
        # It may not have begun yet, so it is first asked after a moment.
        self._speaking = None if self._still_speaking() is None else True
        return True

    def _still_speaking(self) -> bool | None:
        with suppress(Exception):
            return self._backend.speaking if self._backend else None
        return None


def _silence(backend: "Backend") -> None:
    """Prism stops only Speech Dispatcher's present message, and the others in its queue would go on."""
    if backend.name != "Speech Dispatcher":
        backend.stop()
        return
    library = ctypes.CDLL("libspeechd.so.2")
    library.spd_open.restype = ctypes.c_void_p
    if connection := ctypes.c_void_p(library.spd_open(b"harvest-table", None, None, 0)):
        library.spd_cancel_all(connection)
        library.spd_close(connection)


def _choose_voice(backend: "Backend", language: str) -> None:
    """The voice in use stays if it speaks the language, or if none does."""
    tags = [backend.get_voice_language(number).lower() for number in range(backend.voices_count)]
    family = language.lower().partition("-")[0]
    if not tags[backend.voice].startswith(family):
        for wanted in (*VOICE_TAGS.get(language, ()), language.lower(), family):
            if found := [number for number, tag in enumerate(tags) if f"{tag}-".startswith(f"{wanted}-")]:
                backend.voice = found[0]
                return
