"""Neighborhood boards, read from a pack's Tiled maps by the convention in docs/maps.md."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.assets.bounded import in_file
from game.assets.pack import MAP_SUFFIXES, Pack, asset_key
from game.assets.tiled.files import in_layer
from game.assets.tiled.grid import Cell, Grid
from game.assets.tiled.normalise import DECOR, GROUND, SPACES
from game.assets.tiled.painting import Painting, Stamp, read_painting
from game.assets.tiled.tile import Tile, TileImage
from game.errors import BadInputError
from game.games.hoppers.boards.neighborhood import Ground, Neighborhood, Plot, Prop
from game.games.hoppers.boards.shape import outline, own_fit
from game.games.hoppers.boards.wedge import (
    Fit,
    Mistake,
    best_fit,
    kind_mistakes,
    kind_of,
    mistake_at,
    rim_warnings,
    shape_mistakes,
)
from game.language import tr, tr_count, tr_text
from game.rules.hexes import ROOT_3, Hex
from game.rules.hoppers.layout import WEDGE

DEFAULT_COLOUR = "#a9713f"
TOWN_ART = "art/hoppers"
MAX_SCENERY_CELLS = 1000
"""The area of all the pictures of ground and decoration, which bounds the time that a board takes to draw."""

_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})")


@dataclass
class Reading:
    """Everything learnt from one map. After any mistake but too much scenery, there is no neighborhood."""

    neighborhood: Neighborhood | None = None
    mistakes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    images: set[TileImage] = field(default_factory=set)
    draft: Neighborhood | None = None
    """In place of the neighborhood: all that could be read, lying as it was painted."""
    bad_cells: dict[Hex, Cell] = field(default_factory=dict)
    """Where the draft's mistakes are."""


def read_neighborhood(path: Path, pack: Pack) -> Neighborhood:
    reading = read_map(path, pack)
    if reading.neighborhood is None:
        first, *others = reading.mistakes
        if not others:
            raise BadInputError(in_file(path, first))
        raise BadInputError(
            tr_count(
                "{path}: {cause} (and {count} more; run Check)",
                "{path}: {cause} (and {count} more; run Check)",
                len(others),
                path=path,
                cause=first,
            )
        )
    return reading.neighborhood


def read_map(path: Path, pack: Pack) -> Reading:
    """Raises only if the file cannot be read as a map of hexes."""
    painting = read_painting(path, pack, TOWN_ART)
    reading = Reading(warnings=list(dict.fromkeys(painting.ignored)))
    reading.images = {stamp.tile.image for stamp in painting.stamps if stamp.tile}
    faults = {stamp.fault: stamp for stamp in reversed(painting.stamps) if stamp.fault}
    mistakes = [mistake_at(stamp, fault) for fault, stamp in reversed(faults.items())]
    spaces, fit = _spaces(painting), None
    if spaces:
        fit, misfits, warnings = _fitted(painting, path, pack)
        mistakes += misfits
        reading.warnings += warnings
    else:
        mistakes.append(Mistake(_no_spaces(painting)))
    reading.mistakes = [mistake.text for mistake in mistakes]
    reading.bad_cells = {painting.grid.hex_of(cell): cell for mistake in mistakes for cell in mistake.cells}
    reading.warnings += [
        stamp.about(
            tr('this {kind} is only scenery, since it is not on the layer "{layer}"', kind=kind, layer=SPACES)
        )
        for stamp in painting.stamps
        if stamp.role != SPACES and stamp.tile_class and (kind := kind_of(stamp))
    ]
    colour = _COLOUR.fullmatch(painting.colour.strip().lower())
    if painting.colour and not colour:
        reading.warnings.append(
            tr('the map\'s colour "{colour}" is not of the form #rrggbb', colour=painting.colour)
        )
    if problem := _too_much_scenery(painting):
        reading.mistakes.append(problem)
        painting.stamps = list(spaces.values())
    fit = fit if fit and not mistakes else Fit(0, (0, 0))
    board = Neighborhood(
        id=asset_key(path.stem),
        name=tr_text(" ".join(painting.title.split() or _title_words(path.stem))),
        colour=f"#{colour[1]}" if colour else DEFAULT_COLOUR,
        plots=_plots(spaces, fit, painting.grid),
        ground=_ground(painting, fit),
        props=_props(painting, fit),
        turns=fit.turns,
        problem=problem,
    )
    reading.neighborhood, reading.draft = (None, board) if mistakes else (board, None)
    return reading


def _spaces(painting: Painting) -> dict[Hex, Stamp]:
    return {painting.grid.hex_of(stamp.cell): stamp for stamp in painting.stamps if stamp.role == SPACES}


def _fitted(painting: Painting, path: Path, pack: Pack) -> tuple[Fit | None, list[Mistake], list[str]]:
    """What is nearly the wedge is an unfinished one, unless a pond or a second such map says otherwise."""
    spaces, grid = _spaces(painting), painting.grid
    fit = best_fit(spaces)
    shape = set(map(fit.on_board, spaces))
    warnings = list(rim_warnings(spaces, fit))
    if painting.pond or shape != set(WEDGE):
        own, mistakes = own_fit(spaces, grid, painting.pond)
        if painting.pond or len(shape - set(WEDGE)) > 1 or _has_twin(path, pack, outline(spaces)):
            return own, mistakes, []
        if own:
            column, row = grid.cell_of(own.as_painted((0, 0)))
            hint = tr(
                'if this shape is meant, give the map a property "pond" with the value {column},{row}, or '
                "paint a second map of the same shape",
                column=column,
                row=row,
            )
            warnings.append(hint)
    return fit, [*shape_mistakes(spaces, fit, grid), *kind_mistakes(list(spaces.values()))], warnings


def _has_twin(path: Path, pack: Pack, shape: list[Hex]) -> bool:
    for other in path.parent.glob("[!.]*"):
        if other.suffix.lower() in MAP_SUFFIXES and asset_key(other.stem) != asset_key(path.stem):
            with suppress(BadInputError):
                spaces = _spaces(read_painting(other, pack, TOWN_ART))
                if len(spaces) == len(shape) and outline(spaces) == shape:
                    return True
    return False


def _too_much_scenery(painting: Painting) -> str:
    """Copies of a picture at one size and angle are drawn once, so they count for a tenth."""
    tiles = Counter(stamp.tile for stamp in painting.stamps if stamp.tile and stamp.role != SPACES)
    area = sum(tile.size[0] * tile.size[1] * (1 + (copies - 1) / 10) for tile, copies in tiles.items())
    cells = round(area / (painting.grid.width * painting.grid.height))
    if cells <= MAX_SCENERY_CELLS:
        return ""
    return tr(
        "its ground and decorations add up to the area of {cells:,} cells, past the limit of {most:,}, "
        "so plain ground stands in. Use fewer or smaller pictures.",
        cells=cells,
        most=MAX_SCENERY_CELLS,
    )


def _no_spaces(painting: Painting) -> str:
    for name, role in painting.layers:
        if role == SPACES:
            return in_layer(name, tr("it is empty, and needs a wedge of eight spaces"))
    if not painting.layers:
        return tr('there is no layer named "{layer}"; its visible layers are: none', layer=SPACES)
    names = ", ".join(f'"{name}"' for name, _ in painting.layers)
    return tr('there is no layer named "{layer}"; its visible layers are: {names}', layer=SPACES, names=names)


def _title_words(stem: str) -> list[str]:
    return [word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", stem)]


def _plots(spaces: dict[Hex, Stamp], fit: Fit, grid: Grid) -> dict[Hex, Plot]:
    """A building is kept to its cell, whatever the size of its picture, and shows even on a faded layer."""
    plots = {}
    for painted, stamp in spaces.items():
        if stamp.tile and (kind := kind_of(stamp)):
            width, height = stamp.tile.size
            scale = min(2 / width, (2 if grid.pointy else ROOT_3) / height)
            building = replace(stamp.tile, size=(width * scale, height * scale), opacity=1.0)
            plots[fit.on_board(painted)] = Plot(kind, building)
    return dict(sorted(plots.items()))


def _ground(painting: Painting, fit: Fit) -> tuple[Ground, ...]:
    turn = painting.grid.degrees + 60 * fit.turns
    return tuple(
        Ground(_on_board(stamp.centre, painting.grid, fit), _in_radii(stamp.tile, painting.grid, turn))
        for stamp in painting.stamps
        if stamp.role == GROUND and stamp.tile
    )


def _props(painting: Painting, fit: Fit) -> tuple[Prop, ...]:
    return tuple(
        Prop(
            _on_board(stamp.centre + 1j * stamp.tile.size[1] / 2, painting.grid, fit),
            _upright(stamp.tile, painting.grid),
        )
        for stamp in painting.stamps
        if stamp.role == DECOR and stamp.tile
    )


def _on_board(pixel: complex, grid: Grid, fit: Fit) -> tuple[float, float]:
    point = fit.point_on_board(grid.on_plane(pixel))
    return point.real, point.imag


def _upright(tile: Tile, grid: Grid) -> Tile:
    """Ground is stretched with its hexes to make them regular, but what stands on it keeps its shape."""
    fitted = _in_radii(tile, grid, 0)
    if grid.regular:
        return fitted
    return replace(fitted, size=(fitted.size[0], fitted.size[0] * tile.size[1] / tile.size[0]))


def _in_radii(tile: Tile, grid: Grid, turn: float) -> Tile:
    size = grid.in_radii(complex(*tile.size))
    return Tile(tile.image, (size.real, size.imag), tile.mirrored, (tile.degrees + turn) % 360, tile.opacity)
