"""Opening a map, tileset or template, and the files that it points at."""

import json
import math
import os
import re
from pathlib import Path
from xml.etree.ElementTree import Element

from game.assets.bounded import read_bounded
from game.assets.markup import decoded_markup, parse_xml
from game.assets.pack import Pack, asset_key
from game.assets.tiled.from_json import as_xml
from game.errors import BadInputError
from game.language import Message, tr

MAX_MEGABYTES = 4
MAX_NUMBER = 10_000_000

_WRONG_KIND = {
    "map": Message("{path}: not a Tiled map"),
    "tileset": Message("{path}: not a Tiled tileset"),
    "template": Message("{path}: not a Tiled template"),
}
_NETWORK_ADDRESS = re.compile(r"//|/\?\?/|[a-z]{2,}:", re.IGNORECASE)


def read_document(path: Path, tag: str) -> Element:
    """A `map`, `tileset` or `template` as XML, whichever way it was saved."""
    text = decoded_markup(read_bounded(path, MAX_MEGABYTES))
    if text.lstrip().startswith("{"):
        try:
            root = as_xml(json.loads(text))
        except (ValueError, RecursionError) as error:
            raise BadInputError(
                tr("{path}: the file is broken or only partly saved ({cause})", path=path, cause=error)
            ) from error
    else:
        root = parse_xml(text, path)
    if root.tag != tag:
        raise BadInputError(_WRONG_KIND[tag](path=path))
    return root


def number(node: Element, attribute: str, default: float = 0.0) -> float:
    text = node.get(attribute)
    try:
        value = default if text is None else float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= MAX_NUMBER:
        raise ValueError(
            tr(
                '{attribute}="{text}" in <{tag}> is not a usable number',
                attribute=attribute,
                text=text,
                tag=node.tag,
            )
        )
    return value


def in_layer(layer: str, problem: object) -> str:
    return tr('layer "{layer}": {problem}', layer=layer, problem=problem)


def linked_path(source: str, owner: Path) -> Path:
    """Where a link in `owner` points. A network address is taken for a relative path, and so is dead."""
    source = source.replace("\\", "/").replace("\0", "")
    if _NETWORK_ADDRESS.match(source):
        source = source.replace(":", "").lstrip("/")
    return Path(os.path.normpath(owner.absolute().parent / source))


def linked_pictures(document: Element, owner: Path) -> list[Path]:
    return [linked_path(source, owner) for image in document.iter("image") if (source := image.get("source"))]


def existing(path: Path) -> Path | None:
    """The file, also when the link was written on a system that ignores case or composes accents."""
    try:
        if path.is_file():
            return path
        found = Path(path.anchor)
        for part in path.parts[1:]:
            if (found / part).exists():
                found /= part
            else:
                found = next(entry for entry in found.iterdir() if asset_key(entry.name) == asset_key(part))
        return found if found.is_file() else None
    except (OSError, StopIteration):
        return None


def linked_document(source: str, owner: Path, pack: Pack) -> Path:
    """A tileset or template. A map copied out of the default pack still finds those that it left behind."""
    path = linked_path(source, owner)
    if found := existing(path):
        return found
    for name in (f"maps/{path.parent.name}/{path.stem}", f"maps/{path.stem}"):
        if found := pack.find(name, [path.suffix.lower()]):
            return found
    raise ValueError(tr("it needs {file}, which is missing", file=source))
