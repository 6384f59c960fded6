"""A pack as one zip to send round, and the digest that tells its revisions apart."""

import hashlib
import os
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from game.assets.bounded import MEGABYTE
from game.assets.pack import FOLDERS, PICTURE_SUFFIXES, Pack, PackFolder, asset_key, is_litter
from game.assets.pack_details import read_details
from game.assets.pack_zip import MAX_ZIP_FILES, MAX_ZIP_MEGABYTES
from game.drafts import drafted
from game.errors import BadInputError
from game.language import tr
from game.studio.check.names import SOURCE_SUFFIXES
from game.studio.edited_files import READ_SUFFIXES
from game.studio.starter_pack import ORIGINALS

SENT_SUFFIXES = {*READ_SUFFIXES, ".json", ".xml", ".txt", ".md", ".tiled-project", ""}
"""Editors' own files stay at home: they are large, and full of the artist's paths."""

_INKSCAPES_PATHS = re.compile(rb'\s(inkscape:export-filename|sodipodi:absref|sodipodi:docbase)="[^"]*"')


def export_pack(pack: Pack, target: Path) -> str:
    """Returns what to tell the user."""
    assert pack.own is not None
    root = pack.own.root
    read_details(root)
    paths = list(_files(pack.own))
    outside = [path for path in paths if not is_inside(path, root)]
    sent = [path for path in paths if path.is_file() and path not in outside]
    if len(sent) > MAX_ZIP_FILES or sum(path.stat().st_size for path in sent) > MAX_ZIP_MEGABYTES * MEGABYTE:
        raise BadInputError(
            tr(
                "{path}: nobody could open it as a zip, whose limits are {files} files and {megabytes} MB",
                path=root,
                files=MAX_ZIP_FILES,
                megabytes=MAX_ZIP_MEGABYTES,
            )
        )
    write_zip(target, ((path.relative_to(root).as_posix(), _content(path)) for path in sent))
    left_out = (
        tr("{path} is left out, because it links outside the pack.", path=path) for path in outside[:3]
    )
    return "\n".join([tr("Saved as {path}", path=target), *left_out])


def write_zip(target: Path, members: Iterable[tuple[str, bytes]]) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with drafted(target) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members:
                archive.writestr(name.encode(errors="replace").decode(), content)
    except OSError as error:
        path = error.filename or target
        raise BadInputError(
            tr("{path} could not be written ({reason}).", path=target, reason=f"{error.strerror}: {path}")
        ) from error


def digest_of(pack: Pack) -> str:
    """A hash of the files that are played with. A folder and its export have the same one."""
    lines = []
    if own := pack.own:
        for path in _files(own):
            name = asset_key(path.relative_to(own.root).as_posix())
            if name.partition("/")[0] in FOLDERS and is_inside(path, own.root) and path.is_file():
                lines.append(f"{name} {_file_digest(path, path.stat().st_mtime_ns)}")
    return hashlib.sha256(ascii(sorted(lines)).encode()).hexdigest()[:8]


def is_inside(path: Path, root: Path) -> bool:
    """Whether it lies under `root` once its links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def _files(own: PackFolder) -> Iterator[Path]:
    root = own.root
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(
            name for name in inner if not is_litter(name) and Path(folder, name) != root / ORIGINALS
        )
        paths = (Path(folder, name) for name in sorted(names) if not is_litter(name))
        yield from (
            path for path in paths if path.suffix.lower() in SENT_SUFFIXES and not _is_source(path, own)
        )
        yield from filter(Path.is_symlink, (Path(folder, name) for name in inner))


def _is_source(path: Path, own: PackFolder) -> bool:
    """An editor's file that the game could read, but that lies beside its export."""
    is_layered = path.suffix.lower() in SOURCE_SUFFIXES
    return is_layered and own.find(own.name_of(path), PICTURE_SUFFIXES) not in (None, path)


def _content(path: Path) -> bytes:
    content = path.read_bytes()
    return _INKSCAPES_PATHS.sub(b"", content) if path.suffix.lower() == ".svg" else content


@lru_cache(MAX_ZIP_FILES)
def _file_digest(path: Path, saved_at: int) -> str:
    """`saved_at` only keys the cache."""
    try:
        too_large = path.stat().st_size > MAX_ZIP_MEGABYTES * MEGABYTE
        return "" if too_large else hashlib.sha256(_content(path)).hexdigest()
    except OSError:
        return ""
