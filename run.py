"""Installs what Harvest Table needs into .venv, then plays, tests or builds it.

    python run.py [ARGUMENTS]        play; --help lists the game's own commands
    python run.py test [ARGUMENTS]   run the tests, on all cores; the arguments are pytest's
    python run.py lint               check style, types and layers
    python run.py build              make the executable and its archive in dist/
    python run.py bench [ARGUMENTS]  measure speed

Uses only the standard library, and only syntax that lets an old Python reach the version check.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Harvest Table needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".")

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
INTERRUPTED = 130

LINTERS = (
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    # Its own script stops working when the folder is moved.
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
)
NO_VENV = """Could not make {venv}:
{cause}
The folder must be writable, and Python needs its venv module (Debian, Ubuntu: apt install python3-venv)."""


def play(arguments: list[str]) -> int:
    install("requirements.txt")
    command = [PYTHON, str(ROOT / "main.py"), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)  # Signals then reach the game itself.
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    install("requirements-dev.txt")
    return in_project(["-m", "pytest", "--numprocesses=auto", *arguments])


def lint(arguments: list[str]) -> int:
    if arguments:
        sys.exit("run.py lint takes no arguments.")
    install("requirements-dev.txt")
    failures = [linter for linter in LINTERS if in_project(linter)]
    return 1 if failures else 0


def build(arguments: list[str]) -> int:
    install("requirements-dev.txt")
    return in_project(["-m", "PyInstaller", "--noconfirm", "--clean", *arguments, "build.spec"])


def bench(arguments: list[str]) -> int:
    install("requirements.txt", "tools/bench/requirements.txt")
    return in_project(["-m", "tools.bench", *arguments])


TASKS = {"test": test, "lint": lint, "build": build, "bench": bench}


def in_project(arguments: list[str]) -> int:
    return subprocess.call([PYTHON, *arguments], cwd=ROOT)


def install(*lists: str) -> None:
    """A receipt in .venv says what was last installed, and for which Python in which folder."""
    for name in lists:
        wanted = requirements(ROOT / name)
        receipt = VENV / ("installed-" + name.replace("/", "-"))
        python = describe_python()
        if python and receipt.is_file() and receipt.read_bytes() == python + wanted:
            continue
        if not python or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
            make_venv()
        print(f"Installing {name} into .venv ...", file=sys.stderr)
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", name]
        if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
            sys.exit(f"Could not install {name}; pip's reason is above. Check the network and try again.")
        receipt.write_bytes(describe_python() + wanted)


def requirements(path: Path) -> bytes:
    """The list, followed by the lists it includes."""
    content = path.read_bytes()
    included = [line[3:].strip().decode() for line in content.splitlines() if line.startswith(b"-r ")]
    return content + b"".join(requirements(path.parent / name) for name in included)


def describe_python() -> bytes:
    """The place and version of .venv's Python; nothing if it is missing, broken or too old."""
    question = "import sys; sys.version_info >= (3, 11) and print(ascii(sys.prefix), sys.version_info[:2])"
    try:
        return subprocess.run([PYTHON, "-c", question], capture_output=True).stdout
    except OSError:
        return b""


def make_venv() -> None:
    print("Making .venv ...", file=sys.stderr)
    # If .venv is activated, `sys.executable` is the very Python that is about to be cleared away.
    command = [getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", str(VENV)]
    made = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if made.returncode:
        sys.exit(NO_VENV.format(venv=VENV, cause=(made.stdout + made.stderr).strip()))


def main(arguments: list[str]) -> int:
    try:
        if arguments and arguments[0] in TASKS:
            return TASKS[arguments[0]](arguments[1:])
        return play(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        sys.exit(f"run.py: {error}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
