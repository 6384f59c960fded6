"""All that drawing needs, and what it has already made: pictures, type, colours and their caches."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from game.assets.pack import Pack
from game.assets.sprites import Picture, Sprites
from game.assets.theme import Theme, load_theme
from game.errors import BadInputError
from game.ui.compositor import Stamp, paint
from game.ui.memory import Sheets
from game.ui.surfaces import Size, SurfaceStore
from game.ui.text import Typesetter
from game.ui.turns import Turns

LEAST_BYTES, WINDOWFULS = 48 * 1024 * 1024, 8
"""The memory for pictures: the sprites' last versions take their part, and the store has the rest."""
STAMPS_AT_ONCE = 32


class HalfPainted(NamedTuple):
    stamps: list[Stamp]
    surface: pygame.Surface
    done: int


class Palette:
    def __init__(self, pack: Pack, *, blocking: bool = False, disk_cache: bool = True) -> None:
        """With `blocking`, every picture is ready when asked for, however long it takes."""
        self.theme_problem: str | None = None
        self.theme, self.typesetter = self._type_and_colours(pack) or _theme_of(Pack())
        self.sprites = Sprites(pack, blocking=blocking, disk_cache=disk_cache)
        self.sheets = Sheets()
        self.text_scale = 1.0
        self.cut_short: set[str] = set()
        """Texts that did not fit their boxes."""
        self._budget = LEAST_BYTES
        self._store = SurfaceStore(self._budget)
        self._outgoing: SurfaceStore | None = None
        """Keeps the sprites from before a reload alive, until those that did not change are taken over."""
        self._memos: dict[Hashable, list[Stamp]] = {}
        self._older_memos: dict[Hashable, list[Stamp]] = {}
        self._provisional: set[Hashable] = set()
        self._superseded: dict[Hashable, pygame.Surface] = {}
        """Made with stand-ins, and on show until there is time to make them again."""
        self._half_painted: HalfPainted | None = None
        self._gaps = 0
        self._has_blanks = False
        self._turns = Turns()

    @property
    def complete(self) -> bool:
        """Whether every picture that was asked for has arrived."""
        return not (self._provisional or self._turns.interrupted)

    @property
    def presentable(self) -> bool:
        """Whether every picture that has yet to arrive has a stand-in."""
        return not (self._has_blanks or self._turns.interrupted)

    def begin_frame(self, *, unseen: bool = False, spent: float = 0) -> None:
        """An `unseen` frame may end early, with `TurnOver`; the sooner, the more seconds it has `spent`."""
        if self._memos and self.complete:
            self._outgoing = None
            self._superseded.clear()
        if not self.sprites.working or (self._has_blanks and self.sprites.has_stand_ins):
            self._drop_provisional()
        self._turns.begin(spent)
        self.sprites.begin_frame()
        if self.sprites.patient or not unseen:
            self._turns.lift_limit()
        if self.sprites.patient or unseen:
            self._superseded.clear()
        # Only what was drawn lately is worth keeping, and memos hold their surfaces alive.
        self._older_memos, self._memos = self._memos, {}

    def insist(self) -> None:
        """For the rest of this frame, make whatever is asked for."""
        self._turns.lift_limit()
        self.sprites.insist()

    def forget(self, window: Size | None = None) -> None:
        """Drop everything drawn so far, as after a resize."""
        self._store.clear()
        self._memos.clear()
        self._older_memos.clear()
        self._drop_provisional()
        self._superseded.clear()
        self._half_painted = None
        self.sprites.abandon_jobs()
        self.typesetter.forget_sizes()
        if window:
            self._budget = max(LEAST_BYTES, WINDOWFULS * window[0] * window[1] * 4)

    def reload(self, pack: Pack) -> None:
        """Take everything afresh. A broken theme gives way to its last good version, or the default."""
        last_good = (self.theme, self.typesetter) if pack is self.sprites.pack else None
        self.theme, self.typesetter = self._type_and_colours(pack) or last_good or _theme_of(Pack())
        self.sprites.reload(pack)
        if self._outgoing is None:
            self._outgoing, self._store = self._store, SurfaceStore(self._store.capacity)
        self.forget()

    def sprite(self, picture: Picture, size: Size) -> pygame.Surface:
        """The picture, or a stand-in until it is ready."""

        def load() -> pygame.Surface:
            last_versions = self.sprites.last_versions
            if surface := self.sprites.load(picture, size):
                self._store.capacity = max(self._budget - last_versions.bytes_kept, self._budget // 2)
                return surface
            if self.sprites.is_on_its_way(picture, size) and self._turns.limited:
                self._turns.end()
            stand_in = last_versions.stretched(picture, self.blank(size))
            self._gaps += 1
            self._has_blanks |= picture not in last_versions
            return stand_in

        return self.surface((picture, size), load)

    def blank(self, size: Size, *, opaque: bool = False) -> pygame.Surface:
        """A new surface, for what may be as large as the window."""
        if self._turns.limited and self.sheets.is_on_its_way(size):
            self._turns.end()
        return self.sheets.take(size, opaque=opaque)

    def flattened(self, stamps: list[Stamp], size: Size, *, opaque: bool = False) -> pygame.Surface:
        """The stamps on one surface. Painting that the end of a turn cut short goes on where it was."""
        before, self._half_painted = self._half_painted, None
        if before and (before.stamps, before.surface.size) == (stamps, size):
            _, surface, done = before
        else:
            surface, done = self.blank(size, opaque=opaque), 0
        while done < len(stamps):
            paint(surface, stamps[done : done + STAMPS_AT_ONCE])
            done += STAMPS_AT_ONCE
            if done < len(stamps) and self._turns.overdue:
                self._half_painted = HalfPainted(stamps, surface, done)
                self._turns.end()
        return surface

    def surface(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Made once for each key; or again later, if a stand-in went into it."""
        surface = self._store.get(key)
        if surface is None:
            if key in self._superseded and not self._turns.limited:
                return self._sharpened(key, make)
            with self.making(key):
                surface = make()
            self._store.put(key, surface)
            if self._turns.overdue:
                self._turns.end()
        elif self._provisional and key in self._provisional:
            self._gaps += 1
        return surface

    @contextmanager
    def making(self, key: Hashable) -> Iterator[None]:
        """Notes whether a stand-in goes into what is made for this key."""
        gaps = self._gaps
        yield
        if self._gaps != gaps:
            self._provisional.add(key)

    def remember(self, key: Hashable, stamps: list[Stamp]) -> None:
        """Keeps a run of stamps for as long as it is recalled in every frame."""
        self._memos[key] = stamps

    def recall(self, key: Hashable) -> list[Stamp] | None:
        stamps = self._older_memos.get(key)
        if stamps is not None:
            self._memos[key] = stamps
            if self._provisional and key in self._provisional:
                self._gaps += 1
        return stamps

    def _sharpened(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Made again in turns, while the scene goes on moving."""
        self._turns.work_aside(lambda: self.surface(key, make))
        if surface := self._store.get(key):
            return surface
        self._gaps += 1
        return self._superseded[key]

    def _drop_provisional(self) -> None:
        for key in self._provisional:
            if surface := self._store.get(key):
                self._superseded[key] = surface
            self._store.discard(key)
            self._memos.pop(key, None)
        self._provisional.clear()
        self._has_blanks = False

    def _type_and_colours(self, pack: Pack) -> tuple[Theme, Typesetter] | None:
        self.theme_problem = None
        try:
            return _theme_of(pack)
        except BadInputError as error:
            self.theme_problem = str(error)
            return None


def _theme_of(pack: Pack) -> tuple[Theme, Typesetter]:
    theme = load_theme(pack)
    return theme, Typesetter(pack, theme.fonts)
