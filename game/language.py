"""Sentences in the reader's language.

Each sentence is one whole literal with named blanks, so that Babel can collect it and a translator can
reorder it. It is looked up when it is shown, never at import, so the language can change in mid-game.
"""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import NamedTuple

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(sentence: str, /, **blanks: object) -> str:
    return _catalogue.gettext(sentence).format_map(blanks)


def tr_count(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits the count, which also fills the blank `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=count, **blanks)


def tr_as(context: str, sentence: str, /, **blanks: object) -> str:
    """For English words that have several meanings, such as "Rest" or "Back"."""
    return _catalogue.pgettext(context, sentence).format_map(blanks)


def tr_text(text: str) -> str:
    """For words from a pack's file. They have no blanks, so a brace is just a brace."""
    return _catalogue.gettext(text) if text else ""


class Message(NamedTuple):
    """A sentence for a constant or a table. Call it, with its blanks, where it is shown."""

    sentence: str

    def __call__(self, **blanks: object) -> str:
        return _catalogue.gettext(self.sentence).format_map(blanks)


def listed(names: Iterable[str]) -> str:
    """Names as the language lists them: "Ann, Ben and Cy"."""
    *others, last = [*names] or [""]
    return tr("{others} and {last}", others=_with_commas(others), last=last) if others else last


def either(names: Iterable[str]) -> str:
    """Names to choose from: "Ann, Ben or Cy"."""
    *others, last = [*names] or [""]
    return tr("{others} or {last}", others=_with_commas(others), last=last) if others else last


def _with_commas(names: Iterable[str]) -> str:
    return tr_as("between the names of a list", ", ").join(names)
