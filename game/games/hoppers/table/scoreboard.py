"""The right column: the day, and a card with one score for each courier."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.games.hoppers.pieces.contrast import legible
from game.games.hoppers.pieces.couriers import character_art, portrait
from game.games.hoppers.table.layout import Layout
from game.games.hoppers.table.shown import Shown
from game.language import tr
from game.match.seats import Seat
from game.rules.hoppers.setup import HoppersSetup
from game.ui.box import Box
from game.ui.canvas import RIGHT, Canvas
from game.ui.text import FIGURE, LABEL, NAME, SMALL
from game.ui.widgets import Role, Still, Target, Widget

SCORE = FIGURE.sized(24)


class Card(NamedTuple):
    seat: Seat
    score: str
    basket: int
    flipped: bool
    resting: bool
    head_start: int
    active: bool
    leads: bool


def draw_day(canvas: Canvas, box: Box, icon: str, status: str) -> None:
    canvas.frame("ui/panel", box, corner=13)
    day, tips = box.inset(10, 4).moved(0, -2).cut_top(min(box.h - 10, 26 * canvas.text_scale))
    lines = [(day, icon, status, LABEL), (tips, "ui/icons/coin", tr("Tips score points at night"), SMALL)]
    for line, picture, words, style in lines[: 1 + (tips.h > 14)]:
        width = min(line.w, canvas.text_width(words, style) + line.h + 4)
        spot, text = line.centred(width, line.h).cut_left(line.h, 4)
        canvas.picture(picture, spot.inset(1))
        canvas.text(words, text, style)


def card_widgets(
    layout: Layout, seats: Sequence[Seat], shown: Shown, setup: HoppersSetup, ceremony_follows: bool
) -> Iterator[Widget]:
    # On the last night the crown and the scores would give away what the ceremony is about to count.
    last_night = shown.all_resting and shown.day == setup.days
    leaders = [] if last_night else shown.leaders
    for number, (seat, rider) in enumerate(zip(seats, shown.riders, strict=True)):
        active = number == shown.turn and not shown.all_resting
        card = Card(
            seat,
            "?" if last_night and ceremony_follows else str(rider.score),
            rider.basket,
            rider.flipped,
            rider.resting,
            setup.head_start_of(number),
            active,
            number in leaders,
        )
        yield Still(_draw_card, layout, number, card)
        yield Target(
            ("courier", number),
            layout.cards[number].inset(0, 2),
            name=seat.name,
            role=Role.PLAYER,
            tab_stop=False,
        )


def _draw_card(canvas: Canvas, layout: Layout, number: int, card: Card) -> None:
    box, face, score, courier = (
        layout.cards[number],
        layout.face(number),
        layout.score(number),
        card.seat.character,
    )
    fill, ink = legible(canvas, courier if card.active else "paper")
    if card.active:
        canvas.frame("ui/pill", Box(box.x - 8, box.y, box.w + 8, box.h - 3), corner=13, tint=fill)
    else:
        canvas.frame("ui/panel", box, corner=13)
    canvas.picture(portrait(courier), face)
    if card.seat.bot:
        canvas.picture("ui/icons/computer", Box.around(face.at(0.9, 0.86), 18))
    if card.leads:
        canvas.picture("ui/icons/crown", Box.around(face.at(0.02, 0.26), 27), degrees=-36, halo=True)
    name = Box(face.right + 6, score.y, score.right - face.right - 6, score.h)
    below = Box(name.x, score.bottom - 2, name.w, min(22, box.bottom - score.bottom - 5))
    width = canvas.text_width(card.score, SCORE) + 25
    if canvas.text_width(card.seat.name, NAME.sized(12 / canvas.text_scale)) < name.w - width:
        score, name = name.cut_right(width)
    else:  # A long name has its line to itself.
        score, below = below.cut_right(width)
    star, figure = score.cut_right(21, 2)
    canvas.picture("ui/icons/star", star)
    canvas.text(card.score, figure, SCORE, align=RIGHT, colour=ink)
    canvas.text(card.seat.name, name, NAME.sized(18), colour=ink)
    if card.head_start:
        began = tr("began on {points}", points=card.head_start)
        extra, below = below.cut_right(min(below.w - 46, canvas.text_width(began, SMALL)), 4)
        canvas.text(began, extra, SMALL, align=RIGHT, colour=ink)
    icon, words = below.cut_left(min(below.h, 20), 2)
    if not card.basket and not card.resting and not card.head_start:
        canvas.text(tr("Basket empty"), below, SMALL, colour=ink)
    elif card.resting:
        canvas.picture("ui/icons/rest", icon)
        canvas.text("" if card.head_start else tr("Resting"), words, SMALL, colour=ink)
    elif below.w < 14 * card.basket:
        canvas.picture(character_art(courier, "vegetable"), icon, halo=card.active)
        canvas.text(f"×{card.basket}", words, FIGURE, colour=ink)
    elif card.basket:
        tray = below._replace(w=min(below.w, (icon.w + 1) * card.basket))
        if card.active:
            canvas.frame("ui/bar", tray.inset(-3, 0), corner=9, tint="paper")
        for index, slot in enumerate(tray.columns(card.basket), 1):
            flipped = card.flipped and index == card.basket
            picture = "hoppers/marks/flipped" if flipped else character_art(courier, "vegetable")
            canvas.picture(picture, slot.centred(icon.w))
