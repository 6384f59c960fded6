"""The game as a friend would get it: unpacked or installed, far from the source."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.cli.program import PROGRAM
from tools.packaging.contents import assets
from tools.packaging.desktop import PATIENCE_SECONDS, PlaytestError, wait_for
from tools.packaging.identity import ROOT

INSTALL_SECONDS = 900
PASSED_ON = ("HOME", "LANG", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")
STRANDED_WORKER = re.compile(
    r'Traceback .*\n  File "<string>".*\n(  File ".*/multiprocessing/spawn\.py".*\n(    .*\n)*)+EOFError: .*'
)
"""What Python prints, before any of the game's code runs, if the game is killed while starting a worker."""


class Installed:
    def __init__(self, source: str, scratch: Path, display: str) -> None:
        """`source` is an archive from `run.py build`, or anything that pip installs."""
        self.folder = scratch / "Jeux d’été"
        self.home = scratch / "Données de Zoë"
        self.elsewhere = scratch / "elsewhere"
        self.elsewhere.mkdir()
        self._command = _install(source, self.folder)
        self._display = display
        self._as_installed = self._files()

    def output(self, *arguments: str, status: int = 0) -> str:
        """What a command prints: its result, or its complaint if it is meant to fail."""
        done = subprocess.run(
            [*self._command, *arguments],
            cwd=self.elsewhere,
            env=self._environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS * 2,
        )
        if done.returncode != status:
            raise PlaytestError(f"`{' '.join(arguments)}` ended with {done.returncode}:\n{done.stderr}")
        return done.stderr if status else done.stdout

    @contextmanager
    def opened(self) -> Iterator[subprocess.Popen[bytes]]:
        """As by a double click. Afterwards it is killed if it still runs, and no process may be left."""
        process = subprocess.Popen(
            self._command,
            cwd=self.elsewhere,
            env=self._environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # Under wine, a file will not do.
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        printed: list[bytes] = []
        relay = threading.Thread(target=printed.extend, args=(process.stdout,), daemon=True)
        relay.start()
        try:
            yield process
        finally:
            killed = process.poll() is None
            process.kill()
            process.wait()
            relay.join(5)
            sys.stderr.write(complaints := b"".join(printed).decode(errors="replace"))
        if shows_a_crash(complaints, killed):
            raise PlaytestError("it printed a traceback")
        wait_for("its other processes to end", lambda: not self.processes())

    def processes(self) -> list[str]:
        """The command line of each process that was started from this installation."""
        lines = []
        for file in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):  # It has just ended.
                lines.append(file.read_text(errors="replace"))
        return [line for line in lines if self.folder.parent.name in line]

    def missing_assets(self) -> list[Path]:
        root = next(self.folder.glob("**/art/icon.svg")).parents[1]
        files = (file for folder, _ in assets() for file in Path(folder).rglob("*") if file.is_file())
        return [file for file in files if not (root / file.relative_to(ROOT)).is_file()]

    def changed_files(self) -> set[Path]:
        """What it wrote beside itself, which a read-only folder would have refused."""
        return {file for file, _ in self._files() ^ self._as_installed if "__pycache__" not in file.parts}

    def _files(self) -> set[tuple[Path, int]]:
        return {(file, file.stat().st_mtime_ns) for file in self.folder.rglob("*") if file.is_file()}

    def _environment(self) -> dict[str, str]:
        under_wine = len(self._command) > 1
        return {
            **{name: os.environ[name] for name in PASSED_ON if name in os.environ},
            "LC_ALL": "C.UTF-8",
            "PATH": os.defpath if under_wine else str(self.elsewhere),  # No Python is to be found.
            "DISPLAY": self._display,
            "HARVEST_TABLE_HOME": str(self.home),
            "SDL_AUDIODRIVER": "nosuchdriver",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Xvfb would do OpenGL in software.
            "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
            # While it holds the mouse, SDL asks where the pointer is now, which may be several clicks on.
            "SDL_MOUSE_AUTO_CAPTURE": "0",
        }


def shows_a_crash(printed: str, killed: bool) -> bool:
    return "Traceback" in (STRANDED_WORKER.sub("", printed) if killed else printed)


def _install(source: str, folder: Path) -> list[str]:
    """Returns the command that starts it."""
    if source.endswith(".zip"):
        shutil.unpack_archive(source, folder)
        return [shutil.which("wine") or "wine", str(folder / PROGRAM / f"{PROGRAM}.exe")]
    if source.endswith(".tar.gz"):
        folder.mkdir()
        subprocess.run(["tar", "--extract", "--file", source, "--directory", folder], check=True)
        return [str(folder / PROGRAM / PROGRAM)]
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", str(folder / "bin" / "python")]
    subprocess.run([*pip, "install", "--quiet", source], check=True, timeout=INSTALL_SECONDS)
    return [str(folder / "bin" / PROGRAM)]
