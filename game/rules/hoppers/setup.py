"""What a game of Harvest Hoppers is played on: the town, the Reputation Track and the abilities."""

from collections import Counter
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from game.language import tr
from game.rules.hexes import Hex, notation
from game.rules.interface import Setup, UnplayableSetupError

if TYPE_CHECKING:
    from game.rules.hoppers.state import HoppersState

PLAYER_COUNTS = range(2, 7)
DAYS = 3
DAY_COUNTS = range(1, DAYS + 1)
FULL_BASKET = 6

# Far beyond any table. They keep a damaged record from asking for a town that cannot be drawn.
MOST_SPACES = 400
MOST_NEIGHBORHOODS = 50
FARTHEST_COORDINATE = 100
MOST_POINTS = 9999
LONGEST_TRACK = 100
"""Values in one track. A courier makes about 18 deliveries in a whole game."""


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


class HoppersSetup(Setup, frozen=True):
    FAMILY_OPTIONS: ClassVar[tuple[str, ...]] = ("days", "head_start")

    town: tuple[Space, ...]
    tracks: dict[Kind, tuple[int, ...]]
    """Reputation after 0, 1, 2... deliveries to a kind. The last value holds for any more."""
    abilities: tuple[AbilitySpec, ...] = ()
    """By seat; empty in the base game."""
    days: int = DAYS

    def start(self) -> "HoppersState":
        from game.rules.hoppers.state import HoppersState  # which is built from this module's types

        if self.players not in PLAYER_COUNTS:
            raise UnplayableSetupError(
                tr("Harvest Hoppers takes 2 to 6 players, not {players}", players=self.players)
            )
        if len(self.abilities) not in (0, self.players):
            raise UnplayableSetupError(
                tr("{count} abilities for {players} players", count=len(self.abilities), players=self.players)
            )
        if self.days not in DAY_COUNTS:
            raise UnplayableSetupError(
                tr("the festival lasts 1 to {most} days, not {days}", most=DAYS, days=self.days)
            )
        self._check_head_start()
        _check_town(self.town, self.players)
        check_tracks(self.tracks)
        return HoppersState(self)


def _check_town(town: tuple[Space, ...], players: int) -> None:
    if len(town) > MOST_SPACES:
        raise UnplayableSetupError(
            tr("the town has {count} spaces, and {most} is the most", count=len(town), most=MOST_SPACES)
        )
    for place, count in Counter(space.hex for space in town).items():
        if count > 1:
            raise UnplayableSetupError(
                tr("the town has {count} spaces at {place}", count=count, place=notation(place))
            )
        if max(abs(place[0]), abs(place[1])) > FARTHEST_COORDINATE:
            raise UnplayableSetupError(
                tr("the space at {place} is too far from the pond", place=notation(place))
            )
    for space in town:
        if not 0 <= space.neighborhood < MOST_NEIGHBORHOODS:
            raise UnplayableSetupError(
                tr(
                    "the space at {place} is in neighborhood {number}, but they count from 0 to {last}",
                    place=notation(space.hex),
                    number=space.neighborhood,
                    last=MOST_NEIGHBORHOODS - 1,
                )
            )
    farms = sum(space.kind == Kind.FARM for space in town)
    if farms < players:
        raise UnplayableSetupError(
            tr("{players} players need a Farm each, and the town has {farms}", players=players, farms=farms)
        )


def check_tracks(tracks: dict[Kind, tuple[int, ...]]) -> None:
    if Kind.FARM in tracks:
        raise UnplayableSetupError(tr("there is a track for farm, but Farms take no deliveries"))
    for kind in ESTABLISHMENTS:
        track = tracks.get(kind)
        if not track:
            raise UnplayableSetupError(tr("there is no track for {kind}", kind=kind))
        if len(track) > LONGEST_TRACK:
            raise UnplayableSetupError(
                tr(
                    "the track for {kind} has {count} values, and {most} is the most",
                    kind=kind,
                    count=len(track),
                    most=LONGEST_TRACK,
                )
            )
        if track[0] != 0:
            raise UnplayableSetupError(
                tr("the track for {kind} must start with 0, for no deliveries", kind=kind)
            )
        if any(abs(points) > MOST_POINTS for points in track):
            raise UnplayableSetupError(
                tr("the track for {kind} goes beyond {most} points", kind=kind, most=MOST_POINTS)
            )
