"""Who sits at the table."""

import unicodedata

from msgspec import Struct

from game.bots.interface import LADDER, Level
from game.language import Message, tr

MAX_NAME_LENGTH = 12
PLAYER_KINDS: dict[Level | None, Message] = {
    None: Message("Human"),
    "easy": Message("Easy bot"),
    "normal": Message("Normal bot"),
    "hard": Message("Hard bot"),
    "random": Message("Random bot"),
}

# Controls, zero-width and direction marks, lone surrogates and private use.
_UNPRINTABLE_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
# Unicode files these as letters, marks or symbols, but they draw nothing.
_BLANKS = {0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0}
_VARIATION_SELECTORS = {*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)}
_INVISIBLE = _BLANKS | _VARIATION_SELECTORS


class Seat(Struct, frozen=True):
    name: str
    character: str
    bot: Level | None = None


def player_kind(bot: Level | None) -> str:
    return tr("Level {number}", number=LADDER.index(bot) + 1) if bot in LADDER else PLAYER_KINDS[bot]()


def clean_name(text: str, length: int = MAX_NAME_LENGTH) -> str:
    """Typed or pasted text as one short, visible line. It may come out empty."""
    visible = "".join(letter for letter in text if letter.isspace() or _is_visible(letter))
    line = " ".join(unicodedata.normalize("NFC", visible).split())
    # An accent with no letter under it has no width.
    start = next((at for at, letter in enumerate(line) if unicodedata.category(letter)[0] not in "MZ"), None)
    return "" if start is None else line[start : start + length].rstrip()


def is_new_character(character: str) -> bool:
    """A pack's own character goes by its name. The games' ids, and those of colours, start in lower case."""
    return character == clean_name(character) and character[:1].isalpha() and not character[0].islower()


def _is_visible(letter: str) -> bool:
    return unicodedata.category(letter) not in _UNPRINTABLE_CATEGORIES and ord(letter) not in _INVISIBLE
