"""What every game offers to the match, the bots and the screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, ClassVar, Final, Self

from msgspec import Struct
from msgspec.structs import fields, force_setattr

from game.language import tr

CHANCE: Final = -1
"""Stands where a seat would, when a die or the deck decides."""
LARGEST_HEAD_START: Final = 99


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
    """A position. Only applying an action changes it."""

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

    def apply_offered(self, action: Action) -> list[Event]:
        """Quicker than `apply`, for an action taken straight from `legal_actions`."""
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

    def trace_details(self) -> dict[str, Any]:
        """This game's own keys in a line of a trace."""
        return {}


class _SharedOptions(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Apart from `Setup` only so that these are passed by keyword, and come last in a record."""

    head_start: tuple[int, ...] = ()
    """By seat, how much of the game's money each begins with beyond the usual. Empty if none has any."""


class Setup(_SharedOptions, frozen=True):
    """All that a game depends on besides its actions. It is the `setup` of a record."""

    FAMILY_OPTIONS: ClassVar[tuple[str, ...]] = ("head_start",)
    """The fields that make a game shorter or kinder. Each is off at its default."""

    players: int

    def __post_init__(self) -> None:
        if not any(self.head_start):
            force_setattr(self, "head_start", ())

    def family_options(self) -> dict[str, Any]:
        """Those that are on, by name."""
        return {
            field.name: getattr(self, field.name)
            for field in fields(self)
            if field.name in self.FAMILY_OPTIONS and getattr(self, field.name) != field.default
        }

    def has_new_content(self) -> bool:
        """Whether it holds something that a pack added to the game."""
        return False

    def head_start_of(self, seat: int) -> int:
        return self.head_start[seat] if self.head_start else 0

    def start(self) -> State:
        """The opening position. Raises `UnplayableSetupError`."""
        raise NotImplementedError

    def _check_head_start(self) -> None:
        if len(self.head_start) not in (0, self.players):
            raise UnplayableSetupError(
                tr(
                    "{players} players need a head start each, even if it is 0, not {count} in all",
                    players=self.players,
                    count=len(self.head_start),
                )
            )
        for amount in self.head_start:
            if not 0 <= amount <= LARGEST_HEAD_START:
                raise UnplayableSetupError(
                    tr(
                        "a head start must be 0 to {most}, not {amount}",
                        most=LARGEST_HEAD_START,
                        amount=amount,
                    )
                )
