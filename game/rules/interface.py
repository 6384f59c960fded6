"""What both games offer to the match, the bots and the screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, Final, Self

from msgspec import Struct

CHANCE: Final = -1
"""Stands where a seat would, when a die or the deck decides."""


class Action(Struct, frozen=True):
    """One step of a game. `str(action)` is its notation in a record."""

    @property
    def reveals(self) -> bool:
        """Whether playing it turns up something hidden, so that it cannot be taken back."""
        return False


class Event(Struct, frozen=True):
    """One thing that happened, with all that is needed to show it and to tell it."""

    def shown_to(self, seat: int | None) -> Self:
        """Without what this seat may not see. An onlooker, None, sees no secret at all."""
        return self


class Refusal(Enum):
    """Why an action is not allowed. Each game lists its own reasons, and has a sentence for each."""


class IllegalActionError(ValueError):
    def __init__(self, action: Action, refusal: Refusal) -> None:
        super().__init__(f"{action}: {refusal.name}")
        self.action = action
        self.refusal = refusal


class NotationError(ValueError):
    """The text is no action of this game."""


class UnplayableSetupError(ValueError):
    """A game with this set-up could not be played to its end. The message says why."""


class State(ABC):
    """A position. `apply` is the only thing that changes it."""

    __slots__ = ()

    players: int
    player: int | None
    """The seat that decides now, `CHANCE`, or None once the game is over."""
    winner: int | None

    @abstractmethod
    def legal_actions(self) -> Sequence[Action]:
        """The distinct legal actions, or the possible outcomes of chance, in a fixed order."""

    @abstractmethod
    def chance_weights(self) -> Sequence[int]:
        """While chance decides: how likely each of `legal_actions` is."""

    @abstractmethod
    def refusal(self, action: Action) -> Refusal | None:
        """Why this action is not allowed now, if there is a reason."""

    @abstractmethod
    def _perform(self, action: Action) -> list[Event]:
        """Carry out an action that is known to be legal."""

    def apply(self, action: Action) -> list[Event]:
        """Play an action and return what happened. An illegal one changes nothing."""
        if (refusal := self.refusal(action)) is not None:
            raise IllegalActionError(action, refusal)
        return self._perform(action)

    @abstractmethod
    def copy(self) -> Self:
        """An independent position."""

    def seen_by(self, seat: int, pick: Callable[[Sequence[int]], int]) -> Self:
        """A copy in which all that `seat` cannot see is dealt afresh.

        `pick` takes weights and returns an index.
        """
        return self.copy()

    def shown_to(self, seat: int | None) -> Self:
        """A copy for the screen, in which all that `seat` cannot see is blank."""
        return self.copy()

    @abstractmethod
    def scores(self) -> list[int]:
        """The scores so far, by seat."""

    @abstractmethod
    def parse(self, text: str) -> Action:
        """The action that `text` stands for, legal or not. Raises `NotationError`."""

    @abstractmethod
    def trace_details(self) -> dict[str, Any]:
        """This game's own keys in a line of a trace."""


class Setup(Struct, frozen=True):
    """All that a game depends on besides its actions. It is the `setup` of a record."""

    players: int

    def start(self) -> State:
        """The opening position. Raises `UnplayableSetupError`."""
        raise NotImplementedError
