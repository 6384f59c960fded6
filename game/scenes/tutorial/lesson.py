"""A tutorial is one game, written down in full, with a coach's words between the moves."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.language import Message
from game.match.record import Record
from game.ui.canvas import Canvas
from game.ui.widgets import Target

LEARNER = 0
"""The seat of the person who is taught."""


class Line(NamedTuple):
    text: Message
    nudge: Message = Message("You may do that in a real game. For now, follow the arrow.")
    """Said to a learner who tries another move that the rules allow."""


class Cue(NamedTuple):
    """The coach's line, and the moves made under it. Unless the learner moves first, it waits for Next."""

    line: Line
    moves: str = ""
    """Everyone's, and the dice and draws, in a record's notation with semicolons between."""
    look: Hashable = None
    """The id of the target that the line is about."""
    any_order: bool = False
    """All the moves are the learner's, and their order makes no difference."""


class Chapter(NamedTuple):
    title: Message
    picture: str
    cues: Sequence[Cue]
    unseen: str = ""
    """Moves that are skipped over before it begins."""


class Lesson(NamedTuple):
    table: Record
    """With its own board and numbers, so that no pack can spoil the moves."""
    coach: str
    """A picture."""
    chapters: Sequence[Chapter]
    draw_own_ring: Callable[[Canvas, Target], bool] = lambda canvas, target: False
    """Rings a target that is not a box, and says whether it did."""

    def record_before(self, number: int) -> Record:
        """The game as it stands when a chapter begins."""
        scripts = []
        for chapter in self.chapters[:number]:
            scripts += [chapter.unseen, *(cue.moves for cue in chapter.cues)]
        return replace(self.table, actions=moves_in(";".join([*scripts, self.chapters[number].unseen])))


def moves_in(script: str) -> list[str]:
    return [move.strip() for move in script.split(";") if move.strip()]
