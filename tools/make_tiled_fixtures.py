"""Rebuilds tests/assets/tiled/fixtures with the real Tiled, so that the tests need no Tiled.

Run from the project's root, with `tiled` and `tmxrasterizer` installed:

    python -m tools.make_tiled_fixtures

`form_*` is one neighborhood saved in many ways. `drawn_*` are awkward maps, each with Tiled's picture of it.
"""

import base64
import gzip
import os
import re
import shutil
import struct
import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path

import pygame

from game.assets.tiled.cells import zstd  # type: ignore[attr-defined]
from tests.assets.tiled.drafts import FIXTURES, GIDS, LAWN, LAYOUT, SIDE, TREE, Draft

SHEET = 101
FLIP_X, FLIP_Y = 1 << 31, 1 << 30
COLOURS = ["#e04030", "#30a040", "#3050e0", "#e0c020", "#20c0c0", "#804010", "#909090", "#f09060"]
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": gzip.compress,
    "zstd": zstd.compress,
}

PROPERTIES = """<properties>
<property name="name" value="Pré Vert"/><property name="color" type="color" value="#ff336699"/>
<property name="type" value="x"/><property name="id" type="int" value="3"/>
<property name="mood" type="class" propertytype="Mood">
<properties><property name="name" value="not the board's"/></properties></property></properties>"""
COLLISION = '<objectgroup><object id="1" x="1" y="1" width="9" height="9"/></objectgroup>'


def run(*command: str | Path) -> None:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, cwd=FIXTURES, env=environment, check=True, capture_output=True, timeout=60)


def through_tiled(name: str, text: str, *options: str) -> None:
    draft = FIXTURES / f"draft{Path(name).suffix.replace('j', 'x')}"
    draft.write_text(text, "utf-8")
    export = "--export-tileset" if draft.suffix == ".tsx" else "--export-map"
    run("tiled", *options, export, "json" if name.endswith("j") else draft.suffix[1:], draft.name, name)
    draft.unlink()


def flag(size: tuple[int, int], colour: str) -> pygame.Surface:
    """A picture that differs under every flip and turn."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    width, height = size
    surface.fill(colour, (width * 0.25, height * 0.15, width * 0.2, height * 0.7))
    surface.fill(colour, (width * 0.25, height * 0.15, width * 0.55, height * 0.25))
    return surface


def make_tileset(stem: str, cell: tuple[int, int]) -> str:
    pictures = {kind: flag(cell, colour) for kind, colour in zip(GIDS, COLOURS, strict=True)}
    pictures["three_star"].fill("magenta", (cell[0] // 2 - 2, cell[1] // 2 - 2, 4, 4))
    pictures |= {"lawn": flag(cell, "#206020"), "tall tree": flag((30, 70), "#000080")}
    tiles = ""
    for number, (name, picture) in enumerate(pictures.items()):
        source = f"images/{stem} {name}.png"
        pygame.image.save(picture, FIXTURES / source)
        kind = f'type="{name}"' if name in GIDS else ""
        tiles += f'<tile id="{number}" {kind}>{PROPERTIES * (name == "farm")}<image source="{source}"/>'
        tiles += f"{COLLISION * (name == 'farm')}</tile>"
    text = f'<tileset name="{stem}" tilewidth="60" tileheight="70" columns="0">{tiles}</tileset>'
    through_tiled(f"{stem}.tsx", text)
    return text


def make_sheet() -> str:
    sheet = pygame.Surface((2 * 3 + 2 * 40 + 5, 2 * 3 + 2 * 30 + 5), pygame.SRCALPHA)
    for number, colour in enumerate(COLOURS[:4]):
        sheet.blit(flag((40, 30), colour), (3 + number % 2 * 45, 3 + number // 2 * 35))
    pygame.image.save(sheet, FIXTURES / "images/sheet.png")
    return (
        f'<tileset firstgid="{SHEET}" name="sheet" tilewidth="40" tileheight="30" margin="3" spacing="5" '
        'objectalignment="top"><tileoffset x="6" y="-9"/><image source="images/sheet.png"/>'
        '<tile id="0"><animation><frame tileid="2" duration="99"/></animation></tile></tileset>'
    )


def make_templates() -> None:
    """Tiled has no command that saves a template, so these two are written here, and Tiled reads them."""
    (FIXTURES / "tree.tx").write_text(
        '<template><tileset firstgid="21" source="tiles.tsx"/>'
        f'<object gid="{TREE + 20}" width="30" height="70"/></template>\n'
    )
    (FIXTURES / "tree.tj").write_text(
        '{"type": "template", "tileset": {"firstgid": 1, "source": "tiles.tsj"},\n'
        f' "object": {{"gid": {TREE}, "width": 30, "height": 70}}}}\n'
    )


def encoded(text: str, compression: str) -> str:
    def packed(match: re.Match[str]) -> str:
        data = struct.pack(f"<{SIDE**2}I", *map(int, match[1].split(",")))
        content = base64.b64encode(COMPRESSORS[compression](data)).decode()
        return f'encoding="base64" compression="{compression}">{content}'

    return re.sub(r'encoding="csv">([\d,]+)', packed, text)


def neighborhood(draft: Draft, tree: str = f'gid="{TREE}" width="30" height="70"', wrap: str = "{}") -> str:
    column, row = draft.cell((1, 0))
    shifted = column % 2 == (draft.index == "odd")
    x, y = column * 45 + 50, row * 52 + 26 * shifted + 40
    decor = f'<objectgroup name="decor"><object id="1" {tree} x="{x}" y="{y}"/></objectgroup>'
    ground = draft.layer("ground", {(1, 0): LAWN, (3, 0): LAWN | FLIP_X})
    return str(draft.map(PROPERTIES + wrap.format(ground + draft.spaces() + decor)))


def make_forms() -> None:
    plain = neighborhood(Draft())
    infinite = plain.replace('infinite="0"', 'infinite="1"')
    clutter = (
        Draft().layer("spaces", {(0, 0): 5}, 'visible="0"')
        + f'<group name="old" visible="0">{Draft().layer("ground", {(0, 0): LAWN})}</group>'
        + '<imagelayer name="blank"/><imagelayer name="sketch" visible="0"><image source="images/sheet.png"/>'
        + '</imagelayer><objectgroup name="notes"><object id="7" x="1" y="1"><text>Hello</text></object>'
        + f'<object id="8" gid="{TREE}" visible="0"/></objectgroup>'
        + '<group name="a" offsetx="2.5"><group name="b" offsetx="-2.5">{}</group></group>'
    )
    # The same cells, moved to negative columns and rows, across the corner of four chunks.
    negative = re.sub(
        r'(<data encoding="csv">)([\d,]+)',
        rf'\1<chunk x="-4" y="-5" width="{SIDE}" height="{SIDE}">\2</chunk>',
        infinite,
    ).replace('name="decor"', f'name="decor" offsetx="{-4 * 45}" offsety="{-5 * 52}"')
    both = {
        "csv": plain,
        **{name or "base64": encoded(plain, name) for name in COMPRESSORS},
        "infinite": negative,
        "infinite_zstd": encoded(infinite, "zstd"),
        "groups": neighborhood(Draft(), wrap=clutter),
        "template": neighborhood(Draft(), tree='template="tree.tx"'),
        "json_template": neighborhood(Draft(), tree='template="tree.tj"').replace("tiles.tsx", "tiles.tsj"),
    }
    for name, text in both.items():
        through_tiled(f"form_{name}.tmx", text)
        through_tiled(f"form_{name}.tmj", text, "--minimize")
    through_tiled("form_embedded.tmx", plain, "--embed-tilesets")
    through_tiled("form_embedded.tmj", plain, "--embed-tilesets", "--minimize")
    through_tiled("form_even.tmx", neighborhood(Draft(index="even")))
    through_tiled("form_elsewhere.tmx", neighborhood(Draft(tip=(6, -2))))
    elements = re.sub(
        r' encoding="csv">([\d,]+)',
        lambda match: ">" + re.sub(r"(\d+),?", r'<tile gid="\1"/>', match[1]),
        plain,
    )
    through_tiled("form_xml.tmx", elements, "--minimize")


def make_drawn(name: str, draft: Draft, sheet: str) -> None:
    around = [(q, r) for q in range(-1, 4) for r in range(-1, 3) if abs(q + r - 1) <= 3]
    on_canvas = [place for place in around if all(0 <= line < SIDE for line in draft.cell(place))]
    every_flag = {place: LAWN | (number % 16) << 28 for number, place in enumerate(on_canvas)}
    assert len(every_flag) >= 16
    buildings = {place: GIDS[kind] | FLIP_X * (kind == "cafe") for place, kind in LAYOUT.items()}
    body = f"""{sheet}
    <imagelayer name="backdrop" offsetx="20" offsety="30"><image source="images/sheet.png"/></imagelayer>
    {draft.layer("ground", every_flag)}
    <group name="faded" opacity="0.5" offsetx="10.5" offsety="7">
    {draft.layer("paths", {(2, 0): SHEET, (2, 1): SHEET + 1 | FLIP_Y, (0, 0): TREE}, 'offsetx="4"')}</group>
    <objectgroup name="decor" offsetx="3" offsety="5">
    <object id="1" gid="{TREE}" x="30" y="380" width="30" height="70"/>
    <object id="2" gid="{TREE | FLIP_X}" x="90" y="400" width="60" height="90" rotation="25"/>
    <object id="3" gid="{SHEET + 3 | FLIP_Y}" x="330" y="40" width="80" height="45" rotation="-70"/>
    <object id="4" template="tree.tx" x="370" y="390" rotation="10"/></objectgroup>
    {draft.layer("spaces", buildings)}"""
    through_tiled(name, draft.map(body, "tiles.tsx" if draft.axis == "x" else "pointy.tsx"))
    # tmxrasterizer 1.8 draws a placeholder for a template, so Tiled fills those in first.
    run("tiled", "--detach-templates", "--export-map", "tmx", name, "detached.tmx")
    run("tmxrasterizer", "detached.tmx", Path(name).with_suffix(".png"))
    (FIXTURES / "detached.tmx").unlink()


def main() -> None:
    shutil.rmtree(FIXTURES, ignore_errors=True)
    (FIXTURES / "images").mkdir(parents=True)
    through_tiled("tiles.tsj", make_tileset("tiles", (60, 52)), "--minimize")
    make_tileset("pointy", (52, 60))
    make_templates()
    make_forms()
    sheet = make_sheet()
    make_drawn("drawn_x_odd.tmx", Draft(), sheet)
    make_drawn("drawn_x_even_turned.tmj", Draft("x", "even", 2, (4, 2)), sheet)
    make_drawn("drawn_y_odd.tmx", Draft("y", "odd"), sheet)
    make_drawn("drawn_y_even_turned.tmx", Draft("y", "even", 5, (2, 4)), sheet)


if __name__ == "__main__":
    main()
