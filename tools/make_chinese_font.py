"""Makes art/fonts/Huninn-Regular.ttf, which draws the Chinese and Japanese that the other fonts lack.

    npm pack @fontsource/huninn@5.3.0
    python -m tools.make_chinese_font fontsource-huninn-5.3.0.tgz

It needs fonttools. The package has the font in pieces for browsers. They are merged, and cut down to
the common characters and those that the package lists as frequent, among which are many of names.
"""

import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[1] / "art" / "fonts"
COMMON = {"cp950": range(0xA140, 0xC67F), "euc_jp": range(0xA1A1, 0xCFD4)}
"""Big5 and JIS X 0208, each from its signs to the end of its first level."""


def common_characters() -> Iterator[str]:
    for encoding, codes in COMMON.items():
        for code in codes:
            with suppress(UnicodeDecodeError):
                yield code.to_bytes(2).decode(encoding)


def main(archive: str) -> None:
    options = Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "vhea", "vmtx"]
    with tarfile.open(archive) as package, tempfile.TemporaryDirectory() as work:
        package.extractall(work, filter="data")
        files, pieces = Path(work, "package", "files"), []
        frequent = TTFont(files / "huninn-chinese-traditional-400-normal.woff").getBestCmap()
        wanted = {*map(ord, common_characters()), *filter(lambda code: code >= 0x3000, frequent)}
        for path in sorted(files.glob("*.woff"), reverse=True):
            font = TTFont(path)
            if fresh := wanted & font.getBestCmap().keys():
                wanted -= fresh
                subsetter = Subsetter(options)
                subsetter.populate(unicodes=fresh)
                subsetter.subset(font)
                font.flavor = None
                pieces.append(path.with_suffix(".ttf"))
                font.save(pieces[-1])
        merged = Merger().merge(pieces)
        merged["post"].formatType = 3  # No names for the glyphs.
        merged.save(FONTS / "Huninn-Regular.ttf")
        (FONTS / "Huninn-OFL.txt").write_bytes(Path(work, "package", "LICENSE").read_bytes())
    print(f"{len(merged.getBestCmap())} characters; {len(wanted)} more are not in Huninn")


if __name__ == "__main__":
    main(sys.argv[1])
