"""What a game brings to the table scene, and what it may ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import NamedTuple

from game.bots.interface import Hint
from game.match.step import Step
from game.rules.interface import CHANCE, Action, Event, State
from game.scenes.table.commentary import Commentary
from game.scenes.table.host import Heading, Host
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.motion import Script
from game.ui.widgets import Widget

UNASKED_PAUSE = 0.4
"""Seconds before a step that nobody at the table chose, so that it can be followed."""


class Advice(NamedTuple):
    """A hint as it is shown."""

    reason: str
    plan: tuple[Hashable, ...] = ()
    """The ids of the targets that it leads over, which get the numbers 1, 2 and so on."""


class Places(NamedTuple):
    """Where a view leaves room for what every table has."""

    menu: Box
    """For the log, the rules and the pause, side by side."""
    tools: Box
    """For undo, redo and the hint, or a lesson's or a replay's buttons. At least 220 by 44."""
    drawer: Box
    """What the log covers while it is open."""


class TableView(ABC):
    """Shows what the events have shown so far, and turns presses into actions. It works out no rule."""

    music: str

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.host.seen.seats]

    @abstractmethod
    def show(self, state: State) -> None:
        """Jump to a position. It comes after every step too, when the scripts have already led there."""

    @abstractmethod
    def script(self, event: Event) -> Script:
        """Act out an event, and bring what is shown up to date with it."""

    @abstractmethod
    def places(self, area: Box) -> Places: ...

    @abstractmethod
    def widgets(self, canvas: Canvas, area: Box) -> Iterable[Widget]:
        """Built afresh after each beat, each press and each resize.

        The backdrop fills the canvas. All else stays in `area`, under which a lesson or a replay has a strip.
        """

    @abstractmethod
    def heading(self) -> Heading: ...

    @abstractmethod
    def log_line(self, event: Event) -> str | None: ...

    @abstractmethod
    def advice(self, hint: Hint) -> Advice:
        """For the position after the last step that was played, from what the watching seat may see."""

    @abstractmethod
    def next_target(self, action: Action) -> Hashable:
        """The id of the target to press next on the way to playing this legal action."""

    @cached_property
    def commentary(self) -> Commentary:
        """The table in words. It is asked for only while the voice is on."""
        return Commentary(self.host)

    def pause_before(self, step: Step) -> float:
        unasked = step.player != CHANCE and (step.forced or self.host.seen.seats[step.player].bot)
        return UNASKED_PAUSE if unasked else 0

    def first_target(self) -> Hashable:
        """Where the focus starts when a person is to decide."""
        return None

    def plays_itself(self, action: Action) -> bool:
        """Whether a person's only legal action is played without asking."""
        return True

    @property
    def holding(self) -> bool:
        """Whether the game stands still until a person presses `first_target`, as before a throw."""
        return False

    @property
    def moving(self) -> bool:
        """Whether the view moves by itself, as in a zoom, and needs the full frame rate."""
        return False

    def update(self, seconds: float) -> None:  # noqa: B027 - most movement is on the timeline
        """Called in every frame."""

    def intercept(self, intent: Intent) -> bool:
        """Use an intent before the scene does, as for a drag or to put down what was picked up."""
        return False

    def assets_changed(self) -> None:  # noqa: B027 - most views hold nothing that a pack can change
        """The pack was saved to, or another was chosen."""
