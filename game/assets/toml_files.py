"""Reading the TOML files that people edit: the theme, names, house numbers and challenges."""

import tomllib
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.assets.bounded import as_bad_input, in_file
from game.assets.pack import TOML_SUFFIXES, Pack
from game.errors import BadInputError
from game.language import tr
from game.text_files import decoded_text

MAX_BYTES = 256 * 1024
_AS_TYPED = str.maketrans("“”„\u00a0\r", '""" \n')
"""What a word processor or an old Mac makes of quotes, spaces and the ends of lines."""

T = TypeVar("T")


def load_toml(pack: Pack, name: str, shape: type[T]) -> T:
    """The default's file with the pack's values laid over it, so a pack need list only what it changes."""
    merged: dict[str, Any] = {}
    results = []
    for path in reversed(pack.versions(name, TOML_SUFFIXES)):
        merged = _overlaid(merged, read_toml(path))
        results.append(_shaped_in(path, merged, shape))
    if not results:
        raise BadInputError(tr("{name}.toml is missing from {folder}", name=name, folder=pack.default.root))
    return results[-1]


def merged_toml(pack: Pack, name: str) -> dict[str, Any]:
    """The values of `load_toml`, unchecked."""
    return reduce(_overlaid, map(read_toml, reversed(pack.versions(name, TOML_SUFFIXES))), {})


def read_as(path: Path, shape: type[T]) -> T:
    return _shaped_in(path, read_toml(path), shape)


def shaped(value: object, shape: type[T], where: str = "") -> T:
    """Raises a `ValueError` that tells a designer the first mistake. `where` is the value's dotted name."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        from game.assets.toml_mistakes import mistakes

        # With no mistake of shape, the words are those of a `__post_init__`.
        raise ValueError(next(mistakes(value, shape, where), str(error).replace("$.", ""))) from error


def _shaped_in(path: Path, value: object, shape: type[T]) -> T:
    try:
        return shaped(value, shape)
    except ValueError as error:
        raise BadInputError(in_file(path, error)) from error


def read_toml(path: Path) -> dict[str, Any]:
    with as_bad_input(path):
        if path.stat().st_size > MAX_BYTES:
            raise BadInputError(
                tr("{path}: larger than {kilobytes} KB", path=path, kilobytes=MAX_BYTES // 1024)
            )
        if not path.is_file():  # Reading a pipe would wait for ever.
            raise BadInputError(tr("{path}: there is no such file", path=path))
        text = decoded_text(path.read_bytes())
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        from game.assets.toml_mistakes import syntax_slip

        with suppress(ValueError, RecursionError):
            return tomllib.loads(text.translate(_AS_TYPED))
        raise BadInputError(in_file(path, syntax_slip(text, error))) from error


def _overlaid(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        under = base.get(key)
        merged[key] = (
            _overlaid(under, value) if isinstance(under, dict) and isinstance(value, dict) else value
        )
    return merged
