"""What a game of Harvest Hoppers is played on: the town, the Reputation Track and the abilities."""

from collections import Counter
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

from game.rules.hexes import Hex, notation
from game.rules.interface import Setup, UnplayableSetupError

if TYPE_CHECKING:
    from game.rules.hoppers.state import HoppersState

PLAYER_COUNTS = range(2, 7)
DAYS = 3
FULL_BASKET = 6

# Far beyond any table. They keep a damaged record from asking for a town that cannot be drawn.
MOST_SPACES = 400
MOST_NEIGHBORHOODS = 50
FARTHEST_COORDINATE = 100
MOST_POINTS = 9999


class Kind(StrEnum):
    BAKERY = "bakery"
    CAFE = "cafe"
    DINER = "diner"
    GROCER = "grocer"
    TEAHOUSE = "teahouse"
    TWO_STAR = "two_star"
    THREE_STAR = "three_star"
    FARM = "farm"

    @property
    def stars(self) -> int:
        """How many other deliveries its neighborhood needs today before it takes one."""
        return _STARS.get(self, 0)


_STARS = {Kind.TWO_STAR: 2, Kind.THREE_STAR: 3}
ESTABLISHMENTS: tuple[Kind, ...] = tuple(kind for kind in Kind if kind is not Kind.FARM)
"""The columns of the Reputation Track, left to right."""
SHOPS = tuple(kind for kind in ESTABLISHMENTS if not kind.stars)


class Space(Struct, frozen=True):
    hex: Hex
    kind: Kind
    neighborhood: int


class AbilitySpec(Struct, frozen=True):
    """An ability as a record holds it."""

    id: str
    numbers: dict[str, int] = {}


class HoppersSetup(Setup, frozen=True, omit_defaults=True):
    town: tuple[Space, ...]
    tracks: dict[Kind, tuple[int, ...]]
    """Reputation after 0, 1, 2... deliveries to a kind. The last value holds for any more."""
    abilities: tuple[AbilitySpec, ...] = ()
    """By seat; empty in the base game."""

    def start(self) -> "HoppersState":
        from game.rules.hoppers.state import HoppersState  # which is built from this module's types

        if self.players not in PLAYER_COUNTS:
            raise UnplayableSetupError(f"Harvest Hoppers takes 2 to 6 players, not {self.players}")
        if len(self.abilities) not in (0, self.players):
            raise UnplayableSetupError(f"{len(self.abilities)} abilities for {self.players} players")
        _check_town(self.town, self.players)
        check_tracks(self.tracks)
        return HoppersState(self)


def _check_town(town: tuple[Space, ...], players: int) -> None:
    if len(town) > MOST_SPACES:
        raise UnplayableSetupError(f"the town has {len(town)} spaces, and {MOST_SPACES} is the most")
    for place, count in Counter(space.hex for space in town).items():
        if count > 1:
            raise UnplayableSetupError(f"the town has {count} spaces at {notation(place)}")
        if max(abs(place[0]), abs(place[1])) > FARTHEST_COORDINATE:
            raise UnplayableSetupError(f"the space at {notation(place)} is too far from the pond")
    for space in town:
        if not 0 <= space.neighborhood < MOST_NEIGHBORHOODS:
            raise UnplayableSetupError(
                f"the space at {notation(space.hex)} is in neighborhood {space.neighborhood}, "
                f"but they count from 0 to {MOST_NEIGHBORHOODS - 1}"
            )
    farms = sum(space.kind == Kind.FARM for space in town)
    if farms < players:
        raise UnplayableSetupError(f"{players} players need a Farm each, and the town has {farms}")


def check_tracks(tracks: dict[Kind, tuple[int, ...]]) -> None:
    if Kind.FARM in tracks:
        raise UnplayableSetupError("there is a track for farm, but Farms take no deliveries")
    for kind in ESTABLISHMENTS:
        track = tracks.get(kind)
        if not track:
            raise UnplayableSetupError(f"there is no track for {kind}")
        if track[0] != 0:
            raise UnplayableSetupError(f"the track for {kind} must start with 0, for no deliveries")
        if any(abs(points) > MOST_POINTS for points in track):
            raise UnplayableSetupError(f"the track for {kind} goes beyond {MOST_POINTS} points")
