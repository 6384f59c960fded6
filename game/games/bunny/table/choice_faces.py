"""Drawing what each choice in the row would do."""

from game.games.bunny.pieces.cards import card_art, effect_art
from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.dice import draw_die, draw_roll, draw_total
from game.games.bunny.table.marks import (
    CARROT,
    GAIN,
    GIANT,
    LOSS,
    PLAIN,
    SPROUT,
    Tag,
    change,
    draw_name,
    draw_tag,
    tag_height,
)
from game.games.bunny.table.previews import crop_of, gains, outcome
from game.games.bunny.words.names import card_name, card_text
from game.language import tr
from game.rules.bunny.actions import Keep, MoveBunny, Partner
from game.rules.bunny.cards import Card
from game.rules.bunny.dice import pairs_by_total
from game.rules.bunny.harvest import Crop
from game.rules.bunny.preview import takings
from game.rules.bunny.state import BunnyState
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, FIGURE, HEADING, LABEL


def draw_pair(
    state: BunnyState, names: list[str], choice: Keep | Partner, title: str, canvas: Canvas, box: Box
) -> None:
    """Two dice and their total, what the roller would get, and what the others would."""
    crop = crop_of(state, choice)
    pair = (
        (state.roller, choice.seat) if isinstance(choice, Partner) else pairs_by_total(state.dice)[crop.total]
    )
    wide = box.w > 2.4 * box.h
    if wide:  # The partner stands beside the dice, which can then be larger.
        side, box = box.cut_left(box.w * 0.32, 4)
        head, face = side.cut_bottom(24)
    others, rest = box.cut_bottom(box.h * 0.2)
    size = 20 / canvas.text_scale**0.4
    own, top = rest.cut_bottom(max(box.h * 0.29, min(box.h * 0.42, tag_height(canvas, size))))
    if not wide:
        face, top = top.cut_left(min(top.h, top.w * 0.26), 3)
        head, top = top.cut_top(top.h * 0.36)
    canvas.picture(
        portrait(state.farms[choice.seat].family)
        if isinstance(choice, Partner)
        else card_art(state.farms[state.roller].third_die_tool()),
        face,
    )
    draw_name(canvas, head.moved(0, -1), title, 17)
    one, other, total = top.centred(min(top.w, 3 * top.h + 40), top.h).columns(3, 16)
    for cell, die in zip((one, other), pair, strict=True):
        draw_die(canvas, cell, state.dice[die])
    for sign, left, right in (("+", one, other), ("=", other, total)):
        canvas.text(sign, Box.around(((left.right + right.x) / 2, top.centre[1]), 20), LABEL, align=CENTRE)
    draw_total(canvas, total.inset(0, -1), crop.total)
    tag = _own_share(state, crop)
    draw_tag(canvas, own.centre, tag, size, widest=box.w)
    _draw_others(canvas, others, state, names, choice)


def _draw_others(
    canvas: Canvas, box: Box, state: BunnyState, names: list[str], choice: Keep | Partner
) -> None:
    """The partner's carrots are told even if there are none."""
    crop = crop_of(state, choice)
    amounts, unit = gains(state, crop), SPROUT if crop.giant_bunny else CARROT
    partner = choice.seat if isinstance(choice, Partner) and not crop.giant_bunny else None
    seats = [
        seat for seat, amount in enumerate(amounts) if (amount and seat != state.roller) or seat == partner
    ]
    if not seats:
        nothing = tr("Nobody else loses any.") if crop.giant_bunny else tr("Nobody else gets any.")
        canvas.text(nothing, box, BODY.sized(15), align=CENTRE, colour="soft_ink")
    elif len(seats) == 1:
        draw_name(canvas, box, outcome(crop, names[seats[0]], amounts[seats[0]]), 16)
        return
    for seat, cell in zip(
        seats, box.centred(min(box.w, 80 * len(seats)), box.h).columns(len(seats)), strict=True
    ):
        tag = change(amounts[seat], unit, portrait(state.farms[seat].family))._replace(tint=PLAIN)
        draw_tag(canvas, cell.at(0.5, 0.55), tag, 16 / canvas.text_scale, widest=cell.w - 2)


def _own_share(state: BunnyState, crop: Crop) -> Tag:
    mine = gains(state, crop)[state.roller]
    if crop.giant_bunny and mine:
        return Tag(tr("eats {seeds} of yours", seeds=-mine), SPROUT, LOSS, GIANT)
    if crop.giant_bunny:
        return Tag(tr("eats none of yours"), None, PLAIN, GIANT)
    if (harvested := takings(state.farms[state.roller], crop.total)) > mine:
        return Tag(tr("You keep {kept} of {carrots}", kept=mine, carrots=harvested), CARROT, GAIN)
    return Tag(tr("You get {carrots}", carrots=mine), CARROT, GAIN if mine else PLAIN)


def draw_bunny_move(state: BunnyState, move: MoveBunny, canvas: Canvas, box: Box) -> None:
    """The number, and under it the seeds that the roller and the rivals would lose."""
    losses = gains(state, crop_of(state, move))
    card, below = box.inset(-3, 0).cut_top(box.h * 0.52, 2)
    draw_roll(canvas, card.centred(card.h * 0.74, card.h), move.number)
    if move.number == state.giant_bunny:
        canvas.picture(GIANT, Box.around(card.at(0.9, 0.05), 32))
    worst = sorted(
        (seat for seat, loss in enumerate(losses) if loss),
        key=lambda seat: (seat != state.roller, losses[seat]),
    )
    for seat, row in zip(worst, below.rows(2), strict=False):
        face, figure = row.cut_left(min(row.h, row.w * 0.45), 1)
        canvas.picture(portrait(state.farms[seat].family), face)
        canvas.text(change(losses[seat], None).text, figure, FIGURE.sized(17), colour=LOSS)


def draw_labelled(picture: str, title: str, note: str, canvas: Canvas, box: Box) -> None:
    spot, text = box.inset(4, 0).cut_left(min(box.h, box.w * 0.26 / canvas.text_scale), 8)
    canvas.picture(picture, spot)
    line = 28 * canvas.text_scale
    height = min(text.h - line, canvas.paragraph_height(note, text.w, BODY)) if note else 0
    head, rest = text.centred(text.w, line + height).cut_top(line)
    canvas.text(title, head, HEADING.sized(24))
    canvas.paragraph(note, rest, BODY)


def draw_rival(picture: str, name: str, tag: Tag, canvas: Canvas, box: Box) -> None:
    foot, rest = box.cut_bottom(box.h * 0.3)
    line, face = rest.cut_bottom(box.h * 0.22)
    canvas.picture(picture, face)
    draw_name(canvas, line, name, 17)
    draw_tag(canvas, foot.centre, tag, 18, widest=box.w)


def draw_gift(canvas: Canvas, box: Box, card: Card) -> None:
    canvas.frame("ui/panel", box)
    effect, rest = box.inset(14, 10).cut_right(150 / canvas.text_scale, 10)
    canvas.picture(effect_art(card), effect)
    draw_labelled(card_art(card), card_name(card), card_text(card), canvas, rest)
