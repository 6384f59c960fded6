"""Small maps as text, for tests to spoil and for tools/make_tiled_fixtures.py to pass through Tiled."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from game.rules.hexes import turned

FIXTURES = Path(__file__).parent / "fixtures"
LAYOUT = {
    (1, 0): "three_star", (2, 0): "bakery", (1, 1): "cafe", (2, 1): "diner",
    (3, 0): "farm", (1, 2): "two_star", (3, 1): "grocer", (2, 2): "teahouse",
}  # fmt: skip
GIDS = {kind: gid for gid, kind in enumerate(LAYOUT.values(), 1)}
LAWN, TREE = 9, 10
SIDE = 9


@dataclass(frozen=True)
class Draft:
    """The cell arithmetic here is the textbook's, and shares nothing with the reader's."""

    axis: str = "x"
    index: str = "odd"
    turns: int = 0
    tip: tuple[int, int] = (3, 3)
    """Where the Three-Star Restaurant is painted, in axial coordinates from cell 0,0."""

    def cell(self, place):
        q, r = turned((place[0] - 1, place[1]), self.turns)
        q, r = q + self.tip[0], r + self.tip[1]
        even = self.index == "even"
        return (q, r + (q + even) // 2) if self.axis == "x" else (q + (r + even) // 2, r)

    def layer(self, name, gids, attributes=""):
        cells = {self.cell(place): gid for place, gid in gids.items()}
        assert all(0 <= column < SIDE and 0 <= row < SIDE for column, row in cells)
        csv = ",".join(str(cells.get((column, row), 0)) for row in range(SIDE) for column in range(SIDE))
        data = f'<data encoding="csv">{csv}</data>'
        return f'<layer name="{name}" width="{SIDE}" height="{SIDE}" {attributes}>{data}</layer>'

    def spaces(self, layout=LAYOUT, attributes=""):
        return self.layer("spaces", {place: GIDS[kind] for place, kind in layout.items()}, attributes)

    def map(self, body=None, tileset="tiles.tsx"):
        width, height = (60, 52) if self.axis == "x" else (52, 60)
        return (
            f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="hexagonal" width="{SIDE}" '
            f'height="{SIDE}" tilewidth="{width}" tileheight="{height}" hexsidelength="30" '
            f'staggeraxis="{self.axis}" staggerindex="{self.index}" infinite="0">'
            f'<tileset firstgid="1" source="{tileset}"/>{self.spaces() if body is None else body}</map>'
        )


def saved(folder, text, name="draft.tmx"):
    """The map written beside a copy of the fixtures' tileset."""
    shutil.copytree(FIXTURES / "images", folder / "images", dirs_exist_ok=True)
    shutil.copy(FIXTURES / "tiles.tsx", folder)
    (folder / name).write_text(text, "utf-8")
    return folder / name
