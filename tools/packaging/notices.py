"""The licences of everything by others that the executable carries, as one text."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from tools.packaging.identity import ROOT, TITLE

LICENCES = Path(__file__).with_name("licences")
"""For what comes without its licence. Each file is named as its library's file name begins."""
PART_OF = {"sharpyuv": "webp", "z.": "zlib", "msvcp": "vcruntime", "blkid": "mount"}
PART_OF |= dict.fromkeys(("gio", "gmodule", "gobject"), "glib")
IN_PILLOWS_LICENCE = ("lcms2", "openjp2", "xau", "xcb", "zstd")
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|-OFL", re.IGNORECASE)
PREFACE = f"""{TITLE} is under the licence in LICENSE.txt. It carries the work of others, under the
terms below. Some of these libraries are part of the builds for other systems only.
"""


def third_party_notices(modules: Iterable[str]) -> str:
    """`modules` are the names of the Python modules in the build."""
    sections = [_python(), *_assets(), *_packages(modules), *_libraries()]
    rule = "=" * 79
    return PREFACE + "".join(f"\n\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def without_notice(libraries: Iterable[str]) -> list[str]:
    """Those of these shared libraries for which there is no licence here."""
    known = (
        "python",
        "_prism_cffi",
        *PART_OF,
        *IN_PILLOWS_LICENCE,
        *(file.stem.lower() for file in LICENCES.iterdir()),
    )
    return [each for each in libraries if not Path(each).name.lower().removeprefix("lib").startswith(known)]


def _python() -> tuple[str, str]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    if not found:
        raise SystemExit(f"Python's LICENSE.txt is in neither {folders[0]} nor {folders[1]}")
    return f"Python {sys.version.split()[0]}", _read(found[0])


def _assets() -> Iterator[tuple[str, str]]:
    for file in sorted([*(ROOT / "art").rglob("*.txt"), *(ROOT / "sounds").rglob("*.txt")]):
        if LICENCE_FILE.search(file.name):
            yield file.stem.rpartition("-")[0], _read(file)


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    # PyInstaller supplies the launcher, and cffi only a compiled module.
    # The others are no package's, or have a file in LICENCES.
    for name in sorted((names | {"pyinstaller", "cffi"}) - {"harvest-table", "pygame-ce"}, key=str.lower):
        package = metadata.distribution(name)
        details = [Path(str(file.locate())) for file in package.files or () if "-info" in file.parts[0]]
        texts = [_read(file) for file in details if LICENCE_FILE.search(file.name)]
        if not texts:
            raise SystemExit(f"{name} comes with no licence; leave it out, or add one to {LICENCES}")
        texts += [_crates(file) for file in details if file.name.endswith(".cyclonedx.json")]
        yield f"{name} {package.version}", "\n\n".join(texts)


def _crates(bill_of_materials: Path) -> str:
    lines = ["It is compiled with these Rust libraries:"]
    for crate in json.loads(_read(bill_of_materials))["components"]:
        if crate.get("scope") != "excluded":
            terms = " AND ".join(each.get("expression", "") for each in crate.get("licenses", ()))
            authors = re.sub(r" ?<.*?>", "", crate.get("author", "its authors"))
            lines.append(f"  {crate['name']} {crate['version']}, by {authors}: {terms}")
    return "\n".join(lines)


def _libraries() -> Iterator[tuple[str, str]]:
    for file in sorted(LICENCES.iterdir(), key=lambda file: file.name.lower()):
        yield file.stem, _read(file)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
