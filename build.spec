# The executable for the system this runs on, and its archive, in dist/. Start it with `python run.py build`.
# PyInstaller supplies SPECPATH, DISTPATH, workpath and the four classes.
# ruff: noqa: F821

import logging
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from game.cli.program import PROGRAM
from tools.packaging import contents, identity, notices, predrawn
from tools.packaging.archive import write_archive

log = logging.getLogger("PyInstaller")
work = Path(workpath)

found = Analysis(
    ["main.py"],
    binaries=contents.speech_libraries(),
    datas=[*contents.assets(), predrawn.default_art()],
    hiddenimports=contents.hidden_imports(),
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=["tools/packaging/without_anyio.py"],
)
binaries, datas = contents.needed(found.binaries), contents.needed(found.datas)
for library in notices.without_notice(name for name, _, kind in binaries if kind == "BINARY"):
    log.warning("%s has no licence in %s", library, notices.LICENCES)

icon = identity.draw_icon(work)
licence = Path(shutil.copy(identity.ROOT / "LICENSE", work / "LICENSE.txt"))
third_party = work / "THIRD-PARTY-LICENSES.txt"
third_party.write_text(notices.third_party_notices(name for name, *_ in found.pure), encoding="utf-8")

executable = EXE(
    PYZ(found.pure),
    list(contents.start_up_scripts(found.scripts, work)),
    name=PROGRAM,
    exclude_binaries=True,
    console=False,
    icon=None if sys.platform == "linux" else str(icon),
    version=identity.windows_details() if sys.platform == "win32" else None,
)
folder = COLLECT(executable, binaries, datas, name=PROGRAM)

if sys.platform == "darwin":
    build = Path(DISTPATH, f"{identity.TITLE}.app")
    BUNDLE(
        folder,
        [(file.name, str(file), "DATA") for file in (licence, third_party)],
        name=build.name,
        icon=str(icon),
        version=__version__,
        bundle_identifier=f"games.{PROGRAM}",
        info_plist=identity.MACOS_DETAILS,
    )
else:
    build = Path(DISTPATH, PROGRAM)
    contents.strip_libraries(build)
    for file in (licence, third_party, icon):
        shutil.copy(file, build)

archive = write_archive(build)
log.info("Wrote %s (%.1f MB)", archive, archive.stat().st_size / 1e6)
