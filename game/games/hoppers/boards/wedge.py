"""Finding the wedge among a map's painted spaces, and saying what is wrong with it."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.assets.tiled.files import in_layer
from game.assets.tiled.grid import Cell, Grid, hex_centre, rotated
from game.assets.tiled.painting import Stamp, in_cell
from game.language import tr
from game.rules.hexes import Hex, turned
from game.rules.hoppers.layout import CENTRE, INNER, WEDGE
from game.rules.hoppers.setup import Kind

_KINDS = {kind.replace("_", ""): kind for kind in Kind}


class Mistake(NamedTuple):
    text: str
    cells: tuple[Cell, ...] = ()
    """Those to mark on a picture of the map."""


def mistake_at(stamp: Stamp, problem: str) -> Mistake:
    return Mistake(stamp.about(problem), (stamp.cell,))


def kind_of(stamp: Stamp) -> Kind | None:
    """`Two Star`, `two-star` and `Café` are understood too."""
    return _KINDS.get(re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", stamp.tile_class).casefold()))


@dataclass(frozen=True)
class Fit:
    """The turn, and then the move, that take the painted spaces to board 0."""

    turns: int
    move: Hex

    def on_board(self, painted: Hex) -> Hex:
        q, r = turned(painted, self.turns)
        return q + self.move[0], r + self.move[1]

    def as_painted(self, place: Hex) -> Hex:
        return turned((place[0] - self.move[0], place[1] - self.move[1]), -self.turns)

    def point_on_board(self, point: complex) -> complex:
        return rotated(point, 60 * self.turns) + hex_centre(self.move)


def best_fit(spaces: dict[Hex, Stamp]) -> Fit:
    """The fit that covers most of the spaces; of equals, one with the Three-Star Restaurant in place."""
    scores: dict[tuple[int, Hex], float] = defaultdict(float)
    for painted, stamp in spaces.items():
        leads = kind_of(stamp) is Kind.THREE_STAR
        for turns in range(6):
            q, r = turned(painted, turns)
            for place in WEDGE:
                scores[turns, (place[0] - q, place[1] - r)] += 1.5 if leads and place == CENTRE else 1
    return Fit(*max(scores, key=scores.__getitem__))


def shape_mistakes(spaces: dict[Hex, Stamp], fit: Fit, grid: Grid) -> Iterator[Mistake]:
    on_board = {fit.on_board(painted): stamp for painted, stamp in spaces.items()}
    layer = next(iter(spaces.values())).layer

    def cell_of(place: Hex) -> tuple[int, int]:
        return grid.cell_of(fit.as_painted(place))

    for place, stamp in on_board.items():
        if place not in WEDGE:
            yield mistake_at(stamp, tr("wrong shape: this space lies outside the wedge of eight hexes"))
        elif kind_of(stamp) is Kind.THREE_STAR and place != CENTRE:
            column, row = cell_of(CENTRE)
            yield mistake_at(
                stamp,
                tr("three_star belongs at the tip of the wedge, cell {column},{row}", column=column, row=row),
            )
    for place in WEDGE:
        if place not in on_board:
            cell = cell_of(place)
            yield Mistake(in_cell(layer, cell, tr("wrong shape: the wedge needs a space here")), (cell,))


def kind_mistakes(stamps: list[Stamp]) -> Iterator[Mistake]:
    yield from unknown_kinds(stamps)
    first: dict[Kind, Stamp] = {}
    for stamp in stamps:
        if (kind := kind_of(stamp)) and first.setdefault(kind, stamp) is not stamp:
            yield second_kind(stamp, first[kind])
    yield from (missing_kind(stamps[0].layer, kind) for kind in Kind if kind not in first)


def unknown_kinds(stamps: list[Stamp]) -> Iterator[Mistake]:
    return (mistake_at(stamp, _unknown_kind(stamp.tile_class)) for stamp in stamps if kind_of(stamp) is None)


def second_kind(stamp: Stamp, first: Stamp) -> Mistake:
    problem = tr(
        "a second {kind}, after cell {column},{row}; a board has one of each",
        kind=kind_of(stamp),
        column=first.cell[0],
        row=first.cell[1],
    )
    return Mistake(stamp.about(problem), (stamp.cell, first.cell))


def missing_kind(layer: str, kind: Kind) -> Mistake:
    if kind.stars:
        return Mistake(
            in_layer(layer, tr("there is no {kind} restaurant; a board has one of each", kind=kind))
        )
    return Mistake(in_layer(layer, tr("there is no {kind}; a board has one of each", kind=kind)))


def rim_warnings(spaces: dict[Hex, Stamp], fit: Fit) -> Iterator[str]:
    for painted, stamp in spaces.items():
        kind = kind_of(stamp)
        if kind in (Kind.FARM, Kind.TWO_STAR) and fit.on_board(painted) in INNER:
            yield stamp.about(
                tr("the {kind} usually stands on the rim, the four hexes farthest from the tip", kind=kind)
            )


def _unknown_kind(tile_class: str) -> str:
    kinds = ", ".join(Kind)
    if not tile_class:
        return tr("this tile has no class; in its tileset give it one of: {kinds}", kinds=kinds)
    if close := difflib.get_close_matches(tile_class.lower()[:40], list(Kind), n=1):
        return tr('unknown kind "{kind}"; did you mean "{guess}"?', kind=tile_class, guess=close[0])
    return tr('unknown kind "{kind}"; the kinds are: {kinds}', kind=tile_class, kinds=kinds)
