"""File names as people, editors and file managers write them."""

import re
import unicodedata

_LITTER = re.compile(
    r"\..*|.*~|~\$.*|#.*#|__macosx|(eh)?thumbs\.db|desktop\.ini|icon\r|.*[.:]zone\.identifier|.*~lock~?",
    re.IGNORECASE,
)
_EXPORT_MARKS = re.compile(
    # A suffix typed again where suffixes are hidden, or that of the file it was exported from.
    r"(?:\.(?:png|jpe?g|svg|webp|gif|tiff?|psd|kra|xcf|ai|ase|aseprite|wav|ogg|mp3|flac|m4a|aiff?|[ot]tf)"
    # `@2x`, `@300ppi` and `-2x`. Illustrator adds a JPEG's quality or a PNG's depth: `@2x-100`.
    r"|[\s_-]*@[\d.]+(?:x|w|h|ppi)(?:-\d+)?|[\s_-][\d.]+x)$"
)
_BETWEEN_WORDS = re.compile(r"[\s_-]+|(?<=[a-z])(?=[A-Z][a-z]|\d+$)")
_LEADING_ZEROS = re.compile(r"(?<=_)0+(?=\d+$)")


def asset_key(name: str) -> str:
    """Names match in any letter case, however a file system composes their accents."""
    return unicodedata.normalize("NFC", name).casefold()


def is_litter(name: str) -> bool:
    """What file managers and editors leave behind."""
    return bool(_LITTER.fullmatch(name))


def tidied(name: str) -> str:
    """`Cards/Big Warehouse@2x` means `cards/big_warehouse`, and `Ride 01` means `ride_1`.

    `church copy` and `church (1)` stay apart from `church`: they are as often the old version as the new.
    """
    *folders, stem = name.split("/")
    while mark := _EXPORT_MARKS.search(stem.lower()):
        stem = stem[: -len(mark[0])]
    words = (_BETWEEN_WORDS.sub("_", part.strip()) for part in (*folders, stem))
    return asset_key(_LEADING_ZEROS.sub("", "/".join(words)))


def folder_name(name: str) -> str:
    """Where the pictures of somebody called `Dr. Fern` are: `dr_fern`."""
    return re.sub(r"[\W_]+", "_", tidied(name.replace("/", " "))).strip("_")


def export_scale(stem: str) -> float:
    """2 for `church@2x`."""
    scale = re.search(r"[@\s_-](\d+(?:\.\d+)?)x", stem.lower())
    return float(scale[1]) if scale else 1
