"""Checking the theme, the house numbers and the challenges, by putting them to use."""

from pathlib import Path

from game.assets import names
from game.assets.bounded import in_file
from game.assets.pack import Pack
from game.assets.theme import load_theme
from game.assets.toml_files import read_toml
from game.assets.toml_mistakes import wrong_name
from game.errors import BadInputError
from game.language import Language, tr
from game.studio.check.report import Report
from game.studio.tools import all_tools
from game.tour.challenge import FOLDER, read_challenge, replay_solution
from game.ui.text import Typesetter


def check_toml(name: str, path: Path, pack: Pack, report: Report) -> None:
    if name == "art/theme":
        _check_theme(path, pack, report)
    if name == names.NAME:
        names.load_renaming(pack, Language())
    if name.startswith(f"{FOLDER}/"):
        check_challenge(name, path, pack, report)
    for tools in all_tools().values():
        if name == tools.house_numbers:
            tools.check_numbers(pack)


def check_challenge(name: str, path: Path, pack: Pack, report: Report) -> None:
    challenge = read_challenge(name, path, pack)
    if challenge.picture and not pack.picture(challenge.picture):
        report.warnings.append(
            tr("{path}: there is no picture called {picture}", path=path, picture=challenge.picture)
        )
    replay_solution(challenge)


def _check_theme(path: Path, pack: Pack, report: Report) -> None:
    theme, known = load_theme(pack), load_theme(Pack()).players
    for name in theme.players:
        if name not in known and name in read_toml(path).get("players", ()):
            report.warnings.append(in_file(path, wrong_name("players", name, known)))
    try:
        Typesetter(pack, theme.fonts)
    except BadInputError as error:
        raise BadInputError(in_file(path, error)) from error
