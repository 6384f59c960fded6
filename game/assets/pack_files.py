"""Opening a pack from its folder or its zip file."""

import filecmp
import hashlib
import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from game import home
from game.assets.bounded import MEGABYTE
from game.assets.pack import FOLDERS, Pack, asset_key
from game.errors import BadInputError
from game.words import packs as words

MAX_ZIP_MEGABYTES = 256
MAX_ZIP_FILES = 5000

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800


def open_pack(path: Path) -> Pack:
    """An empty folder is a pack too, to which nothing has been added yet."""
    try:
        if not path.exists():
            raise BadInputError(words.NO_SUCH_PACK.format(path=path))
        if not path.is_dir() and path.suffix.lower() != ".zip" and not zipfile.is_zipfile(path):
            raise BadInputError(words.NOT_A_PACK.format(path=path))
        folder = path if path.is_dir() else _unpacked(path)
        root = pack_root(folder)
    except OSError as error:
        raise BadInputError(words.UNREADABLE.format(path=path, cause=error.strerror)) from error
    if root is None:
        sentence = words.PART_OF_A_PACK if asset_key(folder.name) in FOLDERS else words.NOT_A_PACK
        raise BadInputError(sentence.format(path=path))
    return Pack(Path(os.path.normpath(root.absolute())), Path(os.path.normpath(path.absolute())))


def pack_root(folder: Path) -> Path | None:
    """The folder, or the one inside it: zipping and unzipping both like to add a level."""
    entries = [entry for entry in folder.iterdir() if not is_litter(entry.name)]
    inner = [entry for entry in entries if entry.is_dir()]
    if not entries or _holds_assets(folder):
        return folder
    return inner[0] if len(inner) == 1 and _holds_assets(inner[0]) else None


def is_litter(name: str) -> bool:
    """What file managers and editors leave behind."""
    return (
        name.startswith(".") or name.endswith("~") or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")
    )


def is_unchanged_copy(path: Path, name: str, pack: Pack) -> bool:
    """Whether a file is the same as the default's of this name (`art/ui/panel`), as in a new pack."""
    original = pack.default.find(name, [path.suffix.lower()])
    return original is not None and path.is_file() and filecmp.cmp(path, original, shallow=False)


def _holds_assets(folder: Path) -> bool:
    return any(asset_key(entry.name) in FOLDERS and entry.is_dir() for entry in folder.iterdir())


def _unpacked(path: Path) -> Path:
    """A folder in the cache, kept until the zip file changes."""
    status = path.stat()
    if status.st_size > MAX_ZIP_MEGABYTES * MEGABYTE:
        raise BadInputError(words.ZIP_TOO_LARGE.format(path=path, megabytes=MAX_ZIP_MEGABYTES))
    try:
        with zipfile.ZipFile(path) as archive:
            members = _members(archive, path)
            versions = home.cache_folder() / "packs" / _digest(path.resolve())
            version = versions / _digest([(name, member.CRC) for name, member in members.items()])
            name = path.stem.strip(". ") or "pack"
            if not (version / name).is_dir():
                shutil.rmtree(versions, ignore_errors=True)
                _extract(archive, members, version / name)
            return version / name
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise BadInputError(words.BROKEN_ZIP.format(path=path, cause=error)) from error


def _members(archive: zipfile.ZipFile, path: Path) -> dict[Path, zipfile.ZipInfo]:
    """The files to unpack, judged from the index alone. Reading never yields more than a size given there."""
    everything = archive.infolist()
    if len(everything) > MAX_ZIP_FILES:
        raise BadInputError(words.ZIP_TOO_MANY.format(path=path, files=MAX_ZIP_FILES))
    if sum(member.file_size for member in everything) > MAX_ZIP_MEGABYTES * MEGABYTE:
        raise BadInputError(words.ZIP_TOO_LARGE.format(path=path, megabytes=MAX_ZIP_MEGABYTES))
    members = {}
    for member in everything:
        name = _name_of(member)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        # Windows drops the spaces from ".. ", and takes a colon for a drive or a stream.
        if name.startswith("/") or ":" in name or not all(part.strip(". ") for part in parts):
            raise BadInputError(words.ZIP_ESCAPES.format(path=path, name=name))
        if name.endswith("/") or not parts or any(map(is_litter, parts)):
            continue
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise BadInputError(words.ZIP_UNUSUAL.format(path=path, name=name))
        members[Path(*parts)] = member
    return members


def _name_of(member: zipfile.ZipInfo) -> str:
    """PowerShell writes backslashes, and macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    if member.flag_bits & _NAMED_IN_UTF8:
        return name
    try:
        return name.encode("cp437").decode("utf-8")
    except UnicodeError:
        return name


def _extract(archive: zipfile.ZipFile, members: dict[Path, zipfile.ZipInfo], folder: Path) -> None:
    """All or nothing. Every member becomes an ordinary file, so no link can lead outside."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        staged = Path(scratch, "pack")
        staged.mkdir()
        for name, member in members.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as source, (staged / name).open("wb") as target:
                shutil.copyfileobj(source, target)
        staged.rename(folder)


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]
