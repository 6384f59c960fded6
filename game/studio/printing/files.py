"""Writing the PDFs and PNGs whole or not at all, and only over ones that we wrote and nobody has changed."""

import hashlib
import os
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from game.drafts import moved
from game.errors import BadInputError
from game.language import tr

BLANK_SEAL = b"harvest-table-" + b"0" * 64
LARGEST_PDF_BYTES = 500 * 1024 * 1024

_SEAL = re.compile(rb"harvest-table-[0-9a-f]{64}")
_PNG_SEAL = re.compile(rb"....tEXtComment\0" + _SEAL.pattern + rb"....", re.DOTALL)
_PNG_END_BYTES = 12


def sealed(content: bytes) -> bytes:
    """A PDF or PNG with a digest of itself as its seal, so that notes which someone adds to it will show."""
    if content.startswith(b"\x89PNG"):
        png = _PNG_SEAL.sub(b"", content)
        return png[:-_PNG_END_BYTES] + png_chunk(b"tEXt", b"Comment\0" + _seal(png)) + png[-_PNG_END_BYTES:]
    return _SEAL.sub(_seal(_SEAL.sub(BLANK_SEAL, content)), content)


def _seal(content: bytes) -> bytes:
    return b"harvest-table-" + hashlib.sha256(content).hexdigest().encode()


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def check_writable(folder: Path, paths: Iterable[Path]) -> None:
    with _worded(folder):
        nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
        if not nearest.is_dir():
            raise BadInputError(
                tr("{path} is not a folder. Choose a folder for the PDFs; nothing was written.", path=nearest)
            )
        if not os.access(nearest, os.W_OK | os.X_OK):
            raise BadInputError(
                tr(
                    "{path}: the folder is read-only. Choose another for the PDFs; nothing was written.",
                    path=nearest,
                )
            )
        for path in paths:
            if os.path.lexists(path) and not _is_ours(path):
                raise BadInputError(
                    tr(
                        "{path} is in the way: Harvest Table did not print it, or it has been changed since. "
                        "Move it or choose another folder; nothing was written.",
                        path=path,
                    )
                )


def write_all(folder: Path, files: Mapping[Path, bytes]) -> None:
    check_writable(folder, files)
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}") for path in files}
    try:
        with _worded(folder):
            folder.mkdir(parents=True, exist_ok=True)
            for path, draft in drafts.items():
                draft.write_bytes(files[path])
        for path, draft in drafts.items():
            with _worded(path):
                moved(draft, path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):  # It has been renamed, or was never made.
                draft.unlink()


def _is_ours(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > LARGEST_PDF_BYTES:
        return False
    content = path.read_bytes()
    return bool(_SEAL.search(content)) and sealed(content) == content


@contextmanager
def _worded(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(
            tr("{path}: cannot be written ({cause})", path=path, cause=error.strerror)
        ) from error
