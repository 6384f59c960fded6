"""What a pack says of itself in `pack.toml`. A pack needs none."""

import json
from pathlib import Path

import msgspec

from game.assets.bounded import CANNOT_WRITE_PACK, as_bad_input, in_file
from game.assets.pack import Pack
from game.assets.toml_files import read_toml
from game.drafts import drafted
from game.errors import BadInputError
from game.language import tr

DETAILS = "pack.toml"
CANDIDATES = "candidates"
"""The folder of a pack that keeps its pictures' other versions."""
MOST_LETTERS = {"title": 60, "author": 60, "version": 20, "credits": 2000}


class Details(msgspec.Struct, frozen=True):
    title: str = ""
    author: str = ""
    version: str = ""
    credits: str = ""

    @property
    def byline(self) -> str:
        by = self.author and tr("By {author}", author=self.author)
        return " · ".join(filter(None, [by, self.version and tr("Version {number}", number=self.version)]))


def read_details(root: Path) -> Details:
    """Raises `BadInputError`. People write `version = 2`, and credits as a list."""
    path = root / DETAILS
    if path.is_symlink() or not path.exists():
        return Details()
    texts = {}
    for key, value in read_toml(path).items():
        if key not in MOST_LETTERS or isinstance(value, dict):
            cause = tr("“{key}” is not one of: {keys}", key=key, keys=", ".join(MOST_LETTERS))
            raise BadInputError(in_file(path, cause))
        try:
            lines = "\n".join(map(str, value if isinstance(value, list) else [value])).strip()
        except ValueError as error:  # A number of thousands of digits.
            raise BadInputError(in_file(path, error)) from error
        texts[key] = plain_text(lines if key == "credits" else lines.replace("\n", ", "))
        if len(texts[key]) > MOST_LETTERS[key]:
            cause = tr("“{key}” is longer than {most} letters", key=key, most=MOST_LETTERS[key])
            raise BadInputError(in_file(path, cause))
    return Details(**texts)


def details_of(pack: Pack) -> Details:
    """For showing, so always with a title. Check tells of a broken file."""
    if pack.own is None:
        return Details(tr("Default"))
    try:
        details = read_details(pack.own.root)
    except BadInputError:
        details = Details()
    return msgspec.structs.replace(details, title=details.title or plain_text(pack.own.root.name))


def write_details(root: Path, details: Details) -> None:
    """A JSON string is a TOML string too."""
    texts = msgspec.structs.asdict(details)
    lines = [f"{key} = {json.dumps(plain_text(text), ensure_ascii=False)}\n" for key, text in texts.items()]
    with as_bad_input(root, CANNOT_WRITE_PACK), drafted(root / DETAILS) as draft:
        draft.write_text("".join(lines), "utf-8")


def plain_text(text: str) -> str:
    """Somebody else's words, without the control codes that no font can set."""
    return "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in text.replace("\r\n", "\n"))
