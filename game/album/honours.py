"""What a game gives to the album: its badges, its personal bests, and how strong its named bots are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from game.bots.interface import LADDER, Level
from game.language import Message, tr_count
from game.match.games import GAMES
from game.match.seats import Seat
from game.rules.interface import Event, Setup

E = TypeVar("E", bound=Event)

STRONG_BOTS: tuple[Level, ...] = ("hard", *LADDER[7:])


class Story(NamedTuple):
    """A finished game, or a stretch of one, as it went for one seat."""

    seat: int
    events: Sequence[Event]
    setup: Setup
    seats: Sequence[Seat]
    scores: Sequence[Sequence[int]]
    """After each step of the whole game."""
    won: bool

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def mine(self, kind: type[E]) -> list[E]:
        return [event for event in self.every(kind) if getattr(event, "seat", None) == self.seat]

    def split(self, opener: type[Event]) -> Iterator["Story"]:
        """Into days or turns, each of which begins with such an event."""
        cuts = [at for at, event in enumerate(self.events) if at and isinstance(event, opener)]
        for start, end in zip([0, *cuts], [*cuts, None], strict=True):
            yield self._replace(events=self.events[start:end])

    def leads(self) -> list[int]:
        """Over the best rival, after each step."""
        return [each[self.seat] - max(*each[: self.seat], *each[self.seat + 1 :], 0) for each in self.scores]

    def beat_a_strong_bot(self) -> bool:
        even = not self.setup.head_start_of(self.seat)
        return self.won and even and any(seat.bot in STRONG_BOTS for seat in self.seats)


class Prize(NamedTuple):
    kind: Literal["hat", "bell"]
    """The field of a profile that holds it while it is in use."""
    id: str
    """Its picture is `album/ID`. A bell's sound is `ID`."""
    name: Message

    @property
    def picture(self) -> str:
        return f"album/{self.id}"


class Badge(NamedTuple):
    id: str
    picture: str
    title: Message
    sentence: Message
    """What to do for it."""
    earned: Callable[[Story], object]
    """Its truth is what counts."""
    prize: Prize | None = None


class Best(NamedTuple):
    id: str
    picture: str
    value: Callable[[Story], int]
    """0 if this game sets no record of the kind."""
    words: Callable[[int], str]
    better: Callable[[int, int], int] = max


MOST_POINTS = Best(
    "points",
    "ui/icons/star",
    lambda story: story.scores[-1][story.seat],
    lambda count: tr_count("{count} point", "{count} points", count),
)


class Honours(NamedTuple):
    badges: Sequence[Badge] = ()
    bests: Sequence[Best] = (MOST_POINTS,)
    named_levels: Mapping[Level, float] = {}
    """Where `easy` and its kin stand among the ten levels. A game against any other bot is not rated."""
    rung_share: float = 0.7
    """Of its games, how many a level wins against the one below."""


def honours_of(game: str) -> Honours:
    return GAMES[game].honours or Honours()


def prizes() -> dict[str, Prize]:
    return {each.prize.id: each.prize for game in GAMES for each in honours_of(game).badges if each.prize}
