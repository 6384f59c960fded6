"""Checking the theme and the house numbers, by putting them to use."""

from collections.abc import Callable
from pathlib import Path

from game.assets.pack import Pack
from game.assets.theme import load_theme
from game.errors import BadInputError
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.language import tr
from game.rules.games import GAMES
from game.studio.check.report import Report
from game.studio.new_game import deal_seats, new_record
from game.ui.text import Typesetter


def _check_theme(path: Path, pack: Pack, report: Report) -> None:
    theme, known = load_theme(pack), load_theme(Pack()).players
    for name in theme.players:
        if name not in known:
            report.warnings.append(
                tr(
                    '{path}: nobody is called "{name}" in [players]. The names are: {names}.',
                    path=path,
                    name=name,
                    names=", ".join(known),
                )
            )
    try:
        Typesetter(pack, theme.fonts)
    except BadInputError as error:
        raise BadInputError(tr("{path}: {cause}", path=path, cause=error)) from error


def _check_hoppers_numbers(path: Path, pack: Pack, report: Report) -> None:
    load_hoppers_numbers(pack)


def _check_bunny_numbers(path: Path, pack: Pack, report: Report) -> None:
    """A full table asks the most of the shop."""
    game = GAMES["bunny"]
    new_record(pack, "bunny", deal_seats("bunny", [None] * game.player_counts[-1], 0), game.modes[0], 0)


TOML_CHECKS: dict[str, Callable[[Path, Pack, Report], None]] = {
    "art/theme": _check_theme,
    "maps/house/hoppers": _check_hoppers_numbers,
    "maps/house/bunny": _check_bunny_numbers,
}
