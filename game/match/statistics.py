"""What a game's history adds up to, for the ceremony."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.language import Message, tr, tr_count
from game.match.awards import Feat
from game.rules.interface import Event, State


class Row(NamedTuple):
    """A line of a table, with a figure for each seat."""

    label: str
    by_seat: list[int]
    picture: str | None = None


class ScorePoint(NamedTuple):
    step: int
    """How many steps had been played."""
    scores: list[int]


class Mark(NamedTuple):
    """A label on the axis of time, such as the start of a round."""

    step: int
    label: str


class DiceBar(NamedTuple):
    value: int
    rolled: int
    expected: float


class DiceChart(NamedTuple):
    title: str
    bars: list[DiceBar]
    note: str = ""


class Statistics:
    """An accumulator, which is told each step in turn. By itself it follows only the scores.

    A game lists its `tallies`, and overrides `count` to add to them.
    """

    tallies: Sequence[Message] = ()
    personal_bests: Sequence[Message] = ()
    """Those of the tallies that keep the most in any one step, instead of the sum."""

    def __init__(self, opening: State) -> None:
        self.steps = 0
        self.points = [ScorePoint(0, opening.scores())]
        """The opening, each change of a score, and the end."""
        self.marks: list[Mark] = []
        self.players = opening.players
        self.history: list[Event] = []
        self.honour = ""
        """A few words on the winner, for the podium."""
        self._totals = {tally: [0] * opening.players for tally in self.tallies}
        self._in_step: Counter[tuple[Message, int]] = Counter()

    def count(self, event: Event) -> None:
        """Call `add` or `mark` for whatever this event is worth."""

    def dice_charts(self) -> list[DiceChart]:
        return []

    def feats(self) -> list[Feat]:
        """What there are awards for, the finest first."""
        changes = [(before.scores, after.scores) for before, after in pairwise(self.points)]
        leaps = [
            max((new[seat] - old[seat] for old, new in changes), default=0) for seat in range(self.players)
        ]
        return [
            Feat(
                tr("Big Leap"),
                "ui/icons/sparkle",
                leaps,
                lambda n: tr_count("Scored {count} point at once.", "Scored {count} points at once.", n),
            )
        ]

    def add(self, tally: Message, seat: int, amount: int = 1) -> None:
        self._in_step[tally, seat] += amount

    def mark(self, label: str) -> None:
        self.marks.append(Mark(self.steps, label))

    def after_step(self, events: Iterable[Event], state: State) -> None:
        self.steps += 1
        if state.scores() != self.points[-1].scores or state.player is None:
            self.points.append(ScorePoint(self.steps, state.scores()))
        for event in events:
            self.history.append(event)
            self.count(event)
        for (tally, seat), amount in self._in_step.items():
            so_far = self._totals[tally][seat]
            self._totals[tally][seat] = (
                max(so_far, amount) if tally in self.personal_bests else so_far + amount
            )
        self._in_step.clear()

    def rows(self) -> list[Row]:
        """The tallies in which somebody has more than nothing, or all of them if nobody has."""
        rows = [Row(tally(), by_seat) for tally, by_seat in self._totals.items()]
        return [row for row in rows if any(row.by_seat)] or rows


def dice_chart(title: str, rolled: Counter[int], odds: Mapping[int, int], note: str = "") -> list[DiceChart]:
    """What was rolled beside what the odds expect. No chart, if nothing was rolled."""
    per_chance = rolled.total() / sum(odds.values())
    bars = [DiceBar(value, rolled[value], chances * per_chance) for value, chances in odds.items()]
    return [DiceChart(title, bars, note)] if any(bar.rolled for bar in bars) else []
