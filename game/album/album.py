"""The album as the screens read it. It is kept in the cache, so opening it adds nothing up."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct, field

from game import __version__, home
from game.album.entry import Entry, Terms

EDITION = 1
"""Raise it when a badge, a best or a cached structure changes its meaning. Every game is then read again."""
COMPUTER, GUESTS = "the-computer", "the-guests"
"""Rivals without a profile. No profile's id has a hyphen."""


class Duel(Struct):
    """The games in which two sat at one table."""

    games: int = 0
    won: int = 0
    lost: int = 0
    """Those that this rival won."""


class Bests(Struct):
    terms: Terms
    games: int = 0
    values: dict[str, int] = field(default_factory=dict)


class Standing(Struct):
    """One person's record at one game."""

    games: int = 0
    wins: int = 0
    duels: dict[str, Duel] = field(default_factory=dict)
    bests: list[Bests] = field(default_factory=list)
    badges: dict[str, str] = field(default_factory=dict)
    """With the fingerprint of the game that first earned each."""
    level: float | None = None
    """Once there are enough games to tell."""


class Album(Struct):
    standings: dict[str, dict[str, Standing]] = field(default_factory=dict)
    """By game, and then by profile."""
    counts: dict[str, int] = field(default_factory=dict)
    """Of finished games, by game."""
    unreadable: list[str] = field(default_factory=list)
    packed_entries: bytes = msgspec.msgpack.encode([])

    def standing(self, game: str, person: str) -> Standing:
        return self.standings.get(game, {}).get(person) or Standing()

    def entries(self) -> list[Entry]:
        """The latest first. There may be thousands, so only the page that lists them unpacks them."""
        try:
            return msgspec.msgpack.decode(self.packed_entries, type=list[Entry])
        except ValueError:  # A damaged cache, which the next update replaces.
            return []


def cache_path(name: str) -> Path:
    return home.cache_folder() / "album" / f"{name}-{__version__}-{EDITION}.msgpack"


def last_album() -> Album:
    """As it was last put together. It is empty if it never was."""
    with suppress(OSError, ValueError):
        return msgspec.msgpack.decode(cache_path("album").read_bytes(), type=Album)
    return Album()
