"""What goes into the executable, and what stays out."""

import subprocess
import sys
import textwrap
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import TypeAlias

from game.assets.pack import FOLDERS
from tools.packaging.identity import ROOT

Entry: TypeAlias = tuple[str, str, str]
"""PyInstaller's description of a file: its place in the build, its source, and its kind."""

UNUSED_MODULES = [
    # Imported by our libraries if they happen to be installed.
    *("numpy", "OpenGL", "pkg_resources", "setuptools", "trio", "typing_extensions", "yaml"),
    *("pytest", "_pytest", "pygame.surfarray", "pygame.sndarray", "pygame.ftfont", "pygame.freetype"),
    *("curses", "doctest", "pdb", "pydoc", "readline", "sqlite3", "tkinter", "unittest", "xmlrpc"),
    # Pillow's parts that read no picture of ours. They would bring 8 MB of libraries.
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt"),
    # OpenSSL: the game uses no network, and Python has a SHA-256 of its own.
    *("ssl", "_ssl", "_hashlib"),
    # See without_anyio.py.
    "anyio",
    # Python does without it, and so without the library that it needs.
    "_uuid",
]

LEFT_TO_THE_SYSTEM = (
    # Every Linux desktop has these, and its graphics and sound drivers fail on a copy older than its own.
    *("libstdc++.so", "libgcc_s.so", "libz.so", "libexpat.so", "libffi.so", "liblzma.so"),
    # These come with Speech Dispatcher, and are of no use without it.
    *("libspeechd.so", "libglib-2.0.so", "libpcre2-8.so"),
    # Part of Windows since Windows 10.
    *("api-ms-win-", "ucrtbase.dll"),
)
WITH_SYMBOLS = (
    "libpython*.so*",
    "lib-dynload/*.so",
    "_imaging.*.so",
    "*__mypyc.*.so",
    "prismatoid.libs/libg*",
)
UNUSED_FILES = ("portmidi.dll", "freesansbold.ttf")


def hidden_imports() -> list[str]:
    """What OpenSkill and Prism import from their compiled modules, into which PyInstaller cannot see."""
    files = [file for file in metadata.files("openskill") or () if file.suffix in (".so", ".pyd")]
    compiled = [".".join([*file.parts[:-1], file.name.partition(".")[0]]) for file in files]
    return [*compiled, "copy", "statistics", "uuid", "_cffi_backend"]


def speech_libraries() -> list[tuple[str, str]]:
    """Prism adds their folder to its path as it runs, so PyInstaller would miss them."""
    files = [file for file in metadata.files("prismatoid") or () if file.parts[:2] == ("prism", "_native")]
    return [
        (str(file.locate()), str(file.parent))
        for file in files
        if file.suffix in (".so", ".pyd", ".dll", ".dylib")
    ]


def assets() -> list[tuple[str, str]]:
    """Each folder, and its place in the build."""
    return [(str(ROOT / name), name) for name in (*FOLDERS, "examples")]


def needed(entries: Iterable[Entry]) -> list[Entry]:
    unwanted = LEFT_TO_THE_SYSTEM + UNUSED_FILES
    return [entry for entry in entries if not Path(entry[0]).name.lower().startswith(unwanted)]


def start_up_scripts(scripts: Iterable[Entry], work: Path) -> Iterator[Entry]:
    """PyInstaller's own run before the game at every launch, so those that it can spare are left out."""
    for name, source, kind in scripts:
        if name == "pyi_rth_inspect":  # It helps to find source files, of which the build has none.
            continue
        if name == "pyi_rth_multiprocessing":  # As in main.py, a start with no arguments is no worker's.
            hook = textwrap.indent(Path(source).read_text(encoding="utf-8"), "    ")
            source = str(work / "in_workers_only.py")
            Path(source).write_text(f"import sys\nif sys.argv[1:]:\n{hook}", encoding="utf-8")
        yield name, source, kind


def strip_libraries(build: Path) -> None:
    """Stripping can damage a wheel's libraries, so it is kept to the large ones that are known to bear it."""
    if sys.platform == "linux":
        files = [file for name in WITH_SYMBOLS for file in build.rglob(name) if not file.is_symlink()]
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)
