"""Looping one piece of music, from a private copy of its file.

A copy leaves the original free to be saved over. One in memory would not do: SDL's thread would need the
interpreter's lock to read it, so the music would stutter in a long frame.
"""

import tempfile
from contextlib import suppress
from pathlib import Path

import pygame

FADE_IN_MS = 900


class MusicStream:
    def __init__(self) -> None:
        self._playing: bytes | None = None
        self._copies: list[Path] = []

    def loop(self, content: bytes) -> None:
        """Raises `pygame.error` or `OSError`, and then the music before plays on."""
        if content == self._playing:
            return
        try:
            with tempfile.NamedTemporaryFile(prefix="harvest-table-music-", delete=False) as copy:
                self._copies.append(Path(copy.name))
                copy.write(content)
            pygame.mixer.music.load(copy.name)
        finally:
            self._delete_copies()
        pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)
        self._playing = content

    def stop(self) -> None:
        pygame.mixer.music.unload()
        self._playing = None
        self._delete_copies()

    def _delete_copies(self) -> None:
        for copy in self._copies[:]:
            with suppress(OSError):  # Windows refuses while it plays.
                copy.unlink(missing_ok=True)
                self._copies.remove(copy)
