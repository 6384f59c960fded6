"""What a game teaches the coach, and what the coach finds."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from math import exp
from operator import mul
from random import Random
from typing import Generic, Literal, TypeAlias

from msgspec import Struct

from game.bots.interface import S
from game.rules.interface import Action

Kind: TypeAlias = Literal["best", "miss", "luck"]


class Moment(Struct, frozen=True):
    kind: Kind
    step: int
    """How many steps came before it."""
    end: int
    """How many had been played when it was over."""
    seat: int
    swing: float
    """What it did to that seat's chance: beside the `other` move, or beside average luck."""
    other: Action | None = None
    """The better move that was missed, or the tempting one that a best move passed over."""
    points: float = 0
    """By how much the better of the two moves added to the seat's lead, when both were played on."""


class Review(Struct, frozen=True):
    win_chances: list[list[float]]
    """By position and seat."""
    moments: list[Moment]
    """In the order of play."""


class Coach(ABC, Generic[S]):
    weights: Mapping[str, Sequence[float]]
    """By `table_size`. `tools.coach` fits them."""

    @abstractmethod
    def features(self, state: S) -> list[list[float]]:
        """For each seat of an unfinished game, from nothing but what everybody can see."""

    @abstractmethod
    def candidates(self, state: S, rng: Random) -> list[Action]:
        """A few moves that a player would think of."""

    @abstractmethod
    def quick_move(self, state: S, rng: Random) -> Action:
        """A sound move, for playing on from one that is being tried."""

    @abstractmethod
    def played_out(self, start: S, state: S) -> bool:
        """Whether play has gone far enough to show what a move made at `start` was worth."""

    @abstractmethod
    def move_name(self, state: S, action: Action, names: Sequence[str]) -> str:
        """A short sentence, such as "Rest."."""

    @abstractmethod
    def reason(self, state: S, better: Action, worse: Action, points: int, names: Sequence[str]) -> str:
        """Why one move beats the other. `points` is as in a `Moment`."""

    @abstractmethod
    def luck_story(self, state: S, outcomes: Sequence[Action], seat: int, names: Sequence[str]) -> str:
        """What these outcomes of chance did, which was lucky for `seat`."""

    def spot(self, state: S, action: Action) -> Hashable:
        """The id of the table's target at which a move is made."""
        return None

    def win_chances(self, state: S) -> list[float]:
        if state.player is None:
            return [float(seat == state.winner) for seat in range(state.players)]
        weights = self.weights[table_size(state.players)]
        strengths = [sum(map(mul, weights, row)) for row in self.features(state)]
        strongest = max(strengths)
        shares = [exp(strength - strongest) for strength in strengths]
        return [share / sum(shares) for share in shares]


def table_size(players: int) -> str:
    """A game for two plays differently enough to have weights of its own."""
    return "two" if players == 2 else "more"
