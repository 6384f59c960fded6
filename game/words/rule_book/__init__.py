"""The rule book's sentences: those of its frame here, and each game's in a module of its own."""

from typing import NamedTuple

HOUSE_RULE = "House rule"


class Passage(NamedTuple):
    title: str
    text: str
    house: bool = False
    """The printed rules leave this open, and the choice is ours."""


def numbers_unreadable(cause: str) -> Passage:
    return Passage("These numbers cannot be shown", cause)
