"""Boards of a designer's own shape: finding the pond that they turn around, and what does not fit."""

import re
from collections.abc import Collection, Iterator

from game.assets.tiled.files import in_layer
from game.assets.tiled.grid import Grid
from game.assets.tiled.painting import Stamp
from game.games.hoppers.boards.wedge import (
    Fit,
    Mistake,
    kind_of,
    missing_kind,
    mistake_at,
    second_kind,
    unknown_kinds,
)
from game.language import tr
from game.rules.hexes import Hex, neighbors, turned
from game.rules.hoppers.layout import RING, WEDGE
from game.rules.hoppers.setup import ESTABLISHMENTS, Kind

SIZES = range(5, 31)
"""The least has a Farm, a Three-Star Restaurant and the three deliveries that open it."""


def outline(places: Collection[Hex]) -> list[Hex]:
    """The same for a shape wherever it is painted, pointing any way."""
    turns = (sorted(turned(place, turns) for place in places) for turns in range(RING))
    return min([(q - each[0][0], r - each[0][1]) for q, r in each] for each in turns)


def own_fit(spaces: dict[Hex, Stamp], grid: Grid, pond: str) -> tuple[Fit | None, list[Mistake]]:
    """`pond` is the map's property of that name. There is a fit only if there is no mistake."""
    if mistakes := [
        *_kind_mistakes(list(spaces.values())),
        *_piece_mistakes(spaces),
        *_farm_mistakes(spaces),
    ]:
        return None, mistakes
    tip = next(place for place, stamp in spaces.items() if kind_of(stamp) is Kind.THREE_STAR)
    if not pond:
        ponds = [place for place in neighbors(tip) if place not in spaces]
        if not ponds:
            return None, [
                mistake_at(spaces[tip], tr("three_star needs an empty cell beside it, for the pond"))
            ]
    elif cell := re.fullmatch(r"\(?\s*(-?\d{1,4})\s*[,;\s]\s*(-?\d{1,4})\s*\)?", pond):
        ponds = [grid.hex_of((int(cell[1]), int(cell[2])))]
        if ponds[0] in spaces:
            return None, [mistake_at(spaces[ponds[0]], tr("the pond is here, so this cell must be empty"))]
    else:
        wrong = tr("the map's pond \"{pond}\" is not a cell's column and row, such as 3,1", pond=pond)
        return None, [Mistake(wrong)]
    fit = min((_around(place, spaces) for place in ponds), key=lambda fit: _misfit(fit, spaces))
    mistakes = list(_turning_mistakes(spaces, fit, grid))
    return None if mistakes else fit, mistakes


def _kind_mistakes(stamps: list[Stamp]) -> Iterator[Mistake]:
    yield from unknown_kinds(stamps)
    tips = [stamp for stamp in stamps if kind_of(stamp) is Kind.THREE_STAR]
    yield from (second_kind(stamp, tips[0]) for stamp in tips[1:])
    for kind in (Kind.THREE_STAR, Kind.FARM):
        if kind not in map(kind_of, stamps):
            yield missing_kind(stamps[0].layer, kind)


def _farm_mistakes(spaces: dict[Hex, Stamp]) -> Iterator[Mistake]:
    for place, stamp in spaces.items():
        if kind_of(stamp) is Kind.FARM:
            around = [kind_of(spaces[each]) for each in neighbors(place) if each in spaces]
            if any(around.count(kind) > 1 for kind in ESTABLISHMENTS):
                yield mistake_at(stamp, tr("this farm touches two establishments of one kind"))


def _piece_mistakes(spaces: dict[Hex, Stamp]) -> Iterator[Mistake]:
    if len(spaces) not in SIZES:
        wrong = tr(
            "a board has {least} to {most} spaces, not {count}",
            least=SIZES[0],
            most=SIZES[-1],
            count=len(spaces),
        )
        yield Mistake(in_layer(next(iter(spaces.values())).layer, wrong))
        return
    largest = max((_joined_to(place, spaces) for place in spaces), key=len)
    for place, stamp in spaces.items():
        if place not in largest:
            yield mistake_at(stamp, tr("wrong shape: this space is cut off from the rest of the board"))


def _joined_to(start: Hex, places: Collection[Hex]) -> list[Hex]:
    joined = [start]
    for place in joined:
        joined += [each for each in neighbors(place) if each in places and each not in joined]
    return joined


def _around(pond: Hex, painted: Collection[Hex]) -> Fit:
    """Of the six turns, the one that points the board the way that the wedge does."""
    fits = [Fit(turns, turned((-pond[0], -pond[1]), turns)) for turns in range(RING)]
    return min(fits, key=lambda fit: min((q < 1 or r < 0, q + r, r) for q, r in map(fit.on_board, painted)))


def _misfit(fit: Fit, painted: Collection[Hex]) -> tuple[int, int, int, list[Hex]]:
    """Fewest overlaps, longest seam, most like the wedge; lastly the shape, so that all its maps agree."""
    shape = sorted(map(fit.on_board, painted))
    return len(shape) - len(set(map(_ring_of, shape))), -_seam(shape), len(set(shape) - set(WEDGE)), shape


def _ring_of(place: Hex) -> frozenset[Hex]:
    """Where the six boards of a town have this space."""
    return frozenset(turned(place, turns) for turns in range(RING))


def _seam(shape: Collection[Hex]) -> int:
    """How many sides a board shares with the next."""
    beside = {turned(place, 1) for place in shape}
    return sum(each in beside for place in shape for each in neighbors(place))


def _turning_mistakes(spaces: dict[Hex, Stamp], fit: Fit, grid: Grid) -> Iterator[Mistake]:
    pond = grid.cell_of(fit.as_painted((0, 0)))
    blanks = {"pond": "{},{}".format(*pond)}
    first: dict[frozenset[Hex], Stamp] = {}
    for painted, stamp in spaces.items():
        if (other := first.setdefault(_ring_of(fit.on_board(painted)), stamp)) is not stamp:
            overlap = tr(
                "wrong shape: turned around the pond at cell {pond}, this space lands on cell {cell} of "
                "another board. Remove or move one of the two",
                cell="{},{}".format(*other.cell),
                **blanks,
            )
            yield Mistake(stamp.about(overlap), (stamp.cell, other.cell))
    if not _seam([fit.on_board(painted) for painted in spaces]):
        apart = tr("wrong shape: turned around the pond at cell {pond}, the boards do not touch", **blanks)
        yield Mistake(in_layer(next(iter(spaces.values())).layer, apart), (pond,))
