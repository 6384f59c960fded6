"""The steps of a game, and their notation."""

import re

from game.language import tr
from game.rules.hexes import Hex, notation
from game.rules.interface import Action, NotationError


class Start(Action, frozen=True):
    to: Hex

    def __str__(self) -> str:
        return f"start {notation(self.to)}"


class Coast(Action, frozen=True):
    to: Hex

    def __str__(self) -> str:
        return f"coast {notation(self.to)}"


class Rush(Action, frozen=True):
    to: Hex

    def __str__(self) -> str:
        return f"rush {notation(self.to)}"


class Deliver(Action, frozen=True):
    def __str__(self) -> str:
        return "deliver"


class Pass(Action, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Rest(Action, frozen=True):
    to: Hex | None = None
    """A Farm, except on the last day."""

    def __str__(self) -> str:
        return "rest" if self.to is None else f"rest {notation(self.to)}"


class Power(Action, frozen=True):
    """Use the courier's ability, aimed at a hex or at nothing."""

    to: Hex | None = None

    def __str__(self) -> str:
        return "power" if self.to is None else f"power {notation(self.to)}"


class Roll(Action, frozen=True):
    """Chance: the face that an ability's die shows."""

    face: int

    def __str__(self) -> str:
        return f"roll {self.face}"


DELIVER = Deliver()
PASS = Pass()
ROLLS = tuple(Roll(face) for face in range(1, 7))

_PLAIN: dict[str, Action] = {str(action): action for action in (DELIVER, PASS, Rest(), Power())}
_AIMED: dict[str, type[Start | Coast | Rush | Rest | Power]] = {
    "start": Start,
    "coast": Coast,
    "rush": Rush,
    "rest": Rest,
    "power": Power,
}
_AIMED_PATTERN = re.compile(r"([a-z]+) (-?[0-9]{1,9}) ?, ?(-?[0-9]{1,9})")
_ROLL_PATTERN = re.compile(r"roll ([0-9]{1,9})")


def parse_action(text: str) -> Action:
    tidy = " ".join(text.lower().split())
    if tidy in _PLAIN:
        return _PLAIN[tidy]
    if (aimed := _AIMED_PATTERN.fullmatch(tidy)) and aimed[1] in _AIMED:
        return _AIMED[aimed[1]]((int(aimed[2]), int(aimed[3])))
    if roll := _ROLL_PATTERN.fullmatch(tidy):
        return Roll(int(roll[1]))
    raise NotationError(tr("{text} is not an action of Harvest Hoppers", text=repr(text)))
