"""Where a line may end: at a space, at a compound's hyphen, or beside a Chinese or Japanese character."""

import re

from game.ui.fonts import is_wide

NEVER_FIRST = set(
    "、。，．：；？！）］｝」』】〕〉》…‥—～・·％ーゝゞヽヾ々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}%’”»"
)
NEVER_LAST = set("（［｛「『【〔〈《([{‘“„«¿¡+−±×第")
_COMPOUND = re.compile(r"(?<=\w\w-)(?=[A-ZÄÖÜ])")
_SPACE_AFTER_WIDE_MARK = re.compile("(?<=[。！？，、：；]) ")


def tightened(text: str) -> str:
    """Sentences are joined with a space, but these marks bring their own."""
    return _SPACE_AFTER_WIDE_MARK.sub("", text)


def unbreakable(paragraph: str) -> list[str]:
    """The stretches that must each stay on one line, with the spaces that follow them."""
    if paragraph.isascii():
        return [part for word in re.findall(r"[^ ]+ *", paragraph) for part in _COMPOUND.split(word)]
    words: list[str] = []
    for letter in paragraph.lstrip(" "):
        if words and not _may_break(words[-1], letter):
            words[-1] += letter
        else:
            words.append(letter)
    if len(words) > 2 and is_wide(words[-1][0]):  # One character is not left alone on the last line.
        words[-2:] = ["".join(words[-2:])]
    return [part for word in words for part in _COMPOUND.split(word)]


def _may_break(word: str, letter: str) -> bool:
    if letter == " " or (letter in NEVER_FIRST and is_wide(letter)):
        return False
    if word[-1] == " ":
        last = word.rstrip()[-1:]  # A number keeps its measure word, and the sign of an ordinal.
        return last != "第" and not (is_wide(letter) and last.isdigit())
    return (is_wide(word[-1]) or is_wide(letter)) and word[-1] not in NEVER_LAST and letter not in NEVER_FIRST
