"""All that drawing needs, and what it has already made: pictures, type, colours and their caches."""

from collections.abc import Callable, Hashable

import pygame

from game.assets.pack import Pack
from game.assets.sprites import Picture, Sprites
from game.assets.theme import Theme, load_theme
from game.errors import BadInputError
from game.ui.compositor import Stamp
from game.ui.surfaces import Size, SurfaceStore
from game.ui.text import Typesetter

LEAST_STORE_BYTES = 48 * 1024 * 1024
WINDOWFULS_STORED = 8


class Palette:
    def __init__(self, pack: Pack, *, blocking: bool = False) -> None:
        """With `blocking`, every picture is ready when asked for, however long it takes."""
        self.theme_problem: str | None = None
        self.theme, self.typesetter = self._type_and_colours(pack) or _theme_of(Pack())
        self.sprites = Sprites(pack, blocking=blocking)
        self.text_scale = 1.0
        self.cut_short: set[str] = set()
        """Texts that did not fit their boxes."""
        self._store = SurfaceStore(LEAST_STORE_BYTES)
        self._outgoing: SurfaceStore | None = None
        """Keeps the sprites from before a reload alive, until those that did not change are taken over."""
        self._memos: dict[Hashable, list[Stamp]] = {}
        self._older_memos: dict[Hashable, list[Stamp]] = {}
        self._provisional: set[Hashable] = set()
        self._gaps = 0

    @property
    def complete(self) -> bool:
        """Whether every picture that was asked for has arrived."""
        return not self._provisional

    def begin_frame(self, *, unseen: bool = False) -> None:
        self.sprites.begin_frame(unseen=unseen)
        if self._memos and self.complete:
            self._outgoing = None
        if self._provisional and not self.sprites.working:
            for key in self._provisional:
                self._store.discard(key)
                self._memos.pop(key, None)
            self._provisional.clear()
        # Only what was drawn lately is worth keeping, and memos hold their surfaces alive.
        self._older_memos, self._memos = self._memos, {}

    def forget(self, window: Size | None = None) -> None:
        """Drop everything drawn so far, as after a resize."""
        self._store.clear()
        self._memos.clear()
        self._older_memos.clear()
        self._provisional.clear()
        self.sprites.abandon_jobs()
        self.typesetter.forget_sizes()
        if window:
            self._store.capacity = max(LEAST_STORE_BYTES, WINDOWFULS_STORED * window[0] * window[1] * 4)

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
            if surface := self.sprites.load(picture, size):
                return surface
            self._gaps += 1
            return self.sprites.stand_in(picture, size) or pygame.Surface(size, pygame.SRCALPHA)

        return self.surface((picture, size), load)

    def surface(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Made once for each key; or again later, if a stand-in went into it."""
        surface = self._store.get(key)
        if surface is None:
            gaps = self._gaps
            surface = make()
            self._store.put(key, surface)
            if self._gaps != gaps:
                self._provisional.add(key)
        elif self._provisional and key in self._provisional:
            self._gaps += 1
        return surface

    def stamps(self, key: Hashable, make: Callable[[], list[Stamp]]) -> list[Stamp]:
        """Like `surface`, for a run of stamps that is drawn frame after frame."""
        stamps = self._memos.get(key) or self._older_memos.get(key)
        if stamps is None:
            gaps = self._gaps
            stamps = make()
            if self._gaps != gaps:
                self._provisional.add(key)
        elif self._provisional and key in self._provisional:
            self._gaps += 1
        self._memos[key] = stamps
        return stamps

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
