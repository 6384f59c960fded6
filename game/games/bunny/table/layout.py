"""Where everything lies. From the top: the race, the rivals, the lane, the instruction and the home farm."""

from functools import lru_cache
from typing import NamedTuple

from game.games.bunny.pieces.cards import CARD_SHAPE
from game.games.bunny.table.yard import FarmSize, Plot, Yard, lay_out_yard
from game.ui.box import Box

GAP = 6
SIDE_WIDTH = 320


class Layout(NamedTuple):
    area: Box
    race: Box
    menu: Box
    yards: tuple[Yard, ...]
    """By seat."""
    beside_shop: tuple[Yard, ...]
    """The same while the shop is open, when only the rivals' name plates show, on its awning."""
    burrow: Box | None
    """The corner that two players leave to the Giant Bunny."""
    stall: Box
    deck: Box
    discards: Box
    lane: Box
    """The middle of the table, for the hand, the dice or a row of choices."""
    chart: Box
    shop: Box
    prompt: Box
    notes: Box
    buttons: Box
    tools: Box

    def plot(self, seat: int, field: int) -> Plot:
        return self.yards[seat].plots[field]

    def hand(self, count: int) -> list[Box]:
        height = min(self.lane.h - 8, 190)
        width = height / CARD_SHAPE
        step = min(width + 12, (self.lane.w - width - 12) / max(1, count - 1))
        x, y = self.lane.centre
        return [
            Box.around((x + (index - (count - 1) / 2) * step, y), width, height) for index in range(count)
        ]

    def dice(self, count: int) -> list[Box]:
        """One more than the dice, for their total."""
        size = min(self.lane.h * 0.72, self.lane.w / (count + 1) * 0.68)
        row = self.lane.centred(min(self.lane.w - 50, (count + 1) * size * 1.5), size)
        return [cell.centred(size) for cell in row.columns(count + 1)]


@lru_cache(maxsize=8)
def lay_out(area: Box, text_scale: float, home: int, farms: tuple[FarmSize, ...]) -> Layout:
    growth, side_width = text_scale - 1, SIDE_WIDTH * (1 + (text_scale - 1) * 0.4)
    top, rest = area.inset(GAP).cut_top(46, GAP)
    menu, race = top.cut_right(146, GAP)
    prompt_height = 56 * (1 + growth * 0.9)
    spare = rest.h - prompt_height - 3 * GAP
    rivals, rest = rest.cut_top(spare * 0.345, GAP)
    middle, rest = rest.cut_top(spare * 0.235, GAP)
    side, near = rest.cut_right(side_width, GAP)
    prompt, own = near.cut_top(prompt_height, GAP)
    tools, side = side.cut_bottom(44, 4)
    buttons, notes = side.cut_bottom(50, 4)
    chart, lane = middle.cut_right(side_width, GAP)
    stall, lane = lane.cut_left(128, 2)
    heaps, lane = lane.cut_left(60, GAP)
    deck, discards = heaps.rows(2, 2)

    burrow, cells = None, rivals.columns(len(farms) - 1, GAP)
    if len(farms) == 2:
        burrow, cells[0] = rivals.cut_right(side_width, GAP)

    def seated(others: list[Box]) -> tuple[Yard, ...]:
        boxes = [own, *others]  # Turns pass clockwise.
        return tuple(
            lay_out_yard(boxes[(seat - home) % len(farms)], seat == home, text_scale, *farm)
            for seat, farm in enumerate(farms)
        )

    awning = rivals.cut_right(min(rivals.w - 180, 290 * text_scale * len(cells)))[0].moved(0, 2)
    shop = rivals._replace(h=middle.bottom - rivals.y)
    return Layout(
        area,
        race,
        menu,
        seated(cells),
        seated(awning.columns(len(cells), -6)),
        burrow,
        stall,
        deck,
        discards,
        lane,
        chart,
        shop,
        prompt,
        notes,
        buttons,
        tools,
    )
