"""Tiled's JSON files (.tmj, .tsj, .tj) as the XML that says the same."""

from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement

from game.language import tr

Record: TypeAlias = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def as_xml(document: Record) -> Element:
    """Raises `ValueError` if the JSON has another shape than Tiled's."""
    # `extend` is given lists throughout, because it turns any error inside a generator into a `TypeError`.
    if "layers" in document:
        root = _element("map", document)
        root.extend([_tileset(tileset) for tileset in _records(document, "tilesets")])
        root.extend([_layer(layer) for layer in _records(document, "layers")])
    elif "object" in document:
        root = Element("template")
        root.extend([_tileset(tileset) for tileset in _records(document, "tileset")])
        root.extend([_element("object", item) for item in _records(document, "object")])
    elif "tilewidth" in document:
        root = _tileset(document)
    else:
        root = Element("unknown")
    return root


def _records(record: Record, key: str) -> list[Record]:
    value = record.get(key, [])
    records = value if isinstance(value, list) else [value]
    if not all(isinstance(item, dict) for item in records):
        raise ValueError(tr('"{key}" should hold objects', key=key))
    return records


def _element(tag: str, record: Record) -> Element:
    node = Element(tag)
    for key, value in record.items():
        if isinstance(value, str | int | float):
            node.set(key, str(int(value) if isinstance(value, bool) else value))
    if properties := _records(record, "properties"):
        SubElement(node, "properties").extend([_element("property", item) for item in properties])
    if "image" in node.attrib:
        names = {
            "source": "image",
            "width": "imagewidth",
            "height": "imageheight",
            "trans": "transparentcolor",
        }
        SubElement(node, "image", {new: node.attrib[old] for new, old in names.items() if old in node.attrib})
    return node


def _tileset(record: Record) -> Element:
    node = _element("tileset", record)
    node.extend([_element("tileoffset", offset) for offset in _records(record, "tileoffset")])
    for tile in _records(record, "tiles"):
        node.append(_element("tile", tile))
        SubElement(node[-1], "animation").extend(
            [_element("frame", item) for item in _records(tile, "animation")]
        )
    return node


def _layer(record: Record) -> Element:
    kind = str(record.get("type"))
    if kind not in _LAYER_TAGS:
        raise ValueError(
            tr('layer "{layer}" is of the unknown type "{kind}"', layer=record.get("name"), kind=kind)
        )
    node = _element(_LAYER_TAGS[kind], record)
    node.extend([_layer(layer) for layer in _records(record, "layers")])
    node.extend([_element("object", item) for item in _records(record, "objects")])
    if node.tag == "layer":
        data = SubElement(node, "data", encoding=node.get("encoding", "csv"))
        data.set("compression", node.get("compression", ""))
        data.text = _cells(record)
        for chunk in _records(record, "chunks"):
            data.append(_element("chunk", chunk))
            data[-1].text = _cells(chunk)
    return node


def _cells(record: Record) -> str:
    data = record.get("data", "")
    return ",".join(map(str, data)) if isinstance(data, list) else str(data)
