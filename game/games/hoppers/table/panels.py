"""A card for each courier: basket, coins, score and Reputation."""

from collections.abc import Iterator
from functools import partial

from game.games.hoppers.pieces.board import building_art, draw_icon
from game.games.hoppers.table.column import Card
from game.games.hoppers.table.shown import Rider, Shown
from game.games.hoppers.words import screen as words
from game.games.hoppers.words.abilities import ability_text
from game.match.seats import Seat
from game.pieces.characters import character_art, portrait
from game.rules.hoppers.preview import ability_status
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.state import HoppersState
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, NAME, SMALL
from game.ui.widgets import Still, Target, Widget


def card_widgets(card: Card, number: int, seat: Seat, shown: Shown, state: HoppersState) -> Iterator[Widget]:
    rider = shown.riders[number]
    spec = state.setup.abilities[number] if state.setup.abilities else None
    note = words.RESTING if rider.resting else ""
    about = words.courier_tip(
        seat.name, seat.character, seat.bot, rider.basket, rider.flipped, rider.coins, rider.score
    )
    if spec:
        status = ability_status(state, number)
        note = note or words.ability_note(spec.id, status.uses_left, status.progress)
        about += "\n" + words.ability_tip(spec, status.uses_left, status.progress)
    active = number == shown.turn and state.player is not None and not shown.all_resting
    yield Still(_draw_card, card, seat, rider.copy(), note, ability_text(spec) if spec else "", active)
    head = Box(card.face.x, card.face.y, card.score.right + 3 - card.face.x, card.face.h + 2)
    yield Target(("courier", number), head, tip=about, tab_stop=False)
    made = state.deliveries_by_kind(number)
    for kind, box in card.tracks.items():
        tip = partial(words.track_tip, kind, made[kind], state.setup.tracks[kind])
        yield Target(("track", number, kind), box, tip=tip, tab_stop=False)


def _draw_card(
    canvas: Canvas, card: Card, seat: Seat, rider: Rider, note: str, ability: str, active: bool
) -> None:
    canvas.frame("ui/panel_active" if active else "ui/panel", card.box, corner=13)
    if active:
        canvas.frame("ui/highlight", card.box.inset(-4, -3).moved(0, -1), corner=18)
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
            canvas.frame("ui/bar", box.inset(1, 0), corner=7, tint="sand", opacity=0.7 if points else 0.3)
            spot, figure = box.inset(1, 0).cut_left(box.w * 0.52)
        draw_icon(canvas, building_art(kind), spot, 1 if points else 0.45)
        canvas.text(
            str(points), figure.inset(-1, 0), FIGURE, align=CENTRE, colour="ink" if points else "soft_ink"
        )
    if card.ability:
        canvas.paragraph(ability, card.ability, SMALL, valign=CENTRE, colour="soft_ink")
