"""Any map that Tiled saves, rewritten in the one plain form that pytmx reads correctly.

That form has one embedded tileset, CSV tile layers cropped to what is painted, and layers of tile
objects. Groups, templates, image layers, hidden things and the designer's own properties are gone.
Each layer's `id` is its place in the drawing order.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.assets.bounded import in_file
from game.assets.pack import Pack
from game.assets.tiled.cells import MAX_SIDE, painted_cells
from game.assets.tiled.files import in_layer, linked_document, number, read_document
from game.assets.tiled.one_tileset import OneTileset, Tileset, add_properties, class_of, read_tilesets
from game.errors import BadInputError
from game.language import Message, tr

MAX_LAYERS = 64
MAX_PICTURES = 4000

SPACES, GROUND, DECOR = ROLES = ("spaces", "ground", "decor")

_USUAL_ROLE = {"layer": GROUND, "imagelayer": GROUND, "objectgroup": DECOR}
EFFECTS = {
    "tintcolor": Message("the game does not draw its tint colour"),
    "mode": Message("the game does not draw its blend mode"),
    "repeatx": Message("the game does not draw its repeat"),
    "repeaty": Message("the game does not draw its repeat"),
}
_NO_EFFECT = ("", "0", "normal", "#ffffff", "#ffffffff")


@dataclass(frozen=True)
class _Layer:
    """A layer or group, with what it takes from the groups around it."""

    node: Element
    role: str | None = None
    visible: bool = True
    offset: complex = 0j
    opacity: float = 1.0
    effect: str = ""

    def child(self, node: Element) -> "_Layer":
        labels = (node.get("name", "").strip().lower(), node.get("class", "").strip().lower())
        effects = (key for key in EFFECTS if node.get(key, "") not in _NO_EFFECT)
        return _Layer(
            node,
            next((label for label in labels if label in ROLES), self.role),
            self.visible and _is_visible(node),
            self.offset + complex(number(node, "offsetx"), number(node, "offsety")),
            self.opacity * _opacity(node),
            next(effects, self.effect),
        )


def normalised(path: Path, pack: Pack) -> Element:
    source = read_document(path, "map")
    try:
        return _Rewriter(source, path, pack).plain_map()
    except ValueError as error:
        raise BadInputError(in_file(path, error)) from error
    except RecursionError as error:
        raise BadInputError(tr("{path}: its groups are nested too deeply", path=path)) from error


class _Rewriter:
    def __init__(self, source: Element, path: Path, pack: Pack) -> None:
        self.source, self.path, self.pack = source, path, pack
        self.tilesets = read_tilesets(source, path, pack)
        self.templates: dict[str, tuple[Element, list[Tileset]]] = {}
        self.merged = OneTileset()
        self.pictures = 0

    def plain_map(self) -> Element:
        plain = Element("map")
        for key in ("orientation", "staggeraxis", "staggerindex"):
            plain.set(key, self.source.get(key, ""))
        for key in ("tilewidth", "tileheight", "hexsidelength"):
            plain.set(key, str(int(number(self.source, key))))
        own = {
            item.get("name", "").strip().lower(): item.get("value", item.text or "")
            for item in self.source.iterfind("properties/property")
        }
        colour = own.get("colour") or own.get("color", "")
        add_properties(plain, title=own.get("name", ""), colour=colour, pond=own.get("pond", "").strip())
        plain.append(self.merged.node)
        for order, layer in enumerate(_layers_that_count(self.source)):
            name = layer.node.get("name", "")
            try:
                node = (
                    self._tile_layer(layer.node) if layer.node.tag == "layer" else self._objects(layer.node)
                )
            except ValueError as error:
                raise ValueError(in_layer(name, error)) from error
            node.attrib |= {"id": str(order), "name": name, "opacity": str(layer.opacity)}
            role = layer.role or _USUAL_ROLE[layer.node.tag]
            add_properties(
                node, role=role, left=layer.offset.real, top=layer.offset.imag, effect=layer.effect
            )
            plain.append(node)
        return plain

    def _tile_layer(self, layer: Element) -> Element:
        cells = painted_cells(layer)
        self._count(len(cells))
        columns, rows = (range(min(line), max(line) + 1) for line in zip(*cells or [(0, 0)], strict=True))
        if max(len(columns), len(rows)) > MAX_SIDE:
            raise ValueError(
                tr(
                    "its tiles spread from cell {left},{top} to {right},{bottom}, "
                    "past the limit of {side} x {side} cells",
                    left=columns[0],
                    top=rows[0],
                    right=columns[-1],
                    bottom=rows[-1],
                    side=MAX_SIDE,
                )
            )
        gids = {cell: self.merged.gid(self.tilesets, gid) for cell, gid in cells.items()}
        node = Element(
            "layer", x=str(columns[0]), y=str(rows[0]), width=str(len(columns)), height=str(len(rows))
        )
        data = SubElement(node, "data", encoding="csv")
        data.text = ",".join(str(gids.get((column, row), 0)) for row in rows for column in columns)
        return node

    def _objects(self, layer: Element) -> Element:
        node = Element("objectgroup")
        image = layer.find("image")
        if image is not None and image.get("source"):
            SubElement(node, "object", gid=str(self.merged.gid_for_image(image, self.path)), opacity="1")
        objects = [plain for item in layer.iterfind("object") if (plain := self._object(item)) is not None]
        if layer.get("draworder") != "index":
            objects.sort(key=lambda item: number(item, "y"))
        node.extend(objects)
        return node

    def _object(self, item: Element) -> Element | None:
        """Only tile objects are pictures; shapes and text are the designer's notes."""
        template, tilesets = self._template(item.get("template", ""))
        whole = Element("object", template.attrib | item.attrib)
        if "gid" not in whole.attrib or not _is_visible(whole):
            return None
        self._count(1)
        gid = self.merged.gid(self.tilesets if "gid" in item.attrib else tilesets, int(whole.attrib["gid"]))
        plain = Element(
            "object", {key: str(number(whole, key)) for key in ("x", "y", "width", "height", "rotation")}
        )
        plain.attrib |= {"gid": str(gid), "type": class_of(item) or class_of(template)}
        plain.attrib |= {"id": str(int(number(item, "id"))), "opacity": str(_opacity(whole))}
        return plain

    def _template(self, source: str) -> tuple[Element, list[Tileset]]:
        if not source:
            return Element("object"), []
        if source not in self.templates:
            path = linked_document(source, self.path, self.pack)
            root = read_document(path, "template")
            item = next(root.iterfind("object"), Element("object"))
            self.templates[source] = item, read_tilesets(root, path, self.pack)
        return self.templates[source]

    def _count(self, pictures: int) -> None:
        self.pictures += pictures
        if self.pictures > MAX_PICTURES:
            raise ValueError(
                tr("the map has more than the limit of {most} tiles and objects", most=MAX_PICTURES)
            )


def _layers_that_count(source: Element) -> list[_Layer]:
    """The visible ones. Designers hide `spaces` to paint under it, so it counts unless another is shown."""
    layers = list(_flattened(_Layer(source)))
    if len(layers) > MAX_LAYERS:
        raise ValueError(tr("it has more than the limit of {most} layers", most=MAX_LAYERS))
    spaces_shown = any(layer.visible and layer.role == SPACES for layer in layers)
    return [layer for layer in layers if layer.visible or (layer.role == SPACES and not spaces_shown)]


def _flattened(group: _Layer) -> Iterator[_Layer]:
    for node in group.node:
        if node.tag == "group":
            yield from _flattened(group.child(node))
        elif node.tag in _USUAL_ROLE:
            yield group.child(node)


def _is_visible(node: Element) -> bool:
    return node.get("visible", "1").lower() not in ("0", "false")


def _opacity(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1)
