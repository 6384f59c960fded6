"""The cells of a tile layer, in any encoding and compression, whole or in chunks."""

import base64
import struct
import sys
import zlib
from xml.etree.ElementTree import Element

from game.assets.tiled.files import number
from game.assets.tiled.grid import Cell
from game.language import tr, tr_count

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_SIDE = 256

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def painted_cells(layer: Element) -> dict[Cell, int]:
    """The tile number, with its flags, of each cell that has one. Raises `ValueError` for bad data."""
    data = layer.find("data")
    if data is None:
        return {}
    chunks = data.findall("chunk")
    # An infinite map's empty layer has a size, yet no chunks and no text.
    if not chunks and not len(data) and not (data.text or "").strip():
        return {}
    cells: dict[Cell, int] = {}
    room = 2 * MAX_SIDE**2
    for block, content in [(chunk, chunk) for chunk in chunks] or [(layer, data)]:
        left, top, width, height = (int(number(block, key)) for key in ("x", "y", "width", "height"))
        room -= width * height
        if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE and room >= 0):
            raise ValueError(tr("its size is outside the limit of {side} x {side} cells", side=MAX_SIDE))
        gids = _gids(content, data.get("encoding"), data.get("compression"), width * height)
        cells |= {(left + i % width, top + i // width): gid for i, gid in enumerate(gids) if gid}
    return cells


def _gids(content: Element, encoding: str | None, compression: str | None, count: int) -> list[int]:
    text = content.text or ""
    try:
        if encoding == "base64":
            packed = _decompressed(base64.b64decode(text), compression, 4 * count + 1)
            gids = list(struct.unpack(f"<{count}I", packed))
        elif encoding == "csv":
            gids = [int(gid) for gid in text.replace(",", " ").split()]
        else:
            gids = [int(tile.get("gid", 0)) for tile in content.findall("tile")]
    except (ValueError, struct.error, zlib.error, zstd.ZstdError) as error:
        raise ValueError(tr("its tiles cannot be read ({cause})", cause=error)) from error
    if len(gids) != count:
        raise ValueError(
            tr_count(
                "it has {count} cell where its size calls for {wanted}",
                "it has {count} cells where its size calls for {wanted}",
                len(gids),
                wanted=count,
            )
        )
    return gids


def _decompressed(packed: bytes, compression: str | None, max_bytes: int) -> bytes:
    if compression == "zstd":
        return zstd.ZstdDecompressor().decompress(packed, max_bytes)
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, max_bytes)
    if compression:
        raise ValueError(tr('unknown compression "{name}"', name=compression))
    return packed
