"""What each game's computer players offer."""

from collections.abc import Callable, Mapping
from enum import Enum
from random import Random
from typing import Generic, Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct

from game.rules.interface import Action, State

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

S = TypeVar("S", bound=State)
Bot: TypeAlias = Callable[[S, Random], Action]
"""Chooses for `state.player`. The state is the bot's own copy, with hidden things dealt afresh."""


class Motive(Enum):
    """Why a move is advised. Each game lists its own; `game.words` has the sentences."""


class Hint(Struct, frozen=True):
    action: Action
    motive: Motive
    amount: int = 0
    """The figure that the motive's sentence quotes, if it quotes one."""


class Bots(Struct, Generic[S], frozen=True):
    """One game's computer players."""

    by_level: Mapping[Level, Bot[S]]
    hint: Callable[[S, Random], Hint]
