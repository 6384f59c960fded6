"""The steps of a game, and their notation in a record."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from game.language import tr
from game.rules.bunny.cards import CARD_ID, AnyCard, Card, NewCard
from game.rules.interface import Action, NotationError


class Draw(Action, frozen=True):
    seed: int

    def __str__(self) -> str:
        return f"draw {self.seed}"


class Roll(Action, frozen=True):
    face: int

    def __str__(self) -> str:
        return f"roll {self.face}"


class Place(Action, frozen=True):
    """Put the family's free building on a field."""

    field: int

    def __str__(self) -> str:
        return f"place {self.field}"


class Sow(Action, frozen=True):
    seed: int
    seat: int
    field: int

    def __str__(self) -> str:
        return f"sow {self.seed} {self.seat}.{self.field}"


class MoveBunny(Action, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"bunny {self.number}"


class Harvest(Action, frozen=True):
    together: bool

    def __str__(self) -> str:
        return "harvest together" if self.together else "harvest alone"


class Keep(Action, frozen=True):
    """Keep the two of the Tractor's three dice that make this total."""

    total: int

    def __str__(self) -> str:
        return f"keep {self.total}"


class Partner(Action, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"partner {self.seat}"


class Steal(Action, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"steal {self.seat}"


class Taking(Action, frozen=True):
    """Biscuit's answer before a Greenhouse refills."""


class TakeNone(Taking, frozen=True):
    def __str__(self) -> str:
        return "take none"


class Take(Taking, frozen=True):
    count: int
    seat: int
    field: int

    def __str__(self) -> str:
        return f"take {self.count} {self.seat}.{self.field}"


class Purchase(Action, frozen=True):
    """An answer in the purchase phase."""


class Done(Purchase, frozen=True):
    def __str__(self) -> str:
        return "done"


class Expand(Purchase, frozen=True):
    @property
    def reveals(self) -> bool:
        return True

    def __str__(self) -> str:
        return "expand"


class Buy(Purchase, frozen=True):
    card: AnyCard

    def __str__(self) -> str:
        return f"buy {self.card}"


class Build(Purchase, frozen=True):
    card: AnyCard
    field: int
    payer: int | None = None
    """The other seat that pays one carrot of Chocolate's Market."""

    def __str__(self) -> str:
        return f"build {self.card} {self.field}" + ("" if self.payer is None else f" from {self.payer}")


_NUMBER = "(0|[1-9][0-9]{0,3})"
_CARD = f"({CARD_ID})"
_NOTATION: dict[str, Callable[..., Action]] = {
    f"draw {_NUMBER}": Draw,
    f"sow {_NUMBER} {_NUMBER}[.]{_NUMBER}": Sow,
    f"roll {_NUMBER}": Roll,
    "harvest alone": lambda: Harvest(together=False),
    "harvest together": lambda: Harvest(together=True),
    "done": Done,
    f"build {_CARD} {_NUMBER}": Build,
    f"build {_CARD} {_NUMBER} from {_NUMBER}": Build,
    f"buy {_CARD}": Buy,
    "expand": Expand,
    f"bunny {_NUMBER}": MoveBunny,
    f"keep {_NUMBER}": Keep,
    f"partner {_NUMBER}": Partner,
    f"steal {_NUMBER}": Steal,
    "take none": TakeNone,
    f"take {_NUMBER} {_NUMBER}[.]{_NUMBER}": Take,
    f"place {_NUMBER}": Place,
}


@lru_cache(maxsize=1024)
def parse_action(text: str, new_cards: tuple[NewCard, ...] = ()) -> Action:
    cards = {str(card): card for card in (*Card, *new_cards)}
    for pattern, action in _NOTATION.items():
        if found := re.fullmatch(pattern, text):
            with suppress(KeyError):
                return action(*(int(word) if word.isdigit() else cards[word] for word in found.groups()))
    raise NotationError(tr("{text} is not a Bunny Farm action", text=repr(text)))
