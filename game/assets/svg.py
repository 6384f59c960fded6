"""SVG pictures: their natural size, and drawing them with resvg."""

import base64
import os
import re
import threading
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py

from game.assets.bounded import MAX_BITMAP_MEGABYTES, MAX_SVG_MEGABYTES, MEGABYTE, read_bounded
from game.assets.file_kinds import kind_of, wrong_kind
from game.assets.markup import decoded_markup, parse_xml
from game.assets.pictures import is_svg
from game.assets.svg_styles import local_name, make_plain
from game.errors import BadInputError
from game.language import tr

NAMESPACE = "http://www.w3.org/2000/svg"

# resvg takes some 35 KB of stack for each nested group, up to its limit of 1024. On an ordinary stack
# (1 MB on some systems) a deeply grouped drawing would end the process, so it gets a thread of its own.
_STACK_BYTES = 64 * 1024 * 1024
_GZIP = 16 + zlib.MAX_WBITS
_PIXELS_PER_UNIT = {
    "": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8,
}  # fmt: skip
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_LENGTH = re.compile(rf"({_NUMBER})\s*([a-z]*)")
_NO_FILE = re.compile(r"|#[\w.:-]+|data:[^#,]*,.*", re.DOTALL)


def read_svg(path: Path) -> Element:
    data = read_bounded(path, MAX_SVG_MEGABYTES)
    if kind_of(data) == "gzip":
        with suppress(zlib.error):  # What is left will not parse, and is called broken.
            data = zlib.decompressobj(_GZIP).decompress(data, MAX_SVG_MEGABYTES * MEGABYTE)
    elif kind_of(data) != "SVG" and (cause := wrong_kind(path, data, "PNG")):
        raise BadInputError(cause)
    root = parse_xml(decoded_markup(data), path)
    if local_name(root.tag) != "svg":
        raise BadInputError(tr("{path}: not an SVG picture", path=path))
    return root


def natural_size(root: Element, path: Path) -> tuple[float, float]:
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    if width and height:
        return width, height
    box = _view_box(root)
    if box is None:
        raise BadInputError(
            tr("{path}: the picture has no size; give it a width and height, or a viewBox", path=path)
        )
    scale = width / box[2] if width else height / box[3] if height else 1
    return box[2] * scale, box[3] * scale


def linked_pictures(root: Element, path: Path) -> list[Path]:
    return [_linked_picture(href, path) for _, _, href in _hrefs(root) if not _NO_FILE.fullmatch(href)]


def embedded_pictures(root: Element) -> list[bytes]:
    return [_embedded(href) for _, _, href in _hrefs(root) if href.startswith("data:")]


def is_drawable(embedded: bytes) -> bool:
    from game.assets import bitmaps

    return bitmaps.is_bitmap(embedded) or embedded.lstrip().startswith((b"<", b"\x1f\x8b"))


def as_png(path: Path, size: tuple[int, int]) -> bytes:
    root = read_svg(path)
    _stretch(root, natural_size(root, path), size)
    make_plain(root)
    for node, attribute, href in _hrefs(root):
        node.set(attribute, _shown_picture(href, path))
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
    error = drawing.exception()
    if isinstance(error, RecursionError):
        raise BadInputError(
            tr("{path}: the picture cannot be drawn (its groups are nested too deeply)", path=path)
        )
    if error and not isinstance(error, MemoryError):
        raise BadInputError(
            tr("{path}: the picture cannot be drawn ({cause})", path=path, cause=error)
        ) from error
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


def _hrefs(root: Element) -> Iterator[tuple[Element, str, str]]:
    """Each place where another picture is shown: its node, the attribute, and its value."""
    for node in root.iter():
        if local_name(node.tag) in ("image", "feImage"):
            yield from ((node, name, value) for name, value in node.items() if local_name(name) == "href")


def _shown_picture(href: str, path: Path) -> str:
    """resvg reads no colour profile or EXIF turn, and trusts a stated type. So a bitmap is made plain."""
    if not _NO_FILE.fullmatch(href):
        linked = _linked_picture(href, path)
        href, data = str(linked), read_bounded(linked, MAX_BITMAP_MEGABYTES)
    elif not (data := _embedded(href)):
        return href
    from game.assets import bitmaps

    if not bitmaps.is_bitmap(data):
        return href
    kind, plain = bitmaps.made_plain(path, data)
    return f"data:image/{kind};base64,{base64.b64encode(plain).decode()}"


def _embedded(href: str) -> bytes:
    if not href.startswith("data:"):
        return b""
    header, _, content = href.partition(",")
    data = unquote_to_bytes(content)
    try:
        return base64.b64decode(data + b"==") if header.endswith(";base64") else data
    except ValueError:
        return b""


def _linked_picture(link: str, path: Path) -> Path:
    folder = Path(os.path.realpath(path.parent))
    # Judged as text first: on Windows, even resolving a path can reach a network share.
    target = Path(os.path.normpath(folder / unquote(link).replace("\0", "")))
    beside = "://" not in link and target.is_relative_to(folder)
    if not beside or not Path(os.path.realpath(target)).is_relative_to(folder):
        raise BadInputError(
            tr(
                "{path}: links to {link}, outside its own folder; embed that picture instead",
                path=path,
                link=link,
            )
        )
    try:
        if is_svg(target):
            read_svg(target)
        else:
            from game.assets import bitmaps

            bitmaps.open_bitmap(target)
    except BadInputError as error:
        raise type(error)(tr("{path}: links to {problem}", path=path, problem=error)) from error
    return target


def _length(text: str) -> float | None:
    match = _LENGTH.fullmatch(text.strip().lower())
    pixels = float(match[1]) * _PIXELS_PER_UNIT.get(match[2], 0) if match else 0
    return pixels if _is_usable(pixels) else None


def _view_box(root: Element) -> tuple[float, ...] | None:
    box = tuple(map(float, re.findall(_NUMBER, root.get("viewBox", "").lower())))
    return box if len(box) == 4 and all(map(_is_usable, box[2:])) else None


def _is_usable(length: float) -> bool:
    return 1e-9 < length < 1e9
