"""Shared code knows no game. import-linter holds that for imports, and this holds it for words."""

import re
import subprocess
import sys
from pathlib import Path

from game.games import GAMES

ROOT = Path(__file__).parent.parent


def test_at_most_two_shared_files_name_a_game():
    characters = [character for game in GAMES.values() for character in game.characters]
    names = re.compile(rf"{'|'.join(GAMES)}|\b({'|'.join(characters)})\b", re.IGNORECASE)
    shared = (
        path
        for path in (ROOT / "game").rglob("*.py")
        if GAMES.keys().isdisjoint(path.relative_to(ROOT).parts)
    )
    naming = [
        str(path.relative_to(ROOT)) for path in shared if names.search(path.read_text(encoding="utf-8"))
    ]
    assert str(Path("game/games/__init__.py")) in naming
    assert len(naming) <= 2, naming


def test_a_worker_has_every_games_rules_and_bots_without_pygame():
    code = "import sys, game.games as g; [each.bots for each in g.GAMES.values()]; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert all(f"game.bots.{game}" in modules for game in GAMES)
    assert "pygame" not in modules
