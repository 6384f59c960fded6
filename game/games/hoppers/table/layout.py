"""Where the parts of the table lie: the courier's column, the town, and everybody's column."""

from typing import NamedTuple

from game.rules.hoppers.setup import ESTABLISHMENTS, FULL_BASKET, Kind
from game.scenes.table.view import Places
from game.ui.box import Box

GAP = 6
BUTTON = 46
LEAST_TRACK_ROW, MOST_TRACK_ROW = 23, 38
LEAST_RECAP = 96


class Layout(NamedTuple):
    town: Box
    courier: Box
    """The panel that holds the next four."""
    header: Box
    basket: Box
    ability: Box
    track: Box
    note: Box
    buttons: Box
    day: Box
    cards: tuple[Box, ...]
    recap: Box
    viewing: Box
    places: Places
    text_scale: float
    track_is_in_rows: bool
    """Where there is no room for that, it shows only each kind's next step."""

    @property
    def tall_note(self) -> Box:
        """Until a courier has arrived, it takes the row of Deliver and Pass too."""
        return self.note._replace(h=self.note.h + BUTTON + 4)

    @property
    def track_title(self) -> Box:
        return self.track.cut_top(19 * self.text_scale)[0]

    def track_cell(self, kind: Kind) -> Box:
        body = self.track.cut_top(self.track_title.h)[1]
        cells = body.rows(len(ESTABLISHMENTS)) if self.track_is_in_rows else body.columns(len(ESTABLISHMENTS))
        return cells[ESTABLISHMENTS.index(kind)]

    def slot(self, index: int, basket: int) -> Box:
        cell = self.basket.inset(8, 0).columns(max(FULL_BASKET, basket))[index]
        return Box.around(cell.at(0.5, 0.42), 34)

    def face(self, seat: int) -> Box:
        card = self.cards[seat].inset(7, 5).moved(0, -2)
        return card.cut_left(min(card.h, 54))[0].centred(min(card.h, 54))

    def score(self, seat: int) -> Box:
        card = self.cards[seat].inset(9, 4).moved(0, -2)
        return card.cut_right(62 * self.text_scale**0.8)[0].cut_top(card.h * 0.6)[0]


def lay_out(area: Box, players: int, abilities: bool, text_scale: float) -> Layout:
    growth = text_scale - 1
    left, rest = area.inset(8).cut_left(240 + 100 * growth, GAP)
    right, town = rest.cut_right(220 + 50 * growth, GAP)

    buttons, left = left.cut_bottom(2 * BUTTON + 4, GAP - 2)
    ability_height = 0 if not abilities else 76 if growth < 0.1 and area.h > 700 else 24 * text_scale
    header_height = 88 + 76 * growth
    above_rows = header_height + 60 + ability_height + 19 * text_scale
    row = min(MOST_TRACK_ROW, (left.h - above_rows - 136 - 110 * growth) / len(ESTABLISHMENTS))
    in_rows = row >= LEAST_TRACK_ROW * (1 + growth / 2)
    rows_height = row * len(ESTABLISHMENTS) if in_rows else 36 + 22 * text_scale
    courier, note = left.cut_top(above_rows + rows_height, GAP - 2)
    header, inside = courier.cut_top(header_height, 2)
    basket, inside = inside.inset(8, 0).cut_top(46, 2)
    ability, track = inside.cut_top(ability_height)

    menu, right = right.cut_top(BUTTON, 2)
    tools, right = right.cut_bottom(BUTTON, 2)
    drawer = right._replace(x=right.right - 320, w=320)
    viewing, right = right.cut_bottom(BUTTON - 4, GAP - 2)
    # With large text, a full table has no room for the day's second line.
    day, right = right.cut_top(54 + 36 * growth if growth * players < 1.5 else 46, 2)
    card = min((right.h - LEAST_RECAP) / players, (54 if players > 4 else 68) + 20 * growth)
    cards, recap = right.cut_top(card * players, 2)
    return Layout(
        town,
        courier,
        header,
        basket,
        ability,
        track.cut_bottom(10)[1],
        note,
        buttons,
        day,
        tuple(cards.rows(players)),
        recap,
        viewing,
        Places(menu, tools, drawer),
        text_scale,
        in_rows,
    )
