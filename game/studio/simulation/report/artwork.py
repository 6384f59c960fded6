"""A pack's colours, fonts and pictures, packed into the page."""

import io
from base64 import b64encode
from contextlib import suppress
from xml.etree.ElementTree import Element

import pygame
from msgspec.structs import asdict

from game.assets.font_files import read_font
from game.assets.pack import FONT_SUFFIXES, Pack
from game.assets.sprites import Picture, Sprites
from game.assets.theme import load_theme
from game.errors import BadInputError
from game.studio.simulation.report.elements import tag
from game.studio.simulation.report.style import STYLE

PIXELS_PER_UNIT = 2
"""Sharp on a dense screen."""


class Artwork:
    def __init__(self, pack: Pack) -> None:
        self.theme = load_theme(pack)
        self._pack = pack
        self._sprites = Sprites(pack, blocking=True)
        """The default stands in for a broken picture, which must not cost a long run its report."""
        self._ids: dict[tuple[Picture, float], str] = {}
        self._symbols: list[Element] = []

    def close(self) -> None:
        self._sprites.close()

    def style(self) -> Element:
        colours = "".join(f"--{name}: {colour};" for name, colour in asdict(self.theme.colours).items())
        fonts = {"title": self.theme.fonts.title, "body": self.theme.fonts.body}
        faces = []
        for family, name in fonts.items():
            if path := self._pack.find(f"art/fonts/{name}", FONT_SUFFIXES):
                with suppress(BadInputError):  # The browser's own font stands in.
                    source = _data_url("font/ttf", read_font(path))
                    faces.append(f"@font-face {{ font-family: {family}; src: url({source}); }}")
        return tag("style", f":root {{ {colours} }}", STYLE, *faces)

    def colour_of(self, character: str) -> str:
        return self.theme.players.get(character, self.theme.colours.grass)

    def picture(self, picture: Picture, x: float, y: float, side: float) -> Element:
        """A picture, named from art/ or by its file, fitted into a square about this centre."""
        key = picture, side
        if key not in self._ids:
            self._ids[key] = f"picture-{len(self._ids)}"
            self._symbols.append(tag("symbol", *self._image(picture, side), id=self._ids[key]))
        return tag("use", href=f"#{self._ids[key]}", x=x - side / 2, y=y - side / 2)

    def definitions(self) -> Element:
        """Each picture asked for so far, once."""
        return tag("svg", *self._symbols, style="position: absolute; height: 0", aria_hidden="true")

    def _image(self, picture: Picture, side: float) -> list[Element]:
        """Pixels, not the file itself: an SVG may be huge, or point outside itself."""
        if not self._sprites.exists(picture):
            return []
        width, height = self._sprites.natural_size(picture)
        scale = side * PIXELS_PER_UNIT / max(width, height)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        png = io.BytesIO()
        pygame.image.save(self._sprites.load(picture, size), png, "png")
        return [tag("image", href=_data_url("image/png", png.getvalue()), width=side, height=side)]


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
