"""Hatch runs this before it builds the wheel, so that an installed game has its art drawn already."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PredrawnArt(BuildHookInterface):  # type: ignore[misc]  # hatchling is installed only while it builds.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            subprocess.run([sys.executable, "-m", "tools.packaging.predrawn"], cwd=self.root, check=True)
            build_data["force_include"]["predrawn"] = "game/default_pack/predrawn"
