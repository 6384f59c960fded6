"""What a game's view may ask of the table that shows it."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol

from game.album.people import Profile
from game.bots.interface import Hint
from game.match.seat_view import SeatView
from game.rules.interface import Action
from game.ui.app import App


class Heading(NamedTuple):
    """How far the game is, and who must do what."""

    status: str
    icon: str
    seat: int | None
    title: str
    detail: str = ""


class Host(Protocol):
    app: App
    seen: SeatView
    """The match as the watching seat may see it. It runs ahead of what has been acted out."""
    people: Sequence[Profile | None]
    """By seat, for their hats, bells and helps."""
    clock: float
    focus: Hashable
    steps_shown: int
    """How many steps have been acted out to their end."""
    ends_in_ceremony: bool
    """Then the table keeps the result to itself."""
    interactive: bool
    """False in a replay, where nothing waits for a press."""

    @property
    def animating(self) -> bool: ...

    @property
    def hint(self) -> Hint | None: ...

    def heading(self) -> Heading:
        """The view's own, or what a hint or a lesson has put in its place. The view draws this one."""

    def watch(self, seat: int | None) -> None:
        """Show a person's secrets, or nobody's. They are hidden again when another person is to decide."""

    def play_for_me(self, kind: type[Action]) -> None:
        """Let the computer make the person's next moves of this kind. One undo takes them all back."""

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
