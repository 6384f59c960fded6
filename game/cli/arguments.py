"""The kinds of value that commands take. Each says what it expected when it refuses one."""

import os
import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.bots.interface import LEVELS, Level
from game.language import tr

SMALLEST_SIZE = (320, 200)
LARGEST_SIZE = (7680, 4320)


def path(text: str) -> Path:
    """Not every shell expands `~`, and none does after `--option=`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib's raises on an unknown user


def folder(text: str) -> Path:
    if not os.path.isdir(path(text)):  # noqa: PTH112 - pathlib's raises on a name that is too long
        raise ArgumentTypeError(tr("there is no folder {path}", path=text))
    return path(text)


def output(text: str) -> Path:
    """A file to write, checked before the work that fills it."""
    target = path(text)
    if os.path.isdir(target):  # noqa: PTH112
        raise ArgumentTypeError(tr("{path} is a folder, not a file", path=text))
    if not os.access(folder(str(target.parent)), os.W_OK):
        raise ArgumentTypeError(tr("the folder {path} is read-only", path=target.parent))
    return target


def whole_number(least: int, most: int = 10**9) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\s*[-+]?[0-9]{1,20}\s*", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(
                tr(
                    "expected a whole number from {least} to {most}, not '{text}'",
                    least=least,
                    most=most,
                    text=text,
                )
            )
        return int(text)

    return parse


seed = whole_number(-(2**63), 2**63 - 1)


def day(text: str) -> date:
    if found := re.fullmatch(r"\s*([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})\s*", text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise ArgumentTypeError(tr("expected a date such as 2026-03-31, not '{text}'", text=text))


def size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text):
        width, height = int(found[1]), int(found[2])
        if SMALLEST_SIZE[0] <= width <= LARGEST_SIZE[0] and SMALLEST_SIZE[1] <= height <= LARGEST_SIZE[1]:
            return width, height
    least, most = (f"{width}x{height}" for width, height in (SMALLEST_SIZE, LARGEST_SIZE))
    raise ArgumentTypeError(tr("expected {least} to {most}, not '{text}'", least=least, most=most, text=text))


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def seats(text: str) -> tuple[Level | None, ...]:
    """None stands for a human."""
    kinds: dict[str, Level | None] = {"human": None, **{level: level for level in LEVELS}}
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in kinds:
            raise ArgumentTypeError(
                tr("a seat is one of {kinds}, not '{text}'", kinds=", ".join(kinds), text=name)
            )
    return tuple(kinds[name] for name in names)


def bots(text: str) -> tuple[Level, ...]:
    levels = seats(text)
    if None in levels:
        raise ArgumentTypeError(tr("only bots play in a simulation: {levels}", levels=", ".join(LEVELS)))
    return tuple(level for level in levels if level)
