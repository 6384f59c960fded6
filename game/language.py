"""Sentences in the reader's language.

Each sentence is one whole literal with named blanks, so that a tool can collect it and a translator can
reorder it. It is looked up when it is shown, never at import, so the language can change in mid-game.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from string import Formatter
from typing import NamedTuple

from game.renaming import Renaming, article

ENGLISH = "en"
ENGLISH_PLURAL = "n != 1"
_NUMBER_FORM = re.compile(r":\d*[,.]")


class Translations(NamedTuple):
    sentences: dict[str, str]
    plurals: dict[str, list[str]]
    plural_rule: str = ENGLISH_PLURAL
    """The number of the form that suits a count `n`, in the notation of .po files."""


class Language(NamedTuple):
    code: str = ENGLISH
    translations: tuple[Translations, ...] = ()
    """A pack's own, then the default's. A sentence that neither has stays in English."""
    renaming: Renaming | None = None


_language = Language()
_for_a_moment: ContextVar[Language | None] = ContextVar("language", default=None)


def use_language(language: Language) -> None:
    global _language
    _language = language


def current_language() -> Language:
    return _for_a_moment.get() or _language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Another language for a moment, in this thread alone."""
    token = _for_a_moment.set(language)
    try:
        yield
    finally:
        _for_a_moment.reset(token)


def context_key(context: str | None, sentence: str) -> str:
    return f"{context}\x04{sentence}" if context else sentence


def tr(sentence: str, /, **blanks: object) -> str:
    return _filled(sentence, _translated(sentence), blanks)


def tr_count(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits the count, which also fills the blank `{count}`."""
    form = _plural(context_key(one, many), count) or (one if count == 1 else many)
    return _filled(one, form, {**blanks, "count": count})


def tr_as(context: str, sentence: str, /, **blanks: object) -> str:
    """For English words that have several meanings, such as "Rest" or "Back"."""
    key = context_key(context, sentence)
    return _filled(key, _translated(sentence, key), blanks)


def tr_text(text: str) -> str:
    """For words from a pack's file. They have no blanks, so a brace is just a brace."""
    return _renamed(text, _translated(text), has_blanks=False)


class Message(NamedTuple):
    """A sentence for a constant or a table. Call it, with its blanks, where it is shown."""

    sentence: str
    renamable: bool = True
    """A pack's names stay out of a credit, or where an old name means something else."""

    def __call__(self, **blanks: object) -> str:
        sentence = _translated(self.sentence)
        return _filled(self.sentence, sentence, blanks) if self.renamable else sentence.format_map(blanks)


def listed(names: Iterable[str]) -> str:
    """Names as the language lists them: "Ann, Ben and Cy"."""
    *others, last = [*names] or [""]
    return tr("{others} and {last}", others=with_commas(others), last=last) if others else last


def either(names: Iterable[str]) -> str:
    """Names to choose from: "Ann, Ben or Cy"."""
    *others, last = [*names] or [""]
    return tr("{others} or {last}", others=with_commas(others), last=last) if others else last


def with_commas(names: Iterable[str]) -> str:
    return tr_as("between the names of a list", ", ").join(names)


def number_text(number: float, form: str) -> str:
    """A number in a form such as `,` or `.1f`, with the language's own marks for thousands and decimals."""
    # Translators: Change only the two marks.
    marks = re.fullmatch(r"1(\D?)234(\D)5", tr_as("how a number is written", "1,234.5"))
    text = format(number, form)
    return text.translate({ord(","): marks[1], ord("."): marks[2]}) if marks else text


def _filled(key: str, sentence: str, blanks: dict[str, object]) -> str:
    sentence = _renamed(key, sentence, has_blanks=True)
    if " a {" in sentence and current_language().code == ENGLISH:
        sentence = re.sub(r"(?<= )a (?=\{(\w+)\})", lambda found: article("a", blanks[found[1]]), sentence)
    return (
        _Filler().vformat(sentence, (), blanks)
        if _NUMBER_FORM.search(sentence)
        else sentence.format_map(blanks)
    )


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return (
            number_text(value, format_spec) if isinstance(value, int | float) else format(value, format_spec)
        )


def _renamed(key: str, text: str, *, has_blanks: bool) -> str:
    code, _, renaming = current_language()
    return renaming(key, text, english=code == ENGLISH, has_blanks=has_blanks) if renaming else text


def _translated(english: str, key: str = "") -> str:
    for translations in current_language().translations:
        if found := translations.sentences.get(key or english):
            return found
    return english


def _plural(key: str, count: int) -> str | None:
    for translations in current_language().translations:
        if forms := translations.plurals.get(key):
            try:
                return forms[_compiled(translations.plural_rule)(abs(count))]
            except (ArithmeticError, IndexError):
                return forms[-1]
    return None


@cache
def _compiled(plural_rule: str) -> Callable[[int], int]:
    from gettext import c2py  # English needs none.

    return c2py(plural_rule)
