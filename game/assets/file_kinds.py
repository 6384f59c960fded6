"""What a file really is, whatever it is called, and what to do about one that we cannot read."""

import re
from pathlib import Path

from game.language import tr

_SIGNS = {
    "PNG": rb"\x89PNG", "JPEG": rb"\xff\xd8", "WebP": rb"RIFF....WEBP", "GIF": rb"GIF8",
    "BMP": rb"BM.{12}[\x0c(8l|]\0", "TIFF": rb"II[*+]\0|MM\0[*+]", "HTML": rb"(?i)\s*<(!doctype )?html",
    "SVG": rb"(\xef\xbb\xbf)?\s*<(\?xml|!|svg)", "Krita": rb"PK.*mimetype.*x-krita",
    "OpenRaster": rb"PK.*mimetype.*openraster", "Photoshop": rb"8BPS", "GIMP": rb"gimp xcf",
    "Aseprite": rb"....\xe0\xa5", "PDF": rb"%PDF", "EPS": rb"%!PS|\xc5\xd0\xd3\xc6",
    "AVIF": rb"....ftypavi", "HEIC": rb"....ftyp(hei|mif)", "JPEG XL": rb"\xff\x0a|....JXL ",
    "WAV": rb"RIFF....WAVE", "RF64": rb"RF64|BW64", "RIFX": rb"RIFX", "AIFF": rb"FORM....AIF",
    "Ogg": rb"OggS", "FLAC": rb"fLaC", "MP3": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", "MIDI": rb"MThd",
    "M4A": rb"....ftyp", "AAC": rb"\xff[\xf1\xf9]", "WMA": rb"0&\xb2u", "CAF": rb"caff",
    "WebM": rb"\x1aE\xdf\xa3", "WOFF": rb"wOF[F2]",
    "ZIP": rb"PK\x03\x04", "RAR": rb"Rar!", "7z": rb"7z\xbc\xaf", "gzip": rb"\x1f\x8b",
    "tar": rb".{257}ustar", "xz": rb"\xfd7zXZ", "bzip2": rb"BZh\d",
    "LFS": rb"version https://git-lfs", "zeros": rb"\0{64,}\Z",
    "shortcut": rb"L\0\0\0\x01\x14\x02|book\0\0\0\0mark|XSym\n|\[InternetShortcut\]|bplist.*NSURL",
}  # fmt: skip
"""How each starts. The first that fits counts."""
HEAD = 512


def kind_of(data: bytes) -> str | None:
    return next((kind for kind, sign in _SIGNS.items() if re.match(sign, data[:HEAD], re.DOTALL)), None)


def wrong_kind(path: Path, data: bytes, wanted: str) -> str | None:
    """Why no reader takes this file, if its content tells. `wanted` is the format to advise."""
    kind = kind_of(data)
    if kind == "LFS":
        return tr("{path}: this is a Git LFS pointer, not the file itself. Run git lfs pull.", path=path)
    if kind in ("shortcut", "zeros"):
        return placeholder(path)
    return kind and tr(
        "{path}: the file is in the {kind} format. Save or export it as {wanted}.",
        path=path,
        kind=kind,
        wanted=wanted,
    )


def placeholder(path: Path) -> str:
    return tr(
        "{path}: this is a shortcut or an unfinished download. Put the file itself in its place.", path=path
    )
