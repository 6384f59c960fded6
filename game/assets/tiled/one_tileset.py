"""All of a map's tilesets as one image collection, with a tile for each way that a picture is used.

pytmx loses the flips of collection tiles and misreads the hexagonal turns, so they become properties.
"""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.assets.pack import Pack
from game.assets.tiled.files import linked_document, linked_path, number, read_document
from game.language import tr

MAX_TILESETS = 64

_FLIP_X, _FLIP_Y, _TURN_60, _TURN_120 = (1 << bit for bit in (31, 30, 29, 28))
_FLAGS = _FLIP_X | _FLIP_Y | _TURN_60 | _TURN_120


@dataclass(frozen=True, eq=False)
class Tileset:
    node: Element
    file: Path
    """Where its links start from."""
    first_gid: int
    tiles: dict[int, Element]


def read_tilesets(owner: Element, file: Path, pack: Pack) -> list[Tileset]:
    """Those of a map or a template, embedded or external."""
    links = owner.findall("tileset")
    if len(links) > MAX_TILESETS:
        raise ValueError(tr("it has more than the limit of {most} tilesets", most=MAX_TILESETS))
    tilesets = []
    for link in links:
        node, home = link, file
        if source := link.get("source"):
            home = linked_document(source, file, pack)
            node = read_document(home, "tileset")
        tiles = {int(number(tile, "id")): tile for tile in node.findall("tile")}
        tilesets.append(Tileset(node, home, int(number(link, "firstgid", 1)), tiles))
    return sorted(tilesets, key=lambda tileset: tileset.first_gid)


def class_of(node: Element) -> str:
    """Tiled 1.9 wrote `class` where earlier and later versions write `type`."""
    return node.get("class") or node.get("type") or ""


def add_properties(node: Element, **values: str | float) -> None:
    properties = SubElement(node, "properties")
    for name, value in values.items():
        kind = "string" if isinstance(value, str) else "float"
        SubElement(properties, "property", name=name, type=kind, value=str(value))


class OneTileset:
    def __init__(self) -> None:
        self.node = Element("tileset", firstgid="1")
        self._gids: dict[tuple[Tileset | None, int], int] = {}

    def gid(self, tilesets: list[Tileset], flagged_gid: int) -> int:
        """The number here of a tile as painted. One that no tileset has gets a tile with no picture."""
        gid = flagged_gid & ~_FLAGS
        tileset = next((tileset for tileset in reversed(tilesets) if tileset.first_gid <= gid), None)
        key = tileset, flagged_gid
        if key not in self._gids:
            tile = self._new_tile()
            if tileset:
                _describe(tile, tileset, gid - tileset.first_gid, flagged_gid)
            self._gids[key] = len(self.node)
        return self._gids[key]

    def gid_for_image(self, image: Element, file: Path) -> int:
        """An image layer's picture, as a tile that hangs from its upper left."""
        lone = Element("tile")
        lone.append(image)
        tileset = Tileset(Element("tileset", objectalignment="topleft"), file, 0, {0: lone})
        return self.gid([tileset], 0)

    def _new_tile(self) -> Element:
        return SubElement(self.node, "tile", id=str(len(self.node)))


def _describe(tile: Element, tileset: Tileset, tile_id: int, flags: int) -> None:
    original = tileset.tiles.get(tile_id, Element("tile"))
    tile.set("type", class_of(original))
    first_frame = original.find("animation/frame")
    found = _picture(tileset, tile_id if first_frame is None else int(number(first_frame, "tileid")))
    if found is None:
        return
    image, (left, top, width, height) = found
    SubElement(tile, "image", source=str(linked_path(image.attrib["source"], tileset.file)))
    offset = next(tileset.node.iterfind("tileoffset"), Element("tileoffset"))
    add_properties(
        tile,
        image_width=number(image, "width"),
        image_height=number(image, "height"),
        colour_key=image.get("trans", ""),
        part_left=left,
        part_top=top,
        part_width=width,
        part_height=height,
        offset_x=number(offset, "x"),
        offset_y=number(offset, "y"),
        alignment=tileset.node.get("objectalignment", "unspecified"),
        render_size=tileset.node.get("tilerendersize", "tile"),
        fill_mode=tileset.node.get("fillmode", "stretch"),
        # Upside down is the same as mirrored and turned half way.
        mirrored=int(bool(flags & _FLIP_X) != bool(flags & _FLIP_Y)),
        degrees=180 * bool(flags & _FLIP_Y) + 60 * bool(flags & _TURN_60) + 120 * bool(flags & _TURN_120),
    )


def _picture(tileset: Tileset, tile_id: int) -> tuple[Element, tuple[float, ...]] | None:
    """A tile's image, and its left, top, width and height there; a size of 0 means all of it."""
    tile, node = tileset.tiles.get(tile_id, Element("tile")), tileset.node
    image, sheet = tile.find("image"), node.find("image")
    if image is not None and image.get("source"):
        return image, tuple(number(tile, key) for key in ("x", "y", "width", "height"))
    if sheet is None or not sheet.get("source") or tile_id >= (number(node, "tilecount") or tile_id + 1):
        return None
    width, height, margin, gap = (
        number(node, key) for key in ("tilewidth", "tileheight", "margin", "spacing")
    )
    columns = number(node, "columns") or (number(sheet, "width") - margin + gap) // max(width + gap, 1)
    row, column = divmod(tile_id, max(columns, 1))
    return sheet, (margin + column * (width + gap), margin + row * (height + gap), width, height)
