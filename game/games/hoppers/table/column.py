"""Where the parts of the side column lie."""

from typing import NamedTuple

from game.rules.hoppers.setup import ESTABLISHMENTS, FULL_BASKET, Kind
from game.rules.hoppers.state import HoppersState
from game.ui.box import Box

LEAST_CARD, ROOMY_CARD, MOST_CARD = 80, 112, 150
ABILITY_TEXT_HEIGHT = 38
TIPS_ROW, ROOMY_TIPS_ROW = 23, 38
TIPS_HEADING = 64
TRACKS_HEIGHT, MOST_TRACKS = 128, 230
GAP = 3


class Card(NamedTuple):
    """Where the parts of a courier's card lie."""

    box: Box
    face: Box
    name: Box
    score: Box
    coins: Box
    basket: Box
    note: Box
    tracks: dict[Kind, Box]
    ability: Box | None

    def slot(self, index: int, basket: int) -> Box:
        step = self.basket.w / max(FULL_BASKET, basket)
        return Box.around((self.basket.x + step * (index + 0.5), self.basket.centre[1]), self.basket.h + 2)


class Column(NamedTuple):
    cards: list[Card]
    tips: Box
    tip_rows: list[Box]
    tracks: Box | None
    """Only when there is room to spare."""


def least_height(players: int, tallies: int, text_scale: float) -> float:
    return (players * LEAST_CARD + TIPS_HEADING + tallies * TIPS_ROW) * text_scale + players * GAP


def lay_out_column(box: Box, state: HoppersState, tallies: int, text_scale: float) -> Column:
    players = state.players
    spare = (box.h - least_height(players, tallies, text_scale)) / text_scale
    row = min(ROOMY_TIPS_ROW, TIPS_ROW + spare * 0.16 / tallies) * text_scale
    tips, above = box.cut_bottom(TIPS_HEADING * text_scale + tallies * row, GAP)
    enough = players * (ROOMY_CARD + 6 + ABILITY_TEXT_HEIGHT * bool(state.setup.abilities)) * text_scale
    tracks = None
    if above.h - enough >= TRACKS_HEIGHT:
        most = enough + players * (MOST_CARD - ROOMY_CARD) * text_scale
        tracks, above = above.cut_bottom(max(TRACKS_HEIGHT, above.h - most), GAP)
        tracks = tracks.cut_bottom(min(tracks.h, MOST_TRACKS))[0]
    cards = [_card(each, bool(state.setup.abilities), text_scale) for each in above.rows(players, GAP)]
    rows = Box(tips.x + 10, tips.bottom - 11 - tallies * row, tips.w - 20, tallies * row).rows(tallies)
    return Column(cards, tips, rows, tracks)


def _card(box: Box, has_ability: bool, scale: float) -> Card:
    roomy = box.h >= ROOMY_CARD * scale
    inside = box.inset(10, 9 if roomy else 5).moved(0, -2)
    ability = None
    if has_ability and box.h >= (ROOMY_CARD + ABILITY_TEXT_HEIGHT) * scale:
        ability, inside = inside.cut_bottom(ABILITY_TEXT_HEIGHT * scale, 2)
    head, tracks = inside.cut_top(min(inside.h * 0.5, 68 * scale) if roomy else inside.h * 0.64)
    face, head = head.cut_left(min(head.h, 68), 6)
    first, second = head.cut_top(head.h * 0.55)
    score, first = first.cut_right(54 * (1 + scale) / 2, 2)
    coins, name = first.cut_right(44 * (1 + scale) / 2, 2)
    basket, note = second.cut_left(min(6 * second.h, second.w * 0.52), 6)
    basket = basket.centred(basket.w, min(basket.h, basket.w / 5.4))
    return Card(
        box,
        face,
        name,
        score,
        coins,
        basket,
        note,
        dict(zip(ESTABLISHMENTS, tracks.columns(7), strict=True)),
        ability,
    )
