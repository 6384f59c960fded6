"""What an effect is: a recipe, a loudness and a number of takes."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.random import Generator

from tools.sound.foley import air, knock
from tools.sound.signals import Signal, mix

# Loudness in LUFS. The more often a sound is heard, the further back it sits.
TICK, TOUCH, ACTION, OCCASION = -34, -25, -20, -17
# How far each take is tuned from the first, for sounds that have no note.
TAKE_TUNING = (1, 1.07, 0.94)


@dataclass(frozen=True)
class Take:
    index: int
    random: Generator

    def hertz(self, first_take: float) -> float:
        return first_take * TAKE_TUNING[self.index]

    def pick(self, *tunes: str) -> str:
        return tunes[self.index]


Recipe = Callable[[Take], Signal]


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    loudness: int
    takes: int

    def file_names(self) -> list[str]:
        name = self.recipe.__name__
        return [name] if self.takes == 1 else [f"{name}_{number + 1}" for number in range(self.takes)]


def effect(loudness: int, takes: int = 1) -> Callable[[Recipe], Effect]:
    return lambda recipe: Effect(recipe, loudness, takes)


def pat(take: Take) -> Signal:
    """Card laid on a table."""
    return mix((0, 1, air(take.random, [1500, 600], 0.06, rise=0.08)), (0, 0.6, knock(take.hertz(220), 0.06)))
