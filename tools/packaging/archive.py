"""The one file to hand to a friend."""

import shutil
import sys
import tarfile
from pathlib import Path

from tools.packaging.identity import release_name


def write_archive(build: Path) -> Path:
    """Beside the build: a zip for Windows, and elsewhere a tar, which keeps links and permissions."""
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(build.parent / release_name()), "zip", build.parent, build.name))
    path = build.parent / f"{release_name()}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        archive.add(build, build.name, filter=_for_anyone)
    return path


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
