"""SVG pictures: their natural size, and drawing them with resvg."""

import os
import re
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py

from game.assets.bounded import MAX_SVG_MEGABYTES, read_bounded
from game.assets.markup import decoded_markup, parse_xml
from game.errors import BadInputError

NAMESPACE = "http://www.w3.org/2000/svg"

# resvg takes some 35 KB of stack for each nested group, up to its limit of 1024. On an ordinary stack
# (1 MB on some systems) a deeply grouped drawing would end the process, so it gets a thread of its own.
_STACK_BYTES = 64 * 1024 * 1024
_PIXELS_PER_UNIT = {
    "": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8,
}  # fmt: skip
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_LENGTH = re.compile(rf"({_NUMBER})\s*([a-z]*)")
_NO_FILE = re.compile(r"|#[\w.:-]+|data:[^#,]*,.*", re.DOTALL)


def read_svg(path: Path) -> Element:
    root = parse_xml(decoded_markup(read_bounded(path, MAX_SVG_MEGABYTES)), path)
    if _local(root.tag) != "svg":
        raise BadInputError(f"{path}: not an SVG picture")
    return root


def natural_size(root: Element, path: Path) -> tuple[float, float]:
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    if width and height:
        return width, height
    box = _view_box(root)
    if box is None:
        raise BadInputError(f"{path}: the picture has no size; give it a width and height, or a viewBox")
    scale = width / box[2] if width else height / box[3] if height else 1
    return box[2] * scale, box[3] * scale


def has_live_text(root: Element) -> bool:
    """Lettering that needs a font, which would differ from one computer to the next, and is not drawn."""
    return any(_local(node.tag) == "text" and "".join(node.itertext()).strip() for node in root.iter())


def linked_pictures(root: Element, path: Path) -> list[Path]:
    return [_linked_picture(node.attrib[attribute], path) for node, attribute in _links(root)]


def as_png(path: Path, size: tuple[int, int]) -> bytes:
    root = read_svg(path)
    _stretch(root, natural_size(root, path), size)
    for node, attribute in _links(root):
        node.set(attribute, str(_linked_picture(node.attrib[attribute], path)))
    if root.tag == "svg":
        root.set("xmlns", NAMESPACE)
    with ThreadPoolExecutor(1) as thread:
        usual_stack = threading.stack_size(_STACK_BYTES)
        drawing = thread.submit(
            lambda: resvg_py.svg_to_bytes(
                ElementTree.tostring(root, "unicode"), dpi=96, skip_system_fonts=True
            )
        )
        threading.stack_size(usual_stack)
    if error := drawing.exception():
        cause = "its groups are nested too deeply" if isinstance(error, RecursionError) else error
        raise BadInputError(f"{path}: the picture cannot be drawn ({cause})") from error
    return drawing.result()


def _stretch(root: Element, natural: tuple[float, float], size: tuple[int, int]) -> None:
    """Makes the picture's whole page, with any margin around its viewBox, fill `size`."""
    left, top, width, height = _view_box(root) or (0, 0, *natural)
    if root.get("preserveAspectRatio") != "none":
        scale = min(natural[0] / width, natural[1] / height)
        page_width, page_height = natural[0] / scale, natural[1] / scale
        left, top = left - (page_width - width) / 2, top - (page_height - height) / 2
        width, height = page_width, page_height
    root.set("viewBox", f"{left} {top} {width} {height}")
    root.set("preserveAspectRatio", "none")
    root.set("width", str(size[0]))
    root.set("height", str(size[1]))


def _links(root: Element) -> Iterator[tuple[Element, str]]:
    """Each place where resvg would open another file."""
    for node in root.iter():
        if _local(node.tag) in ("image", "feImage"):
            for attribute, value in node.items():
                if _local(attribute) == "href" and not _NO_FILE.fullmatch(value):
                    yield node, attribute


def _linked_picture(link: str, path: Path) -> Path:
    folder = Path(os.path.realpath(path.parent))
    # Judged as text first: on Windows, even resolving a path can reach a network share.
    target = Path(os.path.normpath(folder / unquote(link).replace("\0", "")))
    beside = "://" not in link and target.is_relative_to(folder)
    if not beside or not Path(os.path.realpath(target)).is_relative_to(folder):
        raise BadInputError(f"{path}: links to {link}, outside its own folder; embed that picture instead")
    try:
        if target.suffix.lower() == ".svg":
            read_svg(target)
        else:
            from game.assets import bitmaps

            bitmaps.open_bitmap(target)
    except BadInputError as error:
        raise BadInputError(f"{path}: links to {error}") from error
    return target


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _length(text: str) -> float | None:
    match = _LENGTH.fullmatch(text.strip().lower())
    pixels = float(match[1]) * _PIXELS_PER_UNIT.get(match[2], 0) if match else 0
    return pixels if _is_usable(pixels) else None


def _view_box(root: Element) -> tuple[float, ...] | None:
    box = tuple(map(float, re.findall(_NUMBER, root.get("viewBox", "").lower())))
    return box if len(box) == 4 and all(map(_is_usable, box[2:])) else None


def _is_usable(length: float) -> bool:
    return 1e-9 < length < 1e9
