"""One step of a match's history."""

from msgspec import Struct

from game.rules.interface import CHANCE, Action, Event


class Step(Struct, frozen=True):
    player: int
    """A seat, or `CHANCE`."""
    action: Action
    events: list[Event]
    forced: bool = False
    """A seat had no other legal action."""
    follows: bool = False
    """It was played for a person as part of the decision before, and is taken back with that."""

    @property
    def reveals(self) -> bool:
        """It showed something that nobody can unsee: a die, or a card that was hidden."""
        return self.player == CHANCE or self.action.reveals
