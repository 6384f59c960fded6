"""Unpacking a pack's zip file into the cache, trusting nothing in it."""

import errno
import hashlib
import io
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game import home
from game.assets.bounded import MEGABYTE
from game.assets.file_kinds import HEAD, kind_of, wrong_kind
from game.assets.pack import MAX_DEPTH, NOT_A_PACK, is_litter
from game.drafts import moved
from game.errors import BadInputError
from game.language import tr

MAX_ZIP_MEGABYTES = 256
MAX_ZIP_FILES = 5000

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_ADVISED_FOR = {
    "ZIP": ("RAR", "7z", "gzip", "tar", "xz", "bzip2", "LFS", "shortcut", "HTML"),
    "PNG": ("Photoshop", "GIMP", "Aseprite", "PDF", "EPS", "HEIC", "AVIF", "JPEG XL"),
    "OGG": ("M4A", "AAC", "WMA", "CAF", "MIDI"),
}
"""The format to advise for each kind of file. Any unknown file that is dropped is tried as a pack."""
_CODE_PAGES = "oem", "cp437", "cp850", "cp950", "cp932", "gbk", "cp949", "cp866"
"""Explorer writes names in its computer's code page, and does not say which. `oem` is this computer's."""
_LINKING_FILES = ".tmx", ".tmj", ".tsx", ".tsj", ".toml"
_CACHE_ERRORS = errno.EACCES, errno.EROFS, errno.ENOSPC, errno.EDQUOT


def unpacked(path: Path) -> Path:
    """A folder in the cache, kept until the zip file changes."""
    if not zipfile.is_zipfile(path):
        with path.open("rb") if path.is_file() else io.BytesIO() as file:
            head = file.read(HEAD)
        for advised, kinds in _ADVISED_FOR.items():
            if kind_of(head) in kinds:
                raise BadInputError(wrong_kind(path, head, advised))
        if path.suffix.lower() != ".zip":
            raise BadInputError(NOT_A_PACK(path=path))
    if path.stat().st_size > MAX_ZIP_MEGABYTES * MEGABYTE:
        raise BadInputError(
            tr(
                "{path}: its contents are past the limit of {megabytes} MB",
                path=path,
                megabytes=MAX_ZIP_MEGABYTES,
            )
        )
    try:
        with zipfile.ZipFile(path) as archive:
            members = _members(archive, path)
            versions = home.cache_folder() / "packs" / _digest(path.resolve())
            version = versions / _digest([(name, member.CRC) for name, member in members.items()])
            name = path.stem.strip(". ") or "pack"
            if not (version / name).is_dir():
                shutil.rmtree(versions, ignore_errors=True)
                with _blaming_the_cache(path, versions):
                    _extract(archive, members, version / name)
            return version / name
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise BadInputError(
            tr("{path}: the zip file is broken or only partly saved ({cause})", path=path, cause=error)
        ) from error


@contextmanager
def _blaming_the_cache(path: Path, versions: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if versions.is_dir() and error.errno not in _CACHE_ERRORS:
            raise
        sentence = tr(
            "{path}: cannot be unpacked into {folder} ({cause}). Unzip it yourself, and use that folder.",
            path=path,
            folder=versions.parent,
            cause=error.strerror,
        )
        raise BadInputError(sentence) from error


def _members(archive: zipfile.ZipFile, path: Path) -> dict[Path, zipfile.ZipInfo]:
    """The files to unpack, judged from the index alone. Reading never yields more than a size given there."""
    everything = archive.infolist()
    if len(everything) > MAX_ZIP_FILES:
        raise BadInputError(
            tr("{path}: it holds more than the limit of {files} files", path=path, files=MAX_ZIP_FILES)
        )
    if sum(member.file_size for member in everything) > MAX_ZIP_MEGABYTES * MEGABYTE:
        raise BadInputError(
            tr(
                "{path}: its contents are past the limit of {megabytes} MB",
                path=path,
                megabytes=MAX_ZIP_MEGABYTES,
            )
        )
    for member in everything:
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise BadInputError(
                tr(
                    "{path}: {name} has a password or an unusual compression. Save the pack as an ordinary "
                    "zip.",
                    path=path,
                    name=member.filename,
                )
            )
    members = {}
    for member, name in zip(everything, _names(archive), strict=True):
        parts = [part for part in name.split("/") if part not in ("", ".")]
        # Windows drops the spaces from ".. ", and takes a colon for a drive or a stream.
        if name.startswith("/") or ":" in name or not all(part.strip(". ") for part in parts):
            raise BadInputError(
                tr(
                    "{path}: refused, because {name} is not a plain path inside the pack",
                    path=path,
                    name=name,
                )
            )
        if name.endswith("/") or not parts or any(map(is_litter, parts)):
            continue
        if len(parts) > MAX_DEPTH:
            raise BadInputError(
                tr("{path}: its folders are nested past the limit of {most}", path=path, most=MAX_DEPTH)
            )
        members[Path(*parts)] = member
    return members


def _names(archive: zipfile.ZipFile) -> list[str]:
    """The members' names, in the code page that best fits the maps' links. PowerShell writes backslashes."""
    members = archive.infolist()
    readings = []
    for encoding in ("utf-8", *_CODE_PAGES):  # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError, LookupError):
            readings.append([_name_in(encoding, member) for member in members])
        if encoding == "utf-8" and readings:
            break
    links: set[str] = set()
    for member in members if len(readings) > 1 else ():
        if member.filename.lower().endswith(_LINKING_FILES):
            with archive.open(member) as file:
                links.update(re.split(r'[/"]', file.read(MEGABYTE).decode(errors="replace")))

    def likelihood(names: list[str]) -> tuple[int, int]:
        """In Big5 and Shift JIS, the second half of a letter may pass for a backslash."""
        return sum(name.rpartition("/")[2] in links for name in names), -"".join(names).count("\\")

    return [name.replace("\\", "/") for name in max(readings, key=likelihood)]


def _name_in(encoding: str, member: zipfile.ZipInfo) -> str:
    name = member.orig_filename.partition("\0")[0]
    return name if member.flag_bits & _NAMED_IN_UTF8 else name.encode("cp437").decode(encoding)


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
        moved(staged, folder)


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]
