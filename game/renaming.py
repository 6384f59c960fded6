"""Putting a pack's new names in place of the old ones, in a sentence whose blanks are not yet filled."""

import re
from typing import NamedTuple, Self

# A name must not touch one of these. Scripts with no spaces between words are left out.
_LETTER = "[0-9A-Za-z_\u00c0-\u02af\u0370-\u052f]"
_TAKES_AN = re.compile(r"(?!eu|one\b|u[^aeiou][aeiou])[aeiou]", re.IGNORECASE)


class Renaming(NamedTuple):
    pattern: re.Pattern[str]
    names: dict[str, str]
    whole: dict[str, str]
    """Whole texts by their key, for a name that two things share and that may be renamed apart."""

    @classmethod
    def of(cls, names: dict[str, str], whole: dict[str, str]) -> Self:
        names = {_capital(old): _capital(new) for old, new in names.items()} | names
        olds = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        # Not in a blank, a path or a flag; nor the label of a random number, as in "seed {seed}".
        name = rf"(?<!{_LETTER})(?<![/-])(?P<article>[Aa]n? )?(?P<old>{olds})(?!{_LETTER}|/| \{{seed\}})"
        return cls(re.compile(rf"\{{[^{{}}]*\}}|{name}"), names, whole)

    def __call__(self, key: str, text: str, *, english: bool, has_blanks: bool) -> str:
        def escaped(name: str) -> str:
            return name.replace("{", "{{").replace("}", "}}") if has_blanks else name

        def replaced(found: re.Match[str]) -> str:
            if not found["old"]:
                return found[0]
            new, before = self.names[found["old"]], found["article"] or ""
            return (article(before[0], new) if before and english else before) + escaped(new)

        return escaped(self.whole[key]) if key in self.whole else self.pattern.sub(replaced, text)


def article(a: str, name: object) -> str:
    """English "a " or "an ", from its first letter."""
    return f"{a}n " if _TAKES_AN.match(str(name)) else f"{a} "


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
