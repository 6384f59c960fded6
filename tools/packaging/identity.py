"""The program's name, icon and version, in the form each system wants."""

import platform
import re
import sys
from pathlib import Path
from typing import Any

from game import __version__
from game.assets import svg
from game.cli.program import PROGRAM

ROOT = Path(__file__).resolve().parents[2]
TITLE = "Harvest Table"
COPYRIGHT = "Harvest Table contributors, MIT licence"
ICON_SIZE = 512, 512
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

MACOS_DETAILS = {
    "CFBundleDisplayName": TITLE,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
}


def release_name() -> str:
    return f"{PROGRAM}-{__version__}-{SYSTEM}-{platform.machine().lower()}"


def draw_icon(folder: Path) -> Path:
    """A PNG, which PyInstaller turns into each system's own format."""
    icon = folder / f"{PROGRAM}.png"
    icon.write_bytes(svg.as_png(ROOT / "art" / "icon.svg", ICON_SIZE))
    return icon


def windows_details() -> Any:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # It imports only on Windows.

    numbers = [*map(int, re.findall(r"\d+", __version__)), 0, 0, 0][:4]
    details = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{PROGRAM}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    english_in_unicode = [0x0409, 0x04B0]
    table = info.StringTable("040904B0", [info.StringStruct(*detail) for detail in details.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", english_in_unicode)])],
    )
