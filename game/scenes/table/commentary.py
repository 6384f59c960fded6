"""A table in words, for a player who listens. Any game has this much, and may bring more of its own."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.language import tr, tr_count
from game.rules.interface import CHANCE, Event
from game.scenes.table.host import Host
from game.ui.intents import Command
from game.ui.speech.wording import sentences
from game.ui.widgets import Target


class Group(NamedTuple):
    """Targets that take one place in the list of moves, until it is opened."""

    name: str
    ids: Sequence[Hashable]


class Step(NamedTuple):
    """Where an arrow key leads on a board."""

    to: Hashable
    words: str
    """Said first: the direction, or what is in the way."""


class Commentary:
    """It reads what the view shows and no more, so it can tell nothing that the seat may not see."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def turn(self) -> int:
        return 0 if self.host.seen.player in (None, CHANCE) else self.host.seen.player or 0

    @property
    def listener(self) -> int:
        """The seat that "my" means: the next person to play, or else whoever does."""
        seats, turn = self.host.seen.seats, self.turn
        return next((seat for seat in (*range(turn, len(seats)), *range(turn)) if not seats[seat].bot), turn)

    def instruction(self) -> tuple[str, str]:
        """Who must do what, and an explanation that need not be heard in every turn."""
        heading = self.host.heading()
        return heading.title, "" if self.host.hint else heading.detail

    def event(self, event: Event, line: str) -> str:
        """`line` is the log's."""
        return line

    def hint(self, reason: str) -> str:
        return reason

    def describe(self, target: Target) -> str | None:
        """None where the target's own name and role say it all."""
        return None

    def moves(self) -> Sequence[Hashable | Group]:
        """The ids of the targets that a person can press next, the best kinds first."""
        return ()

    def explore(self, start: Hashable, arrow: Command) -> Step | None:
        """For a board that is walked space by space. With no `start`, from the player's own piece."""
        return None

    def scores(self) -> list[str]:
        """This and the following answer a key each. Pressing it again gives the list's next answer."""
        return [self.standings(self.host.seen.state_at(self.host.steps_shown).scores())]

    def mine(self) -> list[str]:
        return [self.player(self.listener)]

    def rivals(self) -> list[str]:
        return [self.player(seat) for seat in self.from_listener()[1:]]

    def parts(self) -> list[str]:
        return []

    def shop(self) -> list[str]:
        return []

    def recap(self) -> list[str]:
        """Heard before the log's lines of the last turn."""
        return []

    def player(self, seat: int) -> str:
        return self.score_of(seat, self.host.seen.state_at(self.host.steps_shown).scores()[seat])

    def from_listener(self) -> list[int]:
        count = len(self.host.seen.seats)
        return [(self.listener + step) % count for step in range(count)]

    def standings(self, scores: Sequence[int]) -> str:
        ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
        return sentences(self.score_of(seat, scores[seat]) for seat in ranked)

    def score_of(self, seat: int, score: int) -> str:
        name = self.host.seen.seats[seat].name
        return tr_count("{name} has {count} point.", "{name} has {count} points.", score, name=name)


def grouped(name: str, ids: Sequence[Hashable], *, over: int = 1) -> list[Hashable | Group]:
    """As one entry, if there are more than so many."""
    return [Group(name, tuple(ids))] if len(ids) > over else [*ids]


def labelled(label: str, words: str) -> str:
    return tr("{label}: {words}", label=label, words=words)
