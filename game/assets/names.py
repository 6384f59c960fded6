"""A pack's new names for things, from art/names.toml. They replace the old ones in every sentence."""

import re
from typing import Annotated, Any

from msgspec import Meta, defstruct

from game.assets.pack import TOML_SUFFIXES, Pack
from game.assets.toml_files import read_as, read_toml
from game.language import Language, context_key
from game.renaming import Renaming

NAME = "art/names"
TITLES = "games"
"""Titles always count as names, so that renaming one of their words leaves them alone."""

_Name = Annotated[str, Meta(min_length=1, max_length=32, pattern=r"\w")]
_Forms: Any = _Name | Annotated[list[_Name], Meta(min_length=1, max_length=3)] | None


def load_renaming(pack: Pack, language: Language) -> Renaming | None:
    """None if the pack has no such file. Raises `BadInputError`."""
    own = pack.own.find(NAME, TOML_SUFFIXES) if pack.own else None
    default = pack.default.find(NAME, TOML_SUFFIXES)
    if not (own and default):
        return None
    tables = {table: names for table, names in read_toml(default).items() if table != "words"}
    given: Any = read_as(own, _shape(tables))
    names: dict[str, str] = {}
    whole, seen = {}, set()
    for table, usual in tables.items():
        for key, forms in usual.items():
            old, new = _listed(forms), _listed(getattr(getattr(given, table), key) or forms)
            shared = context_key(table, old[0]) if old[0] in seen else None
            seen.add(old[0])
            spoken = [_spoken(language, shared or form, form) for form in old]
            if shared:
                whole[shared] = spoken[0] if new == old else new[0]
            elif new != old or table == TITLES:
                forms = spoken if new == old else _completed(new, old)
                names |= reversed([*zip(spoken, forms, strict=False)])  # The first of equal forms counts.
    # Words with a brace could take half of a blank away.
    names |= {_one_line(old): _one_line(new) for old, new in given.words.items() if "{" not in old}
    return Renaming.of(names, whole)


def _spoken(language: Language, key: str, english: str) -> str:
    return next(filter(None, (each.sentences.get(key) for each in language.translations)), english)


def _shape(tables: dict[str, dict[str, Any]]) -> type:
    fields: list[Any] = []
    for table, keys in tables.items():
        shape = defstruct(
            table, [(key, _Forms, None) for key in keys], forbid_unknown_fields=True, frozen=True
        )
        fields.append((table, shape, shape()))
    return defstruct("Names", [*fields, ("words", dict[_Name, _Name], {})], forbid_unknown_fields=True)


def _completed(new: list[str], old: list[str]) -> list[str]:
    """A form that the pack leaves out is made from its first."""
    return new + [_plural(new[0]) if form.endswith("s") else new[0] for form in old[len(new) :]]


def _plural(name: str) -> str:
    if re.search("[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return name + ("es" if re.search("([sxz]|[cs]h)$", name) else "s" if name[-1].isascii() else "")


def _listed(forms: str | list[str]) -> list[str]:
    return [_one_line(form) for form in ([forms] if isinstance(forms, str) else forms)]


def _one_line(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))
