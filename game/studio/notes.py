"""Playtest notes: a folder each, and all of a tester's in one zip, which is data only."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game import home
from game.assets.bounded import CANNOT_OPEN, as_bad_input, read_bounded
from game.assets.pack_details import plain_text
from game.assets.pack_files import open_pack
from game.assets.pack_zip import unpacked
from game.errors import BadInputError
from game.language import tr
from game.studio.pack_export import write_zip
from game.studio.workshop import file_name, new_folder
from game.text_files import decoded_text

MOST_LETTERS = 2000
OWN, RECEIVED = "notes", "received notes"
TEXT, FACTS, SCREENSHOT, RECORD = "note.txt", "note.json", "screenshot.png", "record.json"

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Name = Annotated[str, msgspec.Meta(max_length=300)]

_RELEASED_TEXT = re.compile(r"(.*)\n\nTaken: (.{19})\nVersion: (.*?)\nPack: (.*?)\s*", re.DOTALL)


class Note(msgspec.Struct, frozen=True):
    comment: Annotated[str, msgspec.Meta(max_length=MOST_LETTERS)]
    taken: Annotated[datetime, msgspec.Meta(tz=False)]
    game_version: Name
    pack: Name
    pack_version: Name = ""
    digest: Name = ""
    """Of the pack's content. The first release recorded none."""
    spot: tuple[Share, Share] | None = None
    """Across and down the screenshot."""
    sender: Name = ""
    """The name of the file in which it arrived."""

    @property
    def revision(self) -> str:
        return " ".join(filter(None, [self.pack, self.pack_version, self.digest and f"({self.digest})"]))


class Filed(NamedTuple):
    note: Note
    folder: Path


def write_note(note: Note, attachments: dict[str, bytes], shelf: str = OWN) -> Path:
    try:
        folder = new_folder(shelf)
        for name, content in (attachments | _texts(note)).items():
            (folder / name).write_bytes(content)
    except (BadInputError, OSError) as error:
        raise BadInputError(
            tr("The note could not be saved in {folder}: {cause}.", folder=home.data_folder(), cause=error)
        ) from error
    return folder


def filed_notes() -> list[Filed]:
    """The user's own and those received, newest first. A damaged one is passed over."""
    found = []
    for shelf in (OWN, RECEIVED):
        for text in (home.data_folder() / shelf).glob(f"*/{TEXT}"):
            with suppress(BadInputError):
                found.append(Filed(_read(text.parent), text.parent))
    return sorted(found, key=lambda filed: (filed.note.taken, filed.folder), reverse=True)


def delete_note(filed: Filed) -> None:
    with as_bad_input(filed.folder):
        shutil.rmtree(filed.folder)


def export_notes(notes: Sequence[Filed], target: Path, sender: str = "") -> None:
    def members() -> Iterator[tuple[str, bytes]]:
        for note, folder in notes:
            for name, content in (
                _attachments(folder) | _texts(msgspec.structs.replace(note, sender=sender))
            ).items():
                yield f"{folder.name}/{name}", content

    write_zip(target, members())


def holds_notes(path: Path) -> bool:
    """A pack stays a pack, even with some notes left lying in it."""
    with suppress(BadInputError):
        open_pack(path)
        return False
    with suppress(BadInputError):
        return bool(_notes_in(path))
    return False


def _notes_in(path: Path) -> list[Path]:
    """The notes' folders in a zip, or in a folder that was unzipped."""
    with as_bad_input(path, CANNOT_OPEN):
        top = path if path.is_dir() else unpacked(path)
        texts = [text for depth in range(3) for text in top.glob("*/" * depth + TEXT)]
        return sorted(text.parent for text in texts if (text.parent / SCREENSHOT).exists())


def receive_notes(path: Path) -> int:
    """Files those that are new, and counts them. If one is damaged, none is filed."""
    folders = _notes_in(path)
    if not folders:
        raise BadInputError(tr("{path}: there are no notes in it", path=path))
    known = {_identity(filed.note) for filed in filed_notes()}
    new = []
    for folder in folders:
        try:
            note, attachments = _read(folder), _attachments(folder)
        except BadInputError as error:  # Its place in the cache would mean nothing to the reader.
            raise BadInputError(str(error).replace(str(folder), str(path / folder.name))) from error
        if _identity(note) not in known:
            known.add(_identity(note))
            new.append(
                (msgspec.structs.replace(note, sender=note.sender or file_name(path.stem)), attachments)
            )
    for note, attachments in new:
        write_note(note, attachments, RECEIVED)
    return len(new)


def _identity(note: Note) -> Note:
    return msgspec.structs.replace(note, sender="")


def _texts(note: Note) -> dict[str, bytes]:
    """The note as JSON for the game, and as text for a person."""
    text = tr(
        "{comment}\n\nTaken: {when:%Y-%m-%d %H:%M:%S}\nVersion: {version}\nPack: {pack}\n",
        comment=note.comment,
        when=note.taken,
        version=note.game_version,
        pack=note.revision,
    )
    return {FACTS: msgspec.json.encode(note), TEXT: text.encode()}


def _attachments(folder: Path) -> dict[str, bytes]:
    return {name: _bytes(folder / name, 32) for name in (SCREENSHOT, RECORD) if (folder / name).exists()}


def _bytes(path: Path, megabytes: int) -> bytes:
    if path.is_symlink():
        raise BadInputError(tr("{path}: there is no such file", path=path))
    return read_bounded(path, megabytes)


def _read(folder: Path) -> Note:
    path = folder / FACTS if (folder / FACTS).exists() else folder / TEXT
    text = decoded_text(_bytes(path, 1)).replace("\r\n", "\n")
    try:
        facts = msgspec.json.decode(text, type=dict) if path.name == FACTS else _released_facts(text, path)
        return msgspec.convert(
            {key: plain_text(fact) if isinstance(fact, str) else fact for key, fact in facts.items()}, Note
        )
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise BadInputError(
            tr("{path}: the file is broken or only partly saved ({cause})", path=path, cause=error)
        ) from error


def _released_facts(text: str, path: Path) -> dict[str, object]:
    """The first release wrote only the text, with the pack's whole path in it. It may have been edited."""
    found = _RELEASED_TEXT.fullmatch(text[: 2 * MOST_LETTERS])
    saved = datetime.fromtimestamp(int(path.stat().st_mtime))
    comment, taken, version, pack = found.groups() if found else (text, saved, "", "")
    name = re.split(r"[/\\]", pack)[-1].removesuffix(".zip")
    return {"comment": comment[:MOST_LETTERS], "taken": taken, "game_version": version, "pack": name}
