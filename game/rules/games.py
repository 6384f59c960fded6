"""The two games, by the id that records and commands use."""

from msgspec import Struct

from game.rules.bunny.cards import MAX_PLAYERS, MIN_PLAYERS, Family
from game.rules.bunny.setup import BunnySetup
from game.rules.hoppers.couriers import COURIERS, MODES
from game.rules.hoppers.setup import PLAYER_COUNTS, HoppersSetup
from game.rules.interface import Setup

BASE_MODE = "base"


class Game(Struct, frozen=True):
    setup: type[Setup]
    player_counts: range
    characters: tuple[str, ...]
    """The couriers or the families."""
    modes: tuple[str, ...]


GAMES = {
    "hoppers": Game(HoppersSetup, PLAYER_COUNTS, COURIERS, MODES),
    "bunny": Game(BunnySetup, range(MIN_PLAYERS, MAX_PLAYERS + 1), tuple(map(str, Family)), (BASE_MODE,)),
}
