"""Sheets as the pages of a PDF: a picture for each piece, and true lines for the marks."""

import io
import zlib
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

import pydyf
import pygame

from game.studio.printing.files import BLANK_SEAL, sealed
from game.studio.printing.sheets import BLEED, SHEET, Line, Piece, Placed, Sheet
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.compositor import paint
from game.ui.materials import Materials

Paper: TypeAlias = Literal["a4", "letter"]

PAPER_SIZES: dict[Paper, Point] = {"a4": (210, 297), "letter": (215.9, 279.4)}
PIXELS_PER_MM = 12
POINTS_PER_MM = 72 / 25.4
HAIRLINE = 0.15


class Booklet:
    def __init__(self, materials: Materials, paper: Paper, title: str) -> None:
        self._materials = materials
        self._paper = PAPER_SIZES[paper]
        self._pictures: dict[Piece, pydyf.Stream] = {}
        self._pdf = pydyf.PDF()
        self._pdf.info.update(Title=pydyf.String(title), Keywords=pydyf.String(BLANK_SEAL))
        self._pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})

    def add(self, sheet: Sheet) -> None:
        page = pydyf.Stream(compress=True)
        w, h = self._paper
        # From here on, lengths are millimetres from the sheet's top left corner.
        page.set_matrix(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, h * POINTS_PER_MM)
        page.set_matrix(1, 0, 0, 1, (w - SHEET.w) / 2, (h - SHEET.h) / 2)
        page.set_line_join(1)
        for placed in sheet.placed:
            self._bleed(page, placed)
        pictures = dict(self._show(page, placed) for placed in sheet.placed)
        _mark(page, sheet)
        self._pdf.add_object(page)
        entries = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, w * POINTS_PER_MM, h * POINTS_PER_MM]),
            "Contents": page.reference,
            "Resources": pydyf.Dictionary({"XObject": pydyf.Dictionary(pictures)}),
        }
        self._pdf.add_page(pydyf.Dictionary(entries))

    def finished(self) -> bytes:
        file = io.BytesIO()
        self._pdf.write(file)
        return sealed(file.getvalue())

    def _bleed(self, page: pydyf.Stream, placed: Placed) -> None:
        if placed.piece.ground:
            colour = pygame.Color(self._materials.theme.colour(placed.piece.ground))
            page.set_color_rgb(*colour.normalized[:3], stroke=True)
            page.set_line_width(2 * BLEED)
            _trace(page, placed.corners)
            page.stroke()

    def _show(self, page: pydyf.Stream, placed: Placed) -> tuple[str, bytes]:
        """Returns the name by which the page knows the picture, and the picture's reference."""
        piece, box = placed
        if piece not in self._pictures:
            self._pictures[piece] = _picture(piece, self._materials)
            self._pdf.add_object(self._pictures[piece])
        picture = self._pictures[piece]
        name = f"piece{picture.number}"
        page.push_state()
        if piece.outline:
            _trace(page, placed.corners)
            page.clip()
            page.end()
        page.set_matrix(box.w, 0, 0, -box.h, box.x, box.bottom)
        page.draw_x_object(name)
        page.pop_state()
        return name, picture.reference


def drawn(piece: Piece, materials: Materials, pixels_per_mm: int) -> pygame.Surface:
    canvas = Canvas(materials, pixels_per_mm, Box(0, 0, *piece.size))
    piece.draw(canvas)
    surface = pygame.Surface([canvas.pixels(length) for length in piece.size])
    surface.fill(materials.theme.colour(piece.ground or "#ffffff"))
    paint(surface, canvas.stamps)
    return surface


def _picture(piece: Piece, materials: Materials) -> pydyf.Stream:
    materials.drew_pixel_art = False
    surface = drawn(piece, materials, PIXELS_PER_MM)
    surface = pygame.transform.rotate(surface, 90) if piece.sideways else surface
    if piece.ground and not materials.drew_pixel_art:
        file = io.BytesIO()
        pygame.image.save(surface, file, "jpg")
        encoding, data = "/DCTDecode", file.getvalue()
    else:  # JPEG would speckle the bare paper around the letters, and the edges of pixel art.
        encoding, data = "/FlateDecode", zlib.compress(pygame.image.tobytes(surface, "RGB"), 4)
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": surface.width,
        "Height": surface.height,
        "ColorSpace": "/DeviceRGB",
        "BitsPerComponent": 8,
        "Filter": encoding,
    }
    return pydyf.Stream([data], entries)


def _mark(page: pydyf.Stream, sheet: Sheet) -> None:
    page.set_color_rgb(0, 0, 0, stroke=True)
    page.set_line_width(HAIRLINE)
    for placed in sheet.placed:
        if placed.piece.outline:
            _trace(page, placed.corners)
            page.stroke()
    _rule(page, sheet.lines)
    page.set_dash([1.5, 1.5], 0)
    _rule(page, sheet.folds)


def _trace(page: pydyf.Stream, corners: Sequence[Point]) -> None:
    page.move_to(*corners[0])
    for corner in corners[1:]:
        page.line_to(*corner)
    page.close()


def _rule(page: pydyf.Stream, lines: Iterable[Line]) -> None:
    for start, end in lines:
        page.move_to(*start)
        page.line_to(*end)
        page.stroke()
