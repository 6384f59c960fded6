"""What a map shows, as pictures placed in pixels. This is the one module that touches pytmx."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pytmx

from game.assets.pack import Pack
from game.assets.pictures import picture_size
from game.assets.tiled.grid import Cell, Grid, rotated
from game.assets.tiled.images import find_image
from game.assets.tiled.normalise import normalised
from game.errors import BadInputError
from game.games.hoppers.boards.neighborhood import Tile

MAX_CELLS_ACROSS = 16
"""The largest picture, which bounds the memory that drawing it takes."""


@dataclass(frozen=True)
class Stamp:
    """One tile or tile object. Its `tile` is sized in pixels, and is `None` if it has no usable picture."""

    layer: str
    role: str
    cell: Cell
    tile_class: str
    centre: complex
    tile: Tile | None
    fault: str = ""

    @property
    def where(self) -> str:
        return place_name(self.layer, self.cell)


@dataclass
class Painting:
    grid: Grid
    title: str
    colour: str
    layers: list[tuple[str, str]] = field(default_factory=list)
    """The name and role of each."""
    stamps: list[Stamp] = field(default_factory=list)
    """In drawing order."""
    ignored: list[str] = field(default_factory=list)
    """What Tiled shows and the game does not."""


def place_name(layer: str, cell: Cell) -> str:
    return f'layer "{layer}", cell {cell[0]},{cell[1]}'


def read_painting(path: Path, pack: Pack) -> Painting:
    tmx = pytmx.TiledMap(invert_y=False)
    tmx.filename = str(path)
    tmx.parse_xml(normalised(path, pack))
    if tmx.orientation != "hexagonal":
        raise BadInputError(f"{path}: in Map Properties, the orientation must be Hexagonal (Staggered)")
    pointy, even = tmx.staggeraxis != "x", tmx.staggerindex == "even"
    grid = Grid(tmx.tilewidth, tmx.tileheight, int(tmx.hexsidelength), pointy, even)
    if irregularity := grid.irregularity():
        raise BadInputError(f"{path}: {irregularity}")
    painting = Painting(grid, tmx.title, tmx.colour)
    brushes = {gid: _Brush(values, pack) for gid, values in tmx.tile_properties.items()}
    for layer in sorted(tmx.layers, key=lambda layer: layer.id):
        read = _tile_stamps if isinstance(layer, pytmx.TiledTileLayer) else _object_stamps
        painting.layers.append((layer.name, layer.role))
        painting.stamps += read(layer, brushes, grid)
        if layer.effect:
            painting.ignored.append(f'layer "{layer.name}": the game does not draw its {layer.effect}')
    painting.ignored += [
        f"{Path(values['source']).name}: the game does not use a transparent colour; save it with alpha"
        for values in tmx.tile_properties.values()
        if values.get("colour_key")
    ]
    return painting


class _Brush:
    """A tile of the palette, with its picture found and measured."""

    def __init__(self, values: dict[str, Any], pack: Pack) -> None:
        self.values = values
        self.fault = ""
        self.tile: Tile | None = None
        try:
            self.tile = self._natural_tile(pack)
        except BadInputError as error:
            self.fault = str(error)

    def _natural_tile(self, pack: Pack) -> Tile:
        values = self.values
        if "source" not in values:
            raise BadInputError("no tileset has a picture for this tile")
        image = find_image(Path(values["source"]), pack)
        if image is None:
            raise BadInputError(f"the picture {values['source']} is missing")
        whole = values["image_width"], values["image_height"]
        if min(whole) < 1:
            whole = picture_size(image.path)
        size = values["part_width"], values["part_height"]
        if min(size) < 1:
            size = whole
        if size != whole:
            left, top = values["part_left"] / whole[0], values["part_top"] / whole[1]
            area = left, top, size[0] / whole[0], size[1] / whole[1]
            if min(area) < 0 or max(left + area[2], top + area[3]) > 1.001:
                raise BadInputError(f"this tile lies outside its picture, {image.path}")
            image = replace(image, area=area)
        return Tile(image, size, bool(values["mirrored"]), values["degrees"])

    def placed(
        self, anchor: complex, box: complex, alignment: str, degrees: float
    ) -> tuple[complex, Tile | None]:
        """The centre and the tile, as Tiled fits it in a box and turns that about its anchor."""
        if self.tile is None:
            return anchor + box.conjugate() / 2, None
        width, height = self.tile.size
        if min(box.real, box.imag) <= 0:
            box = complex(width, height)
        across, down = box.real / width, box.imag / height
        if self.values["fill_mode"] == "preserve-aspect-fit":
            across = down = min(across, down)
        if alignment == "unspecified":
            alignment = "bottomleft"
        to_centre = complex(
            box.real / 2 * (("left" in alignment) - ("right" in alignment))
            + self.values["offset_x"] * across,
            box.imag / 2 * (("top" in alignment) - ("bottom" in alignment)) + self.values["offset_y"] * down,
        )
        tile = replace(self.tile, size=(width * across, height * down), degrees=self.tile.degrees + degrees)
        return anchor + rotated(to_centre, degrees), tile


def _tile_stamps(layer: Any, brushes: dict[int, _Brush], grid: Grid) -> Iterator[Stamp]:
    cells = {(int(layer.x) + x, int(layer.y) + y): brushes[gid] for x, y, gid in layer if gid}
    for cell in sorted(cells, key=lambda cell: (grid.corner(cell).imag, cell)):
        brush = cells[cell]
        box = complex(grid.width, grid.height) if brush.values.get("render_size") == "grid" else 0j
        centre, tile = brush.placed(grid.corner(cell) + complex(layer.left, layer.top), box, "bottomleft", 0)
        stamp = Stamp(layer.name, layer.role, cell, brush.values.get("type", ""), centre, tile, brush.fault)
        yield _finished(stamp, layer.opacity, grid)


def _object_stamps(layer: Any, brushes: dict[int, _Brush], grid: Grid) -> Iterator[Stamp]:
    for item in layer:
        brush = brushes[item.gid]
        anchor, box = complex(layer.left + item.x, layer.top + item.y), complex(item.width, item.height)
        centre, tile = brush.placed(anchor, box, brush.values.get("alignment", ""), item.rotation)
        tile_class = item.type or brush.values.get("type", "")
        stamp = Stamp(layer.name, layer.role, grid.cell_at(centre), tile_class, centre, tile, brush.fault)
        yield _finished(stamp, layer.opacity * item.opacity, grid)


def _finished(stamp: Stamp, opacity: float, grid: Grid) -> Stamp:
    if stamp.tile is None:
        return stamp
    if max(stamp.tile.size) > MAX_CELLS_ACROSS * max(grid.width, grid.height):
        return replace(
            stamp, tile=None, fault=f"the picture is past the limit of {MAX_CELLS_ACROSS} cells across"
        )
    return stamp if opacity == 1 else replace(stamp, tile=replace(stamp.tile, opacity=opacity))
