"""Reading the TOML files that people edit: the theme and the house numbers."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.assets.bounded import in_file
from game.assets.pack import TOML_SUFFIXES, Pack
from game.errors import BadInputError
from game.language import tr
from game.text_files import decoded_text

MAX_BYTES = 256 * 1024

T = TypeVar("T")


def load_toml(pack: Pack, name: str, shape: type[T]) -> T:
    """The default's file with the pack's values laid over it, so a pack need list only what it changes."""
    merged: dict[str, Any] = {}
    results = []
    for path in reversed(pack.versions(name, TOML_SUFFIXES)):
        merged = _overlaid(merged, read_toml(path))
        try:
            results.append(msgspec.convert(merged, shape, strict=False))
        except msgspec.ValidationError as error:
            raise BadInputError(in_file(path, str(error).replace("$.", ""))) from error
    if not results:
        raise BadInputError(tr("{name}.toml is missing from {folder}", name=name, folder=pack.default.root))
    return results[-1]


def read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInputError(
                tr("{path}: larger than {kilobytes} KB", path=path, kilobytes=MAX_BYTES // 1024)
            )
        if not path.is_file():  # Reading a pipe would wait for ever.
            raise BadInputError(tr("{path}: there is no such file", path=path))
        return tomllib.loads(decoded_text(path.read_bytes()))
    except OSError as error:
        raise BadInputError(in_file(path, error.strerror)) from error
    except (ValueError, RecursionError) as error:
        raise BadInputError(tr("{path}: not valid TOML: {cause}", path=path, cause=error)) from error


def _overlaid(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        under = base.get(key)
        merged[key] = (
            _overlaid(under, value) if isinstance(under, dict) and isinstance(value, dict) else value
        )
    return merged
