"""Drawing a field: its soil, its plants, what they would pay, and the buildings behind it."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.games.bunny.pieces.cards import CARD_SHAPE, card_art, draw_number, draw_seed
from game.games.bunny.pieces.own_art import crop_art
from game.games.bunny.table.layout import Plot
from game.games.bunny.table.marks import (
    CARROT,
    GAIN,
    GIANT,
    LOSS,
    MASK,
    PLAIN,
    SHIELD,
    Tag,
    draw_offer,
    draw_outline,
    draw_tag,
)
from game.language import tr
from game.rules.bunny.cards import Card
from game.rules.bunny.farm import Farm
from game.rules.bunny.preview import payout
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE

LARGE_BED = 104
"""From this size, a field has room for larger figures, and for words."""


class Field(NamedTuple):
    """All that an open field shows."""

    seeds: tuple[int, ...]
    cards: tuple[Card, ...]
    pays: int
    steals: int
    threatened: bool
    church: bool

    @staticmethod
    def of(farm: Farm, field: int, giant_bunny: int) -> "Field":
        seeds, buildings = farm.piles[field], farm.buildings[field]
        threatened = seeds[-1:] == (giant_bunny,)
        return Field(
            seeds, buildings.cards, payout(farm, field), farm.theft(field), threatened, buildings.church
        )


def draw_soil(canvas: Canvas, bed: Box, is_open: bool, ring: float, outline: str | None) -> None:
    canvas.picture(
        "bunny/farm/field" if is_open else "bunny/farm/field_locked",
        bed,
        fit="stretch",
    )
    if outline:
        draw_outline(canvas, bed, outline)
    elif ring:
        draw_offer(canvas, bed.inset(ring / 4), ring)


def draw_field(
    canvas: Canvas, plot: Plot, field: Field, now: Field, *, sprouting: bool = False, hit: bool = False
) -> None:
    """What `field` has more than `now` is only a preview. A sprouting plant is left to its animation."""
    _draw_buildings(canvas, plot.site, field.cards, now.cards)
    if not field.seeds:
        return
    # The whole pile is harvested by its top number, so it all grows as that crop.
    crop = crop_art(canvas.sprites.pack, field.seeds[-1])
    for index, box in enumerate(plot.plants(len(field.seeds))[: -1 if sprouting else None]):
        canvas.picture(crop, box, anchor=(CENTRE, BOTTOM), opacity=1 if index < len(now.seeds) else 0.6)
    draw_number(canvas, plot.number, field.seeds[-1])
    large = min(plot.bed.w, plot.bed.h * 0.88) >= LARGE_BED
    size = 22 if large else 17
    x, y = plot.bed.right + 1, plot.bed.bottom - size * canvas.text_scale * 0.55 - 4
    widest = x - plot.number.right + 3
    if field.threatened:
        tag = (
            Tag("", SHIELD, PLAIN, GIANT)
            if field.church
            else Tag(tr("eats") if large else "!", None, LOSS, GIANT)
        )
        draw_tag(canvas, (x, y), tag, size, widest=widest, align=RIGHT)
        return
    tint = GAIN if hit or field.pays > now.pays else LOSS if field.pays < now.pays else PLAIN
    draw_tag(canvas, (x, y), Tag(f"+{field.pays}", CARROT, tint), size, widest=widest, align=RIGHT)
    if field.steals and large:
        theft = Tag(
            tr("+ steals {carrots}", carrots=field.steals),
            None,
            PLAIN if field.steals == now.steals else GAIN,
        )
        spot = x, y - (size + 14) * 0.55 * canvas.text_scale - 5
        draw_tag(canvas, spot, theft, 14, widest=widest, align=RIGHT)
    elif field.steals:
        mask, figure = Box(x - 48, y - size * canvas.text_scale * 0.55 - 22, 46, 20).cut_left(28)
        canvas.frame("ui/pill", mask._replace(w=46).inset(-2, 0), corner=10, tint=PLAIN)
        canvas.picture(MASK, mask.inset(1, -4))
        canvas.text(str(field.steals), figure, FIGURE.sized(16), align=CENTRE)


def draw_closed_field(canvas: Canvas, plot: Plot, dealt: bool, price: int | None) -> None:
    bed = plot.bed
    width = min(bed.w * 0.56, bed.h * 0.28)
    if dealt:
        draw_seed(canvas, Box.around(bed.at(0.5, 0.42), width, width * CARD_SHAPE), None)
    if price is not None:
        draw_tag(
            canvas, bed.at(0.5, 0.83), Tag(str(price), CARROT, PLAIN, "ui/icons/lock"), 15, widest=bed.w + 16
        )


def _draw_buildings(canvas: Canvas, site: Box, cards: Sequence[Card], standing: Sequence[Card]) -> None:
    """Side by side, so that none hides another. A kind that stands twice has a count."""
    kinds = Counter(cards)
    size = min(site.h + 3, site.w * 1.04 / max(1, len(kinds)))
    row = Box.standing_on(site.at(0.5, 1), size * len(kinds), size).moved(0, 4)
    for box, (card, count) in zip(row.columns(len(kinds)), kinds.items(), strict=True):
        if count > 1:
            canvas.picture(card_art(card), box.moved(-size * 0.16, -size * 0.06), zoom=0.9)
        canvas.picture(card_art(card), box, anchor=(CENTRE, BOTTOM), opacity=1 if card in standing else 0.7)
        if count > 1:
            tag = Tag(f"×{count}", None, PLAIN if count == standing.count(card) else GAIN)
            spot = box.at(0.5, -0.1) if box.y - site.y > 10 else (box.right - size * 0.2, box.y + 14)
            draw_tag(canvas, spot, tag, 14 / math.sqrt(canvas.text_scale))
