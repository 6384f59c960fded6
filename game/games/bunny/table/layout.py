"""Where everything lies on Bunny Farm's table."""

from typing import NamedTuple

from game.games.bunny.pieces.cards import CARD_SHAPE
from game.rules.bunny.cards import FIELDS, TOOLS, Card
from game.scenes.table.frame import GAP, Frame
from game.ui.box import Box, Point

FIELD_SHAPE = 216 / 164
PLATE_WIDTH, PLATE_HEIGHT = 262, 56
WIDE_FARM = 3.0
"""From this many heights wide, a farm's family stands beside its fields."""
EDGE_HEIGHT, TALLEST_EDGE = 132, 200
TRAY_HEIGHT = 126
AWNING_HEIGHT = 50
PILE_LAYERS = 6


class Plot(NamedTuple):
    """A field, and the ground behind it where its buildings stand."""

    field: Box
    site: Box

    @property
    def whole(self) -> Box:
        return Box(self.field.x, self.site.y, self.field.w, self.field.bottom - self.site.y)

    def card(self, layer: int) -> Box:
        """A pile grows upwards, as far as the field has room."""
        width = self.field.w * 0.7
        lowest = Box.standing_on(self.field.at(0.5, 0.9), width, width * CARD_SHAPE)
        return lowest.moved(0, -min(layer, PILE_LAYERS - 1) * width * 0.048)


class Yard(NamedTuple):
    box: Box
    plate: Box
    face: Box
    name: Box
    purse: Box
    score: Box
    hand: Box
    family: Box | None
    tools: list[Box]
    plots: list[Plot]

    @property
    def carrots(self) -> Point:
        return self.purse.at(0.25, 0.5)


class Layout(NamedTuple):
    land: Box
    yards: list[Yard]
    burrow: Box | None
    """The corner that three players leave to the Giant Bunny."""
    parts: Box
    deck: Box
    discards: Box
    bank: Box
    edge: Box
    """The table's edge, for a hand or a row of choices."""
    shop: Box
    tiles: dict[Card, Box]
    giant: Box
    odds: Box
    tray: Box

    def plot(self, seat: int, field: int) -> Plot:
        return self.yards[seat].plots[field]

    def dice(self, count: int) -> list[Box]:
        size = min(54, (self.tray.w - 36) / count - 3)
        row = Box.around(self.tray.at(0.5, 0.4), count * (size + 3), size)
        return [cell.centred(size) for cell in row.columns(count)]


def lay_out(frame: Frame, players: int) -> Layout:
    stage = frame.stage
    spare = max(0.0, stage.h - EDGE_HEIGHT - stage.w * 0.56)
    strip, land = stage.cut_bottom(min(TALLEST_EDGE, EDGE_HEIGHT + spare), GAP)
    cells = land.rows(2, GAP) if players == 2 else land.grid(2, 2, GAP)
    if players == 4:
        cells[2:] = cells[3], cells[2]  # Turns then pass clockwise.
    corner, edge = strip.cut_left(frame.tools.w, GAP + 4)
    parts, heaps = corner.cut_bottom(frame.tools.h, 2)[1].cut_top(28, 2)
    deck, discards, bank = heaps.columns(3, 2)
    below, shop = frame.side.cut_bottom(TRAY_HEIGHT + strip.h - EDGE_HEIGHT, 6)
    beside, tray = below.cut_left(78, 4)
    odds, giant = beside.cut_bottom(42, 2)
    shelves = shop.cut_top(AWNING_HEIGHT)[1]
    slots = zip(Card, shelves.inset(2, 4).grid(3, 5, 3), strict=True)
    tiles = {card: slot.centred(slot.w, min(slot.h, slot.w * 1.2)) for card, slot in slots}
    yards = [_yard(cell) for cell in cells[:players]]
    burrow = cells[3] if players == 3 else None
    return Layout(land, yards, burrow, parts, deck, discards, bank, edge, shop, tiles, giant, odds, tray)


def hand_boxes(room: Box, count: int) -> list[Box]:
    width = min(room.h * 0.86 / CARD_SHAPE, 1.3 * room.w / (count + 1))
    step = min(width + 8, (room.w - width) / max(1, count - 1))
    x, y = room.at(0.5, 0.54)
    return [
        Box.around((x + (index - (count - 1) / 2) * step, y), width, width * CARD_SHAPE)
        for index in range(count)
    ]


def _yard(box: Box) -> Yard:
    inside = box.inset(8, 6)
    plate = Box(inside.x, inside.y, PLATE_WIDTH, PLATE_HEIGHT)
    face, lines = plate.inset(4, 3).moved(0, -2).cut_left(PLATE_HEIGHT - 6, 5)
    name, figures = lines.inset(0, 1).moved(0, 2).cut_top(22, -1)
    purse, rest = figures.cut_left(64)
    score, hand = rest.cut_left(92, 2)
    if box.w >= WIDE_FARM * box.h or box.w >= 800:
        beside, ground = inside.cut_left(PLATE_WIDTH, 4)
        shed, family = beside.cut_top(PLATE_HEIGHT)[1].cut_bottom(PLATE_WIDTH / len(TOOLS), -14)
    else:
        top, ground = inside.cut_top(PLATE_HEIGHT, -2)
        shed, family = top.cut_left(PLATE_WIDTH, 2)[1], None
        shed = shed._replace(w=max(32 * len(TOOLS), min(shed.w, PLATE_HEIGHT * len(TOOLS))))
    plots = [_plot(column) for column in ground.columns(FIELDS)]
    return Yard(box, plate, face, name, purse, score, hand, family, shed.columns(len(TOOLS)), plots)


def _plot(column: Box) -> Plot:
    width = min(column.w - 5, column.h * 0.65 / FIELD_SHAPE)
    height = width * FIELD_SHAPE
    site_height = min(column.h - height, width * 0.9)
    foot = column.bottom - (column.h - height - site_height) * 0.3
    field = Box.standing_on((column.centre[0], foot), width, height)
    return Plot(field, Box(column.x, field.y - site_height, column.w, site_height))
