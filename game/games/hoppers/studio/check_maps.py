"""Checking maps: each by itself, and whether together they can make a town."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import Random

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.boards.reading import board_files, read_map, read_neighborhood
from game.games.hoppers.boards.town_planner import TownPlanner
from game.language import tr
from game.rules.hoppers.layout import boards_for
from game.rules.hoppers.setup import PLAYER_COUNTS
from game.studio.check.report import Report


def check_map(path: Path, pack: Pack, report: Report) -> tuple[Neighborhood | None, set[Path]]:
    """Returns its board, if it is sound, and the pictures that the game would draw it with."""
    reading = read_map(path, pack)
    report.mistakes += [tr("{path}: {cause}", path=path, cause=cause) for cause in reading.mistakes]
    report.warnings += [tr("{path}: {cause}", path=path, cause=cause) for cause in reading.warnings]
    pictures = {(image.name and pack.picture(image.name)) or image.path for image in reading.images}
    return reading.neighborhood, pictures


def check_towns(subject: Path, checked: Mapping[Path, Neighborhood], pack: Pack, report: Report) -> None:
    """Whether the checked boards can be played, in a shuffle with the pack's other sound ones."""
    boards = {board.id: board for board in checked.values()}
    for board_id, path in board_files(pack).items():
        if board_id not in boards:
            with suppress(BadInputError):  # A broken map is reported when it is checked itself.
                boards[board_id] = read_neighborhood(path, pack)
    planner = TownPlanner({key: board.kinds for key, board in boards.items()})
    tables = [players for players in PLAYER_COUNTS if boards_for(players) <= len(boards)]
    if hopeless := [players for players in tables if not _has_town(planner, players, [])]:
        report.mistakes.append(
            tr(
                "{path}: the boards can make no legal town for {players} players. In every order a "
                "Farm touches two establishments of one kind, so move a Farm or the shops at a board's "
                "edge.",
                path=subject,
                players=_listed(hopeless),
            )
        )
    tables = [players for players in tables if players not in hopeless]
    for path, board in checked.items():
        if unfit := [players for players in tables if not _has_town(planner, players, [board.id])]:
            findings = report.mistakes if unfit == tables else report.warnings
            findings.append(
                tr(
                    "{path}: this board fits in no legal town for {players} players. Beside the other "
                    "boards a Farm touches two establishments of one kind, so move its Farm or the shops "
                    "at its edges.",
                    path=path,
                    players=_listed(unfit),
                )
            )


def _has_town(planner: TownPlanner, players: int, required: list[str]) -> bool:
    try:
        planner.order(boards_for(players), required, Random(0))
    except BadInputError:
        return False
    return True


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
