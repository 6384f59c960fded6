"""Saying what is wrong in a TOML file in a designer's words, not the parser's."""

import difflib
import re
from collections.abc import Iterable, Iterator
from enum import EnumType
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct, inspect

from game.language import tr

LONGEST_QUOTE = 70


def wrong_name(where: str, name: object, valid: Iterable[str]) -> str:
    names = {each.casefold(): str(each) for each in valid}
    nearest = difflib.get_close_matches(str(name).casefold(), names, n=1, cutoff=0.5)
    sentences = [tr("“{name}” is not a name that goes here.", name=_short(name))]
    sentences += [tr("Did you mean “{name}”?", name=names[each]) for each in nearest]
    sentences.append(tr("The names are: {names}.", names=", ".join(names.values())))
    return _at(where, " ".join(sentences))


def mistakes(value: Any, shape: Any, where: str) -> Iterator[str]:
    """Why the value does not have this shape. `where` is its dotted name."""
    if get_origin(shape) in (Union, UnionType) and get_args(shape)[1:] == (NoneType,):
        shape = get_args(shape)[0]
    is_struct = isinstance(shape, type) and issubclass(shape, Struct)
    if is_struct or get_origin(shape) is dict:
        if not isinstance(value, dict):
            yield _at(where, tr("this must be a table of names and values, not {value}", value=_short(value)))
        elif is_struct:
            yield from _in_struct(value, shape, where)
        else:
            keys, values = get_args(shape)
            for key, inner in value.items():
                yield from mistakes(key, keys, where)
                yield from mistakes(inner, values, f"{where}.{key}".lstrip("."))
        return
    try:
        msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError:
        if get_origin(shape) is Literal or isinstance(shape, EnumType):
            yield wrong_name(where, value, get_args(shape) or shape)
        else:
            wanted = _wanted(inspect.type_info(shape))
            yield _at(where, tr("{value} does not fit. {advice}", value=_short(value), advice=wanted))


def syntax_slip(text: str, error: Exception) -> str:
    found = re.search(r"at line (\d+)", str(error))
    lines = text.rstrip().split("\n")
    number = min(int(found[1]) if found else len(lines), len(lines))
    line = lines[number - 1]
    if re.search("twice|overwrite|Duplicate|mutate|redefine", str(error)):
        advice = tr("That name is there already. Keep only one of them.")
    elif re.search("[“”„‘«»]|=\\s*’", line):
        advice = tr('Use straight quotes: "like this".')
    elif re.match(r"Invalid\svalue", str(error)) and found:
        advice = tr('Words and colours go in quotes: "like this". Yes and no are true and false.')
    else:
        advice = tr("Each line is a [heading] or name = value. Look for a missing quote, comma or bracket.")
    return tr(
        "line {number} is not valid TOML: {line}\n{advice}", number=number, line=_short(line), advice=advice
    )


def _in_struct(table: dict[str, Any], shape: type[Struct], where: str) -> Iterator[str]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(shape)}
    for key, value in table.items():
        if key in fields:
            yield from mistakes(value, fields[key].type, f"{where}.{key}".lstrip("."))
        elif shape.__struct_config__.forbid_unknown_fields:
            yield wrong_name(where, key, fields)
    if missing := [key for key, field in fields.items() if field.required and key not in table]:
        yield _at(where, tr("it also needs: {names}", names=", ".join(missing)))


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return tr("Write true or false.")
        case inspect.IntType(ge=int(least), le=int(most)):
            return tr("Write a whole number from {least} to {most}.", least=least, most=most)
        case inspect.IntType(ge=int(least)):
            return tr("Write a whole number, {least} or more.", least=least)
        case inspect.IntType():
            return tr("Write a whole number.")
        case inspect.FloatType(ge=low, le=high) if low is not None and high is not None:
            return tr("Write a number from {least} to {most}.", least=f"{low:g}", most=f"{high:g}")
        case inspect.FloatType():
            return tr("Write a number.")
        case inspect.StrType(pattern=str(pattern)) if pattern.startswith("^#"):
            return tr('Write a colour like "#f08a24".')
        case inspect.StrType(max_length=int(most)):
            return tr("Write words in quotes, {most} letters at most.", most=most)
        case inspect.TupleType(item_types=items):
            return tr("Write a list of {count}, in [ ]. {each}", count=len(items), each=_wanted(items[0]))
        case inspect.CollectionType(item_type=item):
            return tr("Write a list, in [ ]. {each}", each=_wanted(item))
        case inspect.UnionType(types=types):
            return _wanted(types[0])
    return tr("Write words in quotes.")


def _at(where: str, sentence: str) -> str:
    return f"{_short(where)}: {sentence}" if where else sentence


def _short(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else " ".join(str(value).split()) or '""'
    shown = "".join(filter(str.isprintable, text[:LONGEST_QUOTE]))
    return shown + "…" * (len(text) > LONGEST_QUOTE)
