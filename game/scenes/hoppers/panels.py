"""The column at the side: a card for each courier, and the tips."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.match.seats import Seat
from game.pieces.board import building_art, draw_icon
from game.pieces.characters import character_art, portrait
from game.pieces.town import District
from game.rules.hoppers.events import TipsCounted
from game.rules.hoppers.preview import ability_status
from game.rules.hoppers.setup import ESTABLISHMENTS, FULL_BASKET, Kind
from game.rules.hoppers.state import HoppersState
from game.scenes.hoppers.shown import Rider, Shown
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, LABEL, NAME, SMALL
from game.ui.widgets import Drawing, Target, Widget
from game.words.hoppers import screen as words
from game.words.hoppers.abilities import ability_name, ability_text
from game.words.hoppers.names import COMPOST_CLUB

LEAST_CARD, ROOMY_CARD, MOST_CARD = 80, 116, 176
ABILITY_TEXT_HEIGHT = 38
TIPS_ROW, ROOMY_TIPS_ROW = 23, 38
TIPS_HEADING = 64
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


def least_height(players: int, tallies: int, text_scale: float) -> float:
    return (players * LEAST_CARD + TIPS_HEADING + tallies * TIPS_ROW) * text_scale + players * GAP


def lay_out_column(box: Box, state: HoppersState, tallies: int, text_scale: float) -> Column:
    players = state.players
    spare = (box.h - least_height(players, tallies, text_scale)) / text_scale
    row = min(ROOMY_TIPS_ROW, TIPS_ROW + spare * 0.16 / tallies) * text_scale
    tips, above = box.cut_bottom(TIPS_HEADING * text_scale + tallies * row, GAP)
    above = above._replace(h=min(above.h, players * (MOST_CARD + ABILITY_TEXT_HEIGHT) * text_scale))
    cards = [_card(each, bool(state.setup.abilities), text_scale) for each in above.rows(players, GAP)]
    rows = Box(tips.x + 10, tips.bottom - 11 - tallies * row, tips.w - 20, tallies * row).rows(tallies)
    return Column(cards, tips, rows)


def _card(box: Box, has_ability: bool, scale: float) -> Card:
    roomy = box.h >= ROOMY_CARD * scale
    inside = box.inset(10, 9 if roomy else 5).moved(0, -2)
    ability = None
    if has_ability and box.h >= (ROOMY_CARD + ABILITY_TEXT_HEIGHT) * scale:
        ability, inside = inside.cut_bottom(ABILITY_TEXT_HEIGHT * scale, 2)
    head, tracks = inside.cut_top(min(inside.h * 0.5, 68 * scale) if roomy else inside.h * 0.64)
    face, head = head.cut_left(min(head.h, 68), 6)
    first, second = head.cut_top(head.h * 0.55)
    score, first = first.cut_right(54 * scale, 2)
    coins, name = first.cut_right(44 * scale, 2)
    basket, note = second.cut_left(min(6 * second.h, second.w * 0.52), 2)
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


def card_widgets(card: Card, number: int, seat: Seat, shown: Shown, state: HoppersState) -> Iterator[Widget]:
    rider = shown.riders[number]
    spec = state.setup.abilities[number] if state.setup.abilities else None
    note = words.RESTING if rider.resting else ""
    about = words.courier_tip(
        seat.name, seat.character, seat.bot, rider.basket, rider.flipped, rider.coins, rider.score
    )
    if spec:
        status = ability_status(state, number)
        note = note or ability_name(spec.id)
        about += "\n" + words.ability_tip(spec, status.uses_left, status.progress)
    active = number == shown.turn and state.player is not None
    yield Drawing(partial(_draw_card, card, seat, rider, note, ability_text(spec) if spec else "", active))
    head = Box(card.face.x, card.face.y, card.score.right - card.face.x, card.face.h)
    yield Target(("courier", number), head, tip=about, tab_stop=False)
    made = state.deliveries_by_kind(number)
    for kind, box in card.tracks.items():
        tip = partial(words.track_tip, kind, made[kind], state.setup.tracks[kind])
        yield Target(("track", number, kind), box, tip=tip, tab_stop=False)


def _draw_card(
    card: Card, seat: Seat, rider: Rider, note: str, ability: str, active: bool, canvas: Canvas
) -> None:
    canvas.frame("ui/panel_active" if active else "ui/panel", card.box, corner=13)
    canvas.picture(portrait(seat.character), card.face)
    if seat.bot:
        canvas.picture("ui/icons/computer", Box.around(card.face.at(0.88, 0.86), 19))
    canvas.text(seat.name, card.name, NAME.sized(min(21, card.name.h * 0.76)))
    for box, icon, value, size in (
        (card.coins, "coin", rider.coins, 16),
        (card.score, "star", rider.score, 20),
    ):
        spot, figure = box.cut_left(size + 2, 1)
        canvas.picture(f"ui/icons/{icon}", spot)
        canvas.text(str(value), figure, FIGURE.sized(size))
    for index in range(max(FULL_BASKET, rider.basket)):
        picture = character_art(seat.character, "vegetable") if index < rider.basket else "hoppers/marks/slot"
        if rider.flipped and index == rider.basket - 1:
            picture = "hoppers/marks/flipped"
        canvas.picture(picture, card.slot(index, rider.basket).inset(0 if index < rider.basket else 3))
    canvas.text(note, card.note, SMALL, align=RIGHT, colour="soft_ink")
    for kind, box in card.tracks.items():
        points = rider.reputation[kind]
        if box.h > box.w * 1.05:
            figure, spot = box.centred(box.w, min(box.h, box.w * 1.55)).cut_bottom(box.w * 0.44)
        else:
            spot, figure = box.cut_left(box.w * 0.57)
        draw_icon(canvas, building_art(kind), spot, 1 if points else 0.45)
        canvas.text(
            str(points), figure.inset(-1, 0), FIGURE, align=CENTRE, colour="ink" if points else "soft_ink"
        )
    if card.ability:
        canvas.paragraph(ability, card.ability, SMALL, valign=CENTRE, colour="soft_ink")


def tips_widgets(
    column: Column, districts: Sequence[District], seats: Sequence[Seat], shown: Shown
) -> Iterator[Widget]:
    yield Drawing(partial(_draw_tips, column, districts, seats, shown))
    yield Target("tips", column.tips.inset(5), tip=words.tips_tip(len(seats)), tab_stop=False)


def _draw_tips(
    column: Column, districts: Sequence[District], seats: Sequence[Seat], shown: Shown, canvas: Canvas
) -> None:
    canvas.frame("ui/panel", column.tips, corner=13)
    first = column.tip_rows[0]
    title, header = Box(first.x, column.tips.y + 6, first.w, first.y - column.tips.y - 6).rows(2)
    canvas.text(words.TIPS_NOW, title.inset(2, 0), LABEL.sized(17))
    for seat, cell in zip(seats, _cells(header, len(seats))[1], strict=True):
        canvas.picture(character_art(seat.character, "vegetable"), cell.inset(0, 1))
    for index, (tally, row) in enumerate(zip(shown.tips, column.tip_rows, strict=True)):
        paying = shown.tipping is not None and shown.tipping.neighborhood == tally.neighborhood
        if paying or index % 2 == 0:
            canvas.frame(
                "ui/bar", row, corner=8, tint="gold" if paying else "sand", opacity=1 if paying else 0.6
            )
        _draw_tally(canvas, row, tally, None if tally.neighborhood is None else districts[tally.neighborhood])


def _draw_tally(canvas: Canvas, row: Box, tally: TipsCounted, district: District | None) -> None:
    label, cells = _cells(row, len(tally.counts))
    dot, name = label.cut_left(19)
    if district:
        canvas.picture("ui/disc", dot.centred(14), tint=district.colour)
    else:
        canvas.picture("ui/icons/compost", dot.centred(18))
    canvas.text(district.name if district else COMPOST_CLUB, name, SMALL)
    for count, coins, cell in zip(tally.counts, tally.coins, cells, strict=True):
        size = min(cell.h - 2, cell.w * 0.62, 26)
        if coins:
            coin, cell = cell.centred(min(cell.w, size + 22), cell.h).cut_right(size)
            canvas.picture("ui/icons/coin", coin)
            canvas.text(str(coins), coin.centred(size, 15), FIGURE.sized(14), align=CENTRE)
        canvas.text(
            str(count) if count else "·",
            cell.inset(-4, 0),
            FIGURE,
            align=CENTRE,
            colour="ink" if count else "soft_ink",
        )


def _cells(row: Box, players: int) -> tuple[Box, list[Box]]:
    label, rest = row.cut_left(row.w * (0.35 if players > 4 else 0.42))
    return label, rest.columns(players)
