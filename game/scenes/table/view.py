"""What a game brings to the table scene, and what it may ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

from game.bots.interface import Hint
from game.match.match import Match
from game.rules.interface import Action, Event, State
from game.scenes.table.frame import Frame
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.motion import Script
from game.ui.widgets import Widget


class Host(Protocol):
    app: App
    match: Match
    clock: float
    focus: Hashable

    @property
    def focused_id(self) -> Hashable: ...

    @property
    def deciding(self) -> bool:
        """Whether the table is at rest and waits for a person."""

    def objection(self, action: Action) -> str | None:
        """The sentence that says why a person cannot play this now, if there is a reason."""

    def attempt(self, action: Action) -> None:
        """Play a person's action, or say the objection."""

    def pointed_at(self) -> Hashable:
        """The id of the target that has an arrow over it."""

    def refresh(self) -> None: ...


class Heading(NamedTuple):
    """The bar across the top: how far the game is, and who must do what."""

    status: str
    icon: str
    seat: int | None
    title: str
    detail: str = ""


class TableView(ABC):
    """Shows what the events have shown so far, and turns presses into actions. It works out no rule."""

    music: str

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.host.match.seats]

    @abstractmethod
    def show(self, state: State) -> None:
        """Jump to a position. It comes after every step too, when the scripts have already led there."""

    @abstractmethod
    def script(self, event: Event) -> Script:
        """Act out an event, and bring what is shown up to date with it."""

    @abstractmethod
    def widgets(self, canvas: Canvas, frame: Frame) -> Iterable[Widget]:
        """Built afresh after each beat, each press and each resize."""

    @abstractmethod
    def heading(self) -> Heading: ...

    @abstractmethod
    def log_line(self, event: Event) -> str | None: ...

    @abstractmethod
    def hint_sentence(self, hint: Hint) -> str: ...

    @abstractmethod
    def next_target(self, action: Action) -> Hashable:
        """The id of the target to press next on the way to playing this legal action."""

    def first_target(self) -> Hashable:
        """Where the focus starts when a person is to decide."""
        return None

    def plays_itself(self, action: Action) -> bool:
        """Whether a person's only legal action is played without asking."""
        return True

    @property
    def holding(self) -> bool:
        """Whether a die or a draw must wait for a person to press something."""
        return False

    def intercept(self, intent: Intent) -> bool:
        """Use an intent before the scene does, as for a drag or to put down what was picked up."""
        return False

    def assets_changed(self) -> None:  # noqa: B027 - most views hold nothing that a pack can change
        """The pack was saved to, or another was chosen."""
