"""What each game's computer players offer."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Generic, Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct

from game.rules.interface import Action, State

NamedLevel: TypeAlias = Literal["random", "easy", "normal", "hard"]
NumberedLevel: TypeAlias = Literal[
    "level1", "level2", "level3", "level4", "level5", "level6", "level7", "level8", "level9", "level10"
]
Level: TypeAlias = Literal[NamedLevel, NumberedLevel]
LEVELS: tuple[Level, ...] = get_args(Level)
LADDER: tuple[Level, ...] = get_args(NumberedLevel)
"""The ten levels, weakest first."""

S = TypeVar("S", bound=State)
Bot: TypeAlias = Callable[[S, Random], Action]
"""Chooses for `state.player`. The state is the bot's own copy, with hidden things dealt afresh."""


class Hint(Struct, frozen=True):
    action: Action
    then: Action | None = None
    """What the seat might do in its next turn, if that is part of the advice."""


class Bots(Struct, Generic[S], frozen=True):
    """One game's computer players."""

    by_level: Mapping[Level, Bot[S]]
    hint: Callable[[S, Random], Hint]
