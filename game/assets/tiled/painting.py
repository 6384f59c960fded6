"""What a map shows, as pictures placed in pixels. This is the one module that touches pytmx."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pytmx

from game.assets.bounded import in_file
from game.assets.pack import Pack
from game.assets.pictures import picture_size
from game.assets.tiled.files import in_layer
from game.assets.tiled.grid import Cell, Grid, rotated
from game.assets.tiled.images import find_image
from game.assets.tiled.normalise import EFFECTS, SPACES, normalised
from game.assets.tiled.tile import Tile
from game.errors import BadInputError
from game.language import tr

MAX_CELLS_ACROSS = 16
"""The largest picture, which bounds the memory that drawing it takes. A space is fitted to its cell."""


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

    def about(self, problem: str) -> str:
        return in_cell(self.layer, self.cell, problem)


@dataclass
class Painting:
    grid: Grid
    title: str
    colour: str
    pond: str
    layers: list[tuple[str, str]] = field(default_factory=list)
    """The name and role of each."""
    stamps: list[Stamp] = field(default_factory=list)
    """In drawing order."""
    ignored: list[str] = field(default_factory=list)
    """What Tiled shows and the game does not."""


def in_cell(layer: str, cell: Cell, problem: str) -> str:
    return tr(
        'layer "{layer}", cell {column},{row}: {problem}',
        layer=layer,
        column=cell[0],
        row=cell[1],
        problem=problem,
    )


def read_painting(path: Path, pack: Pack, art_folder: str) -> Painting:
    """`art_folder` holds the pictures that maps of this kind are painted with."""
    tmx = pytmx.TiledMap(invert_y=False)
    tmx.filename = str(path)
    tmx.parse_xml(normalised(path, pack))
    if tmx.orientation != "hexagonal":
        raise BadInputError(
            tr("{path}: in Map Properties, the orientation must be Hexagonal (Staggered)", path=path)
        )
    pointy, even = tmx.staggeraxis != "x", tmx.staggerindex == "even"
    grid = Grid(tmx.tilewidth, tmx.tileheight, int(tmx.hexsidelength), pointy, even)
    if irregularity := grid.irregularity():
        raise BadInputError(in_file(path, irregularity))
    painting = Painting(grid, tmx.title, tmx.colour, tmx.pond)
    brushes = {gid: _Brush(values, pack, art_folder) for gid, values in tmx.tile_properties.items()}
    for layer in sorted(tmx.layers, key=lambda layer: layer.id):
        read = _tile_stamps if isinstance(layer, pytmx.TiledTileLayer) else _object_stamps
        painting.layers.append((layer.name, layer.role))
        painting.stamps += read(layer, brushes, grid)
        if layer.effect:
            painting.ignored.append(in_layer(layer.name, EFFECTS[layer.effect]()))
    painting.ignored += [
        tr(
            "{name}: the game does not use a transparent colour; save it with alpha",
            name=Path(values["source"]).name,
        )
        for values in tmx.tile_properties.values()
        if values.get("colour_key")
    ]
    return painting


class _Brush:
    """A tile of the tileset, with its picture found and measured."""

    def __init__(self, values: dict[str, Any], pack: Pack, art_folder: str) -> None:
        self.values = values
        self.fault = ""
        self.tile: Tile | None = None
        try:
            self.tile = self._natural_tile(pack, art_folder)
        except BadInputError as error:
            self.fault = str(error)

    def _natural_tile(self, pack: Pack, art_folder: str) -> Tile:
        values = self.values
        if "source" not in values:
            raise BadInputError(tr("no tileset has a picture for this tile"))
        image = find_image(Path(values["source"]), pack, art_folder)
        if image is None:
            raise BadInputError(tr("the picture {path} is missing", path=values["source"]))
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
                raise BadInputError(tr("this tile lies outside its picture, {path}", path=image.path))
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
    if stamp.role != SPACES and max(stamp.tile.size) > MAX_CELLS_ACROSS * max(grid.width, grid.height):
        return replace(
            stamp,
            tile=None,
            fault=tr("the picture is past the limit of {most} cells across", most=MAX_CELLS_ACROSS),
        )
    return stamp if opacity == 1 else replace(stamp, tile=replace(stamp.tile, opacity=opacity))
