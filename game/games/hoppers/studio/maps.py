"""The neighborhoods as the Studio checks them, follows them and starts a new one."""

from collections.abc import Collection, Mapping
from pathlib import Path
from random import Random
from xml.etree import ElementTree

from game.assets.bounded import in_file
from game.assets.pack import Pack
from game.assets.tiled.files import read_document
from game.errors import BadInputError
from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.boards.reading import read_map, read_neighborhood
from game.games.hoppers.boards.shelf import board_files, load_boards, shelf_of
from game.games.hoppers.boards.town_planner import TownPlanner
from game.language import tr
from game.match.match import Match
from game.rules.hexes import notation, turned
from game.rules.hoppers.layout import WEDGE, Shape, boards_for, shape_of
from game.rules.hoppers.setup import PLAYER_COUNTS, HoppersSetup
from game.studio.check.report import Report
from game.studio.maps import Maps

EXAMPLE_MAP = "maps/my_neighborhood.tmx"
EXAMPLE_COLOUR = "#ff2f9e9b"


class HoppersMaps(Maps[Neighborhood]):
    def files(self, pack: Pack) -> Collection[Path]:
        return board_files(pack).values()

    def unfinished(self, pack: Pack) -> Mapping[str, str]:
        return shelf_of(pack).unfinished

    def check(self, path: Path, pack: Pack, report: Report) -> tuple[Neighborhood | None, set[Path]]:
        reading = read_map(path, pack)
        report.mistakes += [in_file(path, cause) for cause in reading.mistakes]
        report.warnings += [in_file(path, cause) for cause in reading.warnings]
        pictures = {(image.name and pack.picture(image.name)) or image.path for image in reading.images}
        return reading.neighborhood, pictures

    def check_together(
        self, subject: Path, checked: Mapping[Path, Neighborhood], pack: Pack, report: Report
    ) -> None:
        boards = load_boards(pack) | {board.id: board for board in checked.values()}
        planner = TownPlanner({key: board.kinds for key, board in boards.items()})
        for shape in dict.fromkeys([WEDGE, *(shape_of(board.plots) for board in checked.values())]):
            alike = {path: board for path, board in checked.items() if shape_of(board.plots) == shape}
            _check_shape(subject, shape, alike, planner, report)

    def listing(self, board: Neighborhood) -> list[str]:
        return [f"{notation(place)} {plot.kind}" for place, plot in sorted(board.plots.items())]

    def news(self, path: Path, pack: Pack, match: Match | None) -> str | None:
        board = read_neighborhood(path, pack)
        if board.problem:
            return in_file(path, board.problem)
        if match is None or not isinstance(match.setup, HoppersSetup):
            return None
        if board.id not in match.boards:
            return tr("{name} is not in this town. The change applies to the next game.", name=board.name)
        number = match.boards.index(board.id)
        played = {space.hex: space.kind for space in match.setup.town if space.neighborhood == number}
        painted = {turned(place, number): plot.kind for place, plot in board.plots.items()}
        return (
            None
            if painted == played
            else tr(
                "{name}: its new spaces apply to the next game. This game keeps the ones it began with.",
                name=board.name,
            )
        )

    def write_example(self, default: Pack, folder: Path) -> str:
        root = read_document(next(iter(board_files(default).values())), "map")
        values = {"name": tr("My Neighborhood"), "colour": EXAMPLE_COLOUR}
        for item in root.iterfind("properties/property"):
            if item.attrib["name"] in values:
                item.set("value", values[item.attrib["name"]])
        ElementTree.ElementTree(root).write(folder / EXAMPLE_MAP, encoding="UTF-8", xml_declaration=True)
        return tr(
            "Paint a neighborhood\n"
            "    Open maps/harvest-table.tiled-project in Tiled (mapeditor.org), then my_neighborhood.tmx.\n"
            '    Every map directly in maps joins the shuffle, so "Save As" adds another. To change one of\n'
            "    the six, move it from originals/maps to maps first.\n"
            "      spaces  a wedge of eight tiles, one of each kind, with the three-star restaurant "
            "at the tip\n"
            "      ground  tiles seen from above, which turn with the board\n"
            "      decor   tile objects, which stay upright\n"
            "    Its name and colour are in Map > Map Properties."
        )


def _check_shape(
    subject: Path, shape: Shape, checked: Mapping[Path, Neighborhood], planner: TownPlanner, report: Report
) -> None:
    def has_town(players: int, *required: str) -> bool:
        try:
            planner.order_of_shape(shape, boards_for(players), required, Random(0))
        except BadInputError:
            return False
        return True

    ids = planner.by_shape.get(shape, [])
    tables = [players for players in PLAYER_COUNTS if boards_for(players) <= len(ids)]
    if ids and (short := [players for players in PLAYER_COUNTS if players not in tables]):
        served = any(len(others) >= boards_for(short[-1]) for others in planner.by_shape.values())
        (report.warnings if served else report.mistakes).append(
            tr(
                "{path}: a town's boards all have one shape, and only these have theirs: {boards}. So they "
                "are left out of games for {players} players. Six of a shape serve every table.",
                path=subject,
                boards=", ".join(ids),
                players=_listed(short),
            )
        )
    if hopeless := [players for players in tables if not has_town(players)]:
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
        if unfit := [players for players in tables if not has_town(players, board.id)]:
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


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
