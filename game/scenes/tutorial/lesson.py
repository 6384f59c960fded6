"""A tutorial is a row of small tasks on the real table, each judged by what comes of it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from game.language import Message
from game.match.record import Record
from game.match.step import Step
from game.rules.interface import Event, State

LEARNER = 0
"""The seat of the person who is taught."""

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)


class Verdict(NamedTuple):
    right: bool
    words: str


def right(words: str) -> Verdict:
    return Verdict(True, words)


def wrong(words: str) -> Verdict:
    return Verdict(False, words)


@dataclass(frozen=True)
class Outcome(Generic[S]):
    """How far a try at a task has got."""

    before: S
    now: S
    steps: tuple[Step, ...] = ()

    def events(self, kind: type[E], seat: int = LEARNER) -> list[E]:
        """Those that happened to this seat."""
        return [
            event
            for step in self.steps
            for event in step.events
            if isinstance(event, kind) and getattr(event, "seat", seat) == seat
        ]


class Task(NamedTuple):
    idea: Message
    goal: Message
    judge: Callable[[Outcome[Any]], Verdict | None]
    """Asked after every step. None lets the try go on."""
    position: Record | None = None
    """Without one, it goes on from wherever the task before was solved."""
    others: str = ""
    """The rivals' moves and the dice. Whoever is next plays the first of these that is left and legal."""
    look: Hashable = None
    """The id of the target that the idea is about."""
    teaches: tuple[str, ...] = ()
    """The ids of the notes on rules that would only repeat it."""


class Chapter(NamedTuple):
    """One idea."""

    id: int
    """Settings remember it, so it never changes. The first chapter has 0."""
    title: Message
    picture: str
    tasks: Sequence[Task]
    """The first has a position."""


class Lesson(NamedTuple):
    game: str
    coach: str
    """A picture."""
    chapters: Sequence[Chapter]
    """The last one wins its game."""


def after(position: Record, moves: str) -> Record:
    return replace(position, actions=[*position.actions, *moves_in(moves)])


def moves_in(script: str) -> list[str]:
    """A script is in a record's notation, with semicolons between."""
    return [move.strip() for move in script.split(";") if move.strip()]
