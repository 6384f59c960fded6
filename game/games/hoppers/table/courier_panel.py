"""The left column: whose turn it is, and their basket, ability and Reputation Track."""

from collections.abc import Iterator, Mapping, Sequence

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.contrast import legible
from game.games.hoppers.pieces.couriers import character_art, portrait
from game.games.hoppers.table.layout import Layout
from game.games.hoppers.table.sight import Outlook
from game.games.hoppers.words.abilities import ability_name, ability_text
from game.games.hoppers.words.names import kind_name
from game.language import tr, tr_count
from game.match.seats import Seat
from game.rules.hoppers.actions import DELIVER
from game.rules.hoppers.preview import AbilityStatus, ability_status, next_step
from game.rules.hoppers.setup import ESTABLISHMENTS, FULL_BASKET, AbilitySpec, Kind
from game.scenes.icons import draw_icon
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, LABEL, NAME, SMALL
from game.ui.widgets import Role, Still, Target, Widget


def courier_widgets(layout: Layout, outlook: Outlook, seat: Seat | None, title: str) -> Iterator[Widget]:
    """`seat` is who the heading speaks of, if anybody."""
    state, rider = outlook.state, outlook.shown.riders[outlook.seat]
    courier = outlook.seats[outlook.seat].character
    yield Still(_draw_header, layout, seat, title)
    if seat is None:
        return
    yield Still(_draw_basket, layout, courier, rider.basket, rider.flipped)
    yield Target("basket", layout.basket, name=tr("The basket"), role=Role.PICTURE, tab_stop=False)
    if state.setup.abilities:
        spec = state.setup.abilities[outlook.seat]
        yield Still(
            _draw_ability, layout.ability, spec, state.setup.days, ability_status(state, outlook.seat)
        )
        yield Target("ability", layout.ability, name=ability_name(spec.id), tab_stop=False)
    place = rider.place if outlook.pointed == DELIVER and outlook.offers else outlook.pointed_place
    lit = outlook.town.spaces[place].kind if place else None
    yield Still(_draw_track, layout, courier, dict(rider.made), state.setup.tracks, lit)
    for kind in ESTABLISHMENTS:
        yield Target(("track", kind), layout.track_cell(kind), name=kind_name(kind), tab_stop=False)


def header_parts(layout: Layout) -> tuple[Box, Box]:
    """The portrait, and the words."""
    return layout.header.inset(8, 5).cut_left(70, 8)


def _draw_header(canvas: Canvas, layout: Layout, seat: Seat | None, title: str) -> None:
    canvas.frame("ui/panel", layout.courier if seat else layout.header.inset(0, -2).moved(0, 2))
    fill, ink = legible(canvas, seat.character if seat else "#4a4178")
    canvas.frame("ui/pill", layout.header, tint=fill)
    face, words = header_parts(layout)
    canvas.picture(portrait(seat.character) if seat else "ui/icons/moon", face, halo=True)
    if seat:
        name, words = words.cut_top(31 * canvas.text_scale**0.8)
        canvas.text(seat.name, name, NAME.sized(27), colour=ink)
    canvas.paragraph(title, words, LABEL.sized(18), valign=0.3, colour=ink)


def _draw_basket(canvas: Canvas, layout: Layout, courier: str, count: int, flipped: bool) -> None:
    for index in range(max(FULL_BASKET, count)):
        picture = character_art(courier, "vegetable") if index < count else "hoppers/marks/slot"
        is_flipped = flipped and index == count - 1
        canvas.picture("hoppers/marks/flipped" if is_flipped else picture, layout.slot(index, count))
    canvas.picture("hoppers/marks/basket", layout.basket.cut_bottom(18)[0], fit="stretch")


def _draw_ability(canvas: Canvas, box: Box, spec: AbilitySpec, days: int, status: AbilityStatus) -> None:
    canvas.frame("ui/bar", box.inset(0, 1), corner=9, tint="#ece0ff")
    head, text = box.inset(5, 1).cut_top(20 * canvas.text_scale)
    icon, head = head.cut_left(18, 3)
    canvas.picture("ui/icons/sparkle", icon)
    if status.progress:
        left = tr("{done} of {goal}", done=status.progress[0], goal=status.progress[1])
    else:
        left = "" if status.uses_left is None else tr_count("{count} left", "{count} left", status.uses_left)
    count, name = head.cut_right(canvas.text_width(left, SMALL), 4)
    canvas.text(ability_name(spec.id), name, LABEL.sized(16))
    canvas.text(left, count, SMALL, align=RIGHT)
    if text.h > 40:
        canvas.paragraph(ability_text(spec, days, with_uses=False), text, SMALL)


def _draw_track(
    canvas: Canvas,
    layout: Layout,
    courier: str,
    made: Mapping[Kind, int],
    tracks: Mapping[Kind, Sequence[int]],
    lit: Kind | None,
) -> None:
    title = layout.track_title.inset(4, 0)
    if layout.track_is_in_rows:
        done, title = title.cut_left(title.w * 0.5)
        canvas.text(tr("Delivered"), done, SMALL, colour="soft_ink")
    canvas.text(
        tr("Next one pays"), title, SMALL, align=RIGHT if layout.track_is_in_rows else 0, colour="soft_ink"
    )
    for index, kind in enumerate(ESTABLISHMENTS):
        cell, step = layout.track_cell(kind), f"{next_step(tracks[kind], made[kind]):+}"
        if kind is lit or index % 2 == 0:
            canvas.frame("ui/bar", cell, corner=9, tint="gold" if kind is lit else "sand", opacity=0.6)
        if not layout.track_is_in_rows:
            icon, figure = cell.cut_top(36)
            draw_icon(canvas, building_art(kind), icon.inset(1))
            canvas.text(step, figure, FIGURE.sized(18), align=CENTRE)
            continue
        icon, cell = cell.inset(2, 0).cut_left(min(cell.h + 2, 40), 2)
        draw_icon(canvas, building_art(kind), icon.inset(0, 0.5))
        star, cell = cell.cut_right(17, 1)
        figure, pips = cell.cut_right(32 * canvas.text_scale, 4)
        canvas.picture("ui/icons/star", star)
        canvas.text(step, figure, FIGURE.sized(18), align=RIGHT)
        for number, pip in enumerate(pips.columns(max(FULL_BASKET, made[kind]))):
            if number < made[kind]:
                canvas.picture(character_art(courier, "vegetable"), pip.centred(22))
            else:
                canvas.picture("hoppers/marks/slot", pip.centred(14))
