"""A pack's colours, fonts and pictures, packed into the page."""

import io
from base64 import b64encode
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame
from msgspec.structs import asdict

from game.assets.pack import PICTURE_SUFFIXES, Pack
from game.assets.pictures import picture_size, rasterize
from game.assets.theme import load_theme
from game.errors import BadInputError
from game.studio.simulation.report.elements import tag
from game.ui.text import FONT_SUFFIXES

PIXELS_PER_UNIT = 2
"""Sharp on a dense screen."""

STYLE = """
* { box-sizing: border-box; }
body { margin: 0; padding: 28px 16px; background: var(--grass); color: var(--ink);
  font: 16px/1.4 body, system-ui, sans-serif; print-color-adjust: exact; }
main { max-width: 1160px; margin: auto; display: grid; gap: 20px; grid-template-columns: 1fr 1fr; }
header, section, footer { background: var(--paper); border: 3px solid var(--ink); border-radius: 18px;
  padding: 18px 22px; box-shadow: 0 5px 0 #0003; min-width: 0; break-inside: avoid; }
header, footer, .wide { grid-column: 1 / -1; }
header { display: flex; flex-wrap: wrap; gap: 8px 24px; align-items: center; justify-content: space-between; }
header svg { width: auto; height: 110px; max-width: 100%; }
h1, h2, h3, dd { font-family: title, body, system-ui, sans-serif; font-weight: normal; margin: 0; }
h1 { font-size: 44px; line-height: 1.1; }
h2 { font-size: 24px; }
h3 { font-size: 18px; overflow-wrap: anywhere; }
p { margin: 2px 0 10px; color: var(--soft_ink); font-size: 15px; overflow-wrap: anywhere; }
dl { flex-basis: 100%; display: flex; flex-wrap: wrap; gap: 10px; margin: 6px 0 4px; }
dl div { flex: 1 1 130px; background: var(--sand); border-radius: 12px; padding: 8px 14px; }
dt { font-size: 14px; color: var(--soft_ink); }
dd { font-size: 28px; line-height: 1.2; white-space: nowrap; }
footer p:last-child { margin-bottom: 0; }
code { display: block; color: var(--ink); font-size: 14px; }
.half { display: flex; flex-direction: column; }
.half > svg { margin: auto 0; }
.pair { display: grid; gap: 12px 70px; grid-template-columns: 1fr 1fr; }
.boards { display: grid; gap: 18px; grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr)); }
.board { border: 2px solid var(--sand); border-top: 8px solid; border-radius: 12px; padding: 8px 14px 14px; }
.board p { margin-bottom: 4px; }
svg { display: block; width: 100%; overflow: visible; }
svg.key { max-width: 420px; margin-bottom: 14px; }
text { fill: var(--ink); font-size: 15px; dominant-baseline: central; }
text.small { fill: var(--soft_ink); font-size: 13px; }
text.figure { font-family: title, body, sans-serif; font-size: 17px; }
.grid { stroke: var(--sand); stroke-width: 1.5; }
.outlined { stroke: var(--ink); stroke-width: 1.5; stroke-linejoin: round; }
.whisker, .halo { fill: none; stroke: var(--ink); stroke-width: 2; stroke-linecap: round; }
.halo { stroke: var(--paper); stroke-width: 5; }
.fair { stroke: var(--soft_ink); stroke-width: 1.5; stroke-dasharray: 4 4; }
@media (max-width: 860px) { main, .pair { grid-template-columns: 1fr; } h1 { font-size: 32px; } }
@media print { body { background: none; padding: 0; } header, section, footer { box-shadow: none; } }
"""


class Artwork:
    def __init__(self, pack: Pack) -> None:
        self.theme = load_theme(pack)
        self._pack = pack
        self._ids: dict[tuple[str, float], str] = {}
        self._symbols: list[Element] = []

    def style(self) -> Element:
        colours = "".join(f"--{name}: {colour};" for name, colour in asdict(self.theme.colours).items())
        fonts = {"title": self.theme.fonts.title, "body": self.theme.fonts.body}
        faces = [
            f"@font-face {{ font-family: {family}; src: url({_data_url('font/ttf', path.read_bytes())}); }}"
            for family, name in fonts.items()
            if (path := self._pack.find(f"art/fonts/{name}", FONT_SUFFIXES))
        ]
        return tag("style", f":root {{ {colours} }}", STYLE, *faces)

    def picture(self, picture: str, x: float, y: float, side: float) -> Element:
        """A picture, named from art/, fitted into a square about this centre."""
        key = picture, side
        if key not in self._ids:
            self._ids[key] = f"picture-{len(self._ids)}"
            self._symbols.append(tag("symbol", *self._image(picture, side), id=self._ids[key]))
        return tag("use", href=f"#{self._ids[key]}", x=x - side / 2, y=y - side / 2)

    def definitions(self) -> Element:
        """Each picture asked for so far, once."""
        return tag("svg", *self._symbols, style="position: absolute; height: 0", aria_hidden="true")

    def _image(self, picture: str, side: float) -> list[Element]:
        for path in self._pack.versions(f"art/{picture}", PICTURE_SUFFIXES):
            try:
                return [tag("image", href=_data_url("image/png", _png(path, side)), width=side, height=side)]
            except BadInputError:
                continue  # A broken ornament must not cost a long run its report; `check` names the file.
        return []


def _png(path: Path, side: float) -> bytes:
    """Pixels, not the file itself: an SVG may be huge, or point outside itself."""
    width, height = picture_size(path)
    scale = side * PIXELS_PER_UNIT / max(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    png = io.BytesIO()
    pygame.image.save(pygame.image.frombuffer(rasterize(path, size), size, "RGBA"), png, "png")
    return png.getvalue()


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
