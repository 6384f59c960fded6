"""Where the parts of one farm lie: its name plate, its family and its fields."""

import math
from typing import NamedTuple

from game.rules.bunny.cards import FIELDS
from game.ui.box import Box, Point

CLOSED_FIELD = 0.46
"""The width of a field that is not yet bought, in widths of an open one."""
BUILDING = 0.5
"""The same for one of several buildings in a row."""
PLANT_SHAPE = 7 / 5
ROW_STEP = 0.58
"""How far a row of plants stands in front of the last, in plants' heights."""


class FarmSize(NamedTuple):
    building_kinds: tuple[int, ...]
    """For each open field. One with many kinds is given more room."""
    tools: int


class Plot(NamedTuple):
    """A field, and the ground behind it where its buildings stand."""

    bed: Box
    site: Box
    text_scale: float = 1

    @property
    def number(self) -> Box:
        """For the top seed's card."""
        usual, growth = min(self.bed.h * 0.46, self.bed.w * 0.62), self.text_scale - 1
        tall = usual * (1 + growth * 0.55)
        return Box(self.bed.x - 1, self.bed.bottom - tall + 1, usual * 0.74 * (1 + growth * 0.15), tall)

    @property
    def whole(self) -> Box:
        return self.bed._replace(y=self.site.y, h=self.bed.bottom - self.site.y)

    def plants(self, count: int) -> list[Box]:
        """As large as leaves each of them in view. Rows fill from the back, and from the middle outwards."""
        soil = self.bed.inset(self.bed.w * 0.04, 0)._replace(h=self.number.y - self.bed.y + self.bed.h * 0.13)
        columns = 2 if count <= 2 else 3
        while True:
            width = min(soil.w / columns * 1.14, soil.h / PLANT_SHAPE, soil.w * 0.46)
            height = width * PLANT_SHAPE
            if height * (1 + (math.ceil(count / columns) - 1) * ROW_STEP) <= soil.h * 1.04:
                break
            columns += 1
        places = sorted(soil.columns(columns), key=lambda cell: round(abs(cell.centre[0] - soil.centre[0])))
        if count == 1:
            places = [soil]
        top = soil.y + max(0.0, soil.h - height * (1 + (math.ceil(count / columns) - 1) * ROW_STEP)) * 0.4
        return [
            Box(places[place].centre[0] - width / 2, top - 6 + row * height * ROW_STEP, width, height)
            for row, place in (divmod(index, columns) for index in range(count))
        ]


class Yard(NamedTuple):
    box: Box
    plate: Box
    face: Box
    name: Box
    purse: Box
    score: Box
    family: Box
    tools: tuple[Box, ...]
    plots: tuple[Plot, ...]

    @property
    def carrots(self) -> Point:
        return self.purse.at(0.25, 0.5)


def lay_out_yard(
    box: Box, large: bool, text_scale: float, building_kinds: tuple[int, ...], tools: int
) -> Yard:
    inside, line = box.inset(6, 5), 30 * (1 + (text_scale - 1) * 0.7)
    if large:
        porch, ground = inside.cut_left(206 * (1 + (text_scale - 1) * 0.3), 4)
        plate, porch = porch.cut_top(2 * line + 6)
        face, lines = plate.inset(6, 4).moved(0, -1).cut_left(50, 4)
        name, figures = lines.cut_top(lines.h * 0.45)
        in_a_row = 5
    else:
        plate, ground = inside.cut_top(line + 4, -1)
        plate = plate._replace(w=min(plate.w, 310 * text_scale)).moved(0, -2)
        face, lines = plate.inset(3, 2).moved(1, -1).cut_left(line + 2, 4)
        figures, name = lines.cut_right(128 * (1 + (text_scale - 1) * 0.7), 2)
        porch, ground = ground.cut_left(box.w * 0.185, 0)
        if box.w > 2.9 * plate.w:  # The fields fit beside the plate, so they can be taller.
            porch, ground = porch._replace(w=plate.w), inside.cut_left(plate.w)[1]
        in_a_row = max(2 if tools <= 4 else 3, int(porch.w // 36))
    size = min(46, porch.w / in_a_row)
    rows = math.ceil(tools / in_a_row)
    shed, standing = porch.cut_bottom(rows * size, -size * (0.55 if large else 0.15) if tools else 0)
    height = min(standing.h, standing.w)
    family = Box.standing_on(standing.at(0.5, 1), standing.w, height)
    spots = shed.centred(size * min(tools, in_a_row), shed.h).grid(min(tools, in_a_row), rows)[:tools]
    purse, score = figures.columns(2)
    plots = _plots(ground, building_kinds, text_scale)
    return Yard(box, plate, face, name, purse, score, family, tuple(spots), plots)


def _plots(ground: Box, building_kinds: tuple[int, ...], text_scale: float) -> tuple[Plot, ...]:
    shares = [max(1, kinds * BUILDING) for kinds in building_kinds]
    shares += [CLOSED_FIELD] * (FIELDS - len(shares))
    pitch = min(ground.w / sum(shares), ground.h * 0.9)
    height = min(ground.h * 0.67, pitch * 1.5)
    foot = ground.bottom - max(0.0, ground.h - height - pitch) * 0.3
    x, plots = ground.centre[0] - pitch * sum(shares) / 2, []
    for share in shares:
        column = Box(x, ground.y, pitch * share, foot - ground.y)
        bed = Box.standing_on(
            column.at(0.5, 1),
            min(column.w * 0.91, pitch * 1.1, height * 1.1),
            height * (1 if share >= 1 else 0.8),
        )
        site = Box.standing_on(
            (bed.centre[0], foot - height), column.w - 2, min(column.h - height, pitch * 0.8)
        )
        plots.append(Plot(bed, site, text_scale))
        x += column.w
    return tuple(plots)
