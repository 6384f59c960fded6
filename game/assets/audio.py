"""Playing a pack's effects and music, or nothing at all when there is no audio device."""

import random
from contextlib import suppress
from pathlib import Path

import pygame

from game.assets.music_stream import MusicStream
from game.assets.pack import SOUND_SUFFIXES, Pack, without_take
from game.assets.sound_files import as_plain_wav, decoded, read_sound, unplayable
from game.errors import BadInputError

EFFECTS = "sounds/effects"
CHANNELS = 16
SOFTEST_REPEAT = 0.85
# At instant speed many events land in one frame, and their sounds would add up to a blast.
MAX_COPIES_AT_ONCE = 2


class Audio:
    """Sounds by name. A file that cannot be played is noted in `problems`, with the cause."""

    def __init__(self, pack: Pack) -> None:
        self.problems: dict[Path, str] = {}
        self.has_device = _open_device()
        self._pack = pack
        self._random = random.Random()
        self._effects_volume = 1.0
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._unread: list[str] | None = None
        self._last_take: dict[str, pygame.Sound] = {}
        self._last_good: dict[Path, pygame.Sound] = {}
        self._previewed: pygame.Sound | None = None
        self._music_name: str | None = None
        self._hushed = False
        self._stream = MusicStream()
        self._last_good_music: dict[Path, bytes] = {}

    def play(self, name: str) -> None:
        """Play `sounds/effects/<name>` or one of its numbered takes, a little differently each time."""
        if not self.has_device:
            return
        takes = self._takes_of(name)
        fresh = [take for take in takes if take is not self._last_take.get(name)] or takes
        free = [take for take in fresh if take.get_num_channels() < MAX_COPIES_AT_ONCE]
        if free:
            take = self._last_take[name] = self._random.choice(free)
            take.set_volume(self._effects_volume * self._random.uniform(SOFTEST_REPEAT, 1.0))
            take.play()

    def read_ahead(self) -> None:
        """Decode one more effect. Its first play would else fall in a frame that has most to draw."""
        if self._unread is None:
            names = self._pack.names(EFFECTS, SOUND_SUFFIXES) if self.has_device else []
            self._unread = sorted({without_take(name).removeprefix(f"{EFFECTS}/") for name in names})
        elif self._unread:
            self._takes_of(self._unread.pop())

    def play_music(self, name: str) -> None:
        """Loop `sounds/music/<name>`, fading in, unless it is already playing."""
        if self.has_device and name != self._music_name:
            self._music_name = name
            self._refresh_music()

    def hush(self, hushed: bool) -> None:
        """The music stops, and later starts again. pygame's `unpause` can deadlock as an effect ends."""
        if hushed != self._hushed:
            self._hushed = hushed
            if self._music_name is not None:
                self._refresh_music()

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 (silent) to 1."""
        self._effects_volume = max(0.0, min(effects, 1.0))
        if self.has_device:
            pygame.mixer.music.set_volume(max(0.0, min(music, 1.0)))

    def preview(self, path: Path) -> None:
        """Play this very file once, in place of any earlier preview."""
        if not self.has_device:
            return
        if self._previewed is not None:
            self._previewed.stop()
        self._previewed = self._load(path)
        if self._previewed is not None:
            self._previewed.set_volume(self._effects_volume)
            self._previewed.play()

    def reload(self, pack: Pack) -> None:
        """Read effects afresh when next played. The music restarts only if its file changed."""
        self._pack = pack
        self._takes.clear()
        self._unread = None
        self.problems.clear()
        if self._music_name is not None:
            self._refresh_music()

    def close(self) -> None:
        if self.has_device:
            self._stream.stop()

    def _takes_of(self, name: str) -> list[pygame.Sound]:
        if name not in self._takes:
            self._takes[name] = self._load_takes(name)
        return self._takes[name]

    def _load_takes(self, name: str) -> list[pygame.Sound]:
        """All from one folder, so that a pack's sound is never mixed with the default's takes."""
        for folder in self._pack.folders:
            loaded = [self._load(path) for path in folder.takes(f"{EFFECTS}/{name}")]
            if takes := [take for take in loaded if take is not None]:
                return takes
        return []

    def _load(self, path: Path) -> pygame.Sound | None:
        try:
            self._last_good[path] = decoded(path, read_sound(path))
        except BadInputError as error:
            self.problems[path] = str(error)
        return self._last_good.get(path)

    def _refresh_music(self) -> None:
        versions = self._pack.versions(f"sounds/music/{self._music_name}", SOUND_SUFFIXES)
        for path in () if self._hushed else versions:
            try:
                self._last_good_music[path] = self._looped(path)
            except BadInputError as error:
                self.problems[path] = str(error)
            except (pygame.error, OSError) as error:
                self.problems[path] = unplayable(path, getattr(error, "strerror", error))
            if path in self._last_good_music:
                with suppress(OSError):  # With no room for a copy, which has been noted.
                    self._stream.loop(self._last_good_music[path])
                return
        self._stream.stop()

    def _looped(self, path: Path) -> bytes:
        content = read_sound(path)
        try:
            self._stream.loop(content)
        except pygame.error:
            self._stream.loop(content := as_plain_wav(decoded(path, content)))
        return content


def _open_device() -> bool:
    try:
        pygame.mixer.init()
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True
