"""A card as a PNG with bleed, for a print shop or a virtual table."""

import io
import struct

import pygame

from game.studio.printing import pdf
from game.studio.printing.files import png_chunk, sealed
from game.studio.printing.sheets import Piece
from game.ui.materials import Materials

BLEED_MM = 3
HEADER_BYTES = 33


def card_png(card: Piece, materials: Materials) -> bytes:
    surface = pdf.drawn(card, materials, pdf.PIXELS_PER_MM)
    for _ in range(4):
        surface = pygame.transform.rotate(_bled_right(surface, BLEED_MM * pdf.PIXELS_PER_MM), 90)
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    png, per_metre = file.getvalue(), 1000 * pdf.PIXELS_PER_MM
    true_size = png_chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    return sealed(png[:HEADER_BYTES] + true_size + png[HEADER_BYTES:])


def _bled_right(surface: pygame.Surface, bleed: int) -> pygame.Surface:
    """The last column of pixels runs on, so a cut that strays meets no other colour."""
    w, h = surface.size
    wider = pygame.Surface((w + bleed, h))
    wider.blit(surface)
    wider.blit(pygame.transform.scale(surface.subsurface(w - 1, 0, 1, h), (bleed, h)), (w, 0))
    return wider
