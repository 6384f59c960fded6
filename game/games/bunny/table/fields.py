"""Drawing a field: its soil, its plants, what they would pay, and the buildings behind it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.games.bunny.pieces.cards import CARD_SHAPE, card_art, draw_number, draw_seed
from game.games.bunny.pieces.own_art import crop_art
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
from game.games.bunny.table.yard import Plot
from game.language import tr, tr_count
from game.rules.bunny.cards import AnyCard
from game.rules.bunny.farm import Buildings, Farm
from game.rules.bunny.preview import payout
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, SMALL

LARGE_BED = 104
"""From this size, a field has room for larger figures, and for words."""


class Field(NamedTuple):
    """All that an open field shows."""

    seeds: tuple[int, ...]
    buildings: Buildings
    pays: int
    steals: int
    threatened: bool

    @staticmethod
    def of(farm: Farm, field: int, giant_bunny: int) -> "Field":
        seeds = farm.piles[field]
        threatened = seeds[-1:] == (giant_bunny,)
        return Field(seeds, farm.buildings[field], payout(farm, field), farm.theft(field), threatened)


def is_large(bed: Box) -> bool:
    return min(bed.w, bed.h * 0.88) >= LARGE_BED


def draw_soil(canvas: Canvas, bed: Box, is_open: bool, ring: float, outline: str | None) -> None:
    canvas.picture("bunny/farm/field" if is_open else "bunny/farm/field_locked", bed, fit="stretch")
    if outline:
        draw_outline(canvas, bed, outline)
    elif ring:
        draw_offer(canvas, bed.inset(ring / 4), ring)


def draw_field(
    canvas: Canvas, plot: Plot, field: Field, now: Field, *, sprouting: bool = False, hit: bool = False
) -> None:
    """What `field` has more than `now` is only a preview. A sprouting plant is left to its animation."""
    _draw_buildings(canvas, plot.site, field.buildings.cards, now.buildings.cards)
    if field.seeds:
        # The whole pile is harvested by its top number, so it all grows as that crop.
        crop = crop_art(canvas.sprites, field.seeds[-1])
        for index, box in enumerate(plot.plants(len(field.seeds))[: -1 if sprouting else None]):
            canvas.picture(crop, box, anchor=(CENTRE, BOTTOM), opacity=1 if index < len(now.seeds) else 0.6)
        draw_number(canvas, plot.number, field.seeds[-1])
        tint = GAIN if hit or field.pays > now.pays else LOSS if field.pays < now.pays else PLAIN
        _draw_payout(canvas, plot, field, tint)


def draw_effect(canvas: Canvas, plot: Plot, field: Field, building: bool) -> None:
    """What a large field's buildings do. Only a theft is told all the time, since it counts in a harvest."""
    if is_large(plot.bed) and (building or field.steals) and (effect := _effect(field)):
        width = min(plot.site.w, canvas.text_width(effect, SMALL) + 12)
        board = Box.around(plot.bed.at(0.5, 0.02), width, 17 * canvas.text_scale)
        canvas.frame("ui/bar", board, corner=7, tint="sand")
        canvas.text(effect, board.inset(4, 0), SMALL, align=CENTRE)


def _draw_payout(canvas: Canvas, plot: Plot, field: Field, tint: str) -> None:
    large = is_large(plot.bed)
    size = 21 if large else 17
    x, y = plot.bed.right + 1, plot.bed.bottom - size * canvas.text_scale * 0.55 - 4
    widest, words = max(36, x - plot.number.right + 3), tr("pays {carrots}", carrots=field.pays)
    if not field.threatened:
        wordy = large and canvas.text_width(words, FIGURE.sized(size - 3)) + 28 < widest
        tag, size = Tag(words if wordy else f"+{field.pays}", CARROT, tint), size - 3 * wordy
        if canvas.text_scale > 1 and canvas.text_width(tag.text, FIGURE.sized(size)) + 22 > widest:
            tag = tag._replace(unit=None)  # Larger text matters more than its carrot.
    elif field.buildings.church:
        tag = Tag("", SHIELD, PLAIN, GIANT)
    else:
        tag = Tag(tr("eats") if large else "!", None, LOSS, GIANT)
    draw_tag(canvas, (x, y), tag, size, widest=widest, align=RIGHT)
    if field.steals and not (large or field.threatened):
        above = y - size * canvas.text_scale * 1.1 - 3
        draw_tag(canvas, (x, above), Tag(str(field.steals), face=MASK), 15, widest=widest, align=RIGHT)


def _effect(field: Field) -> str:
    """What its buildings do together. A Farmhouse's carrots are already in what it pays."""
    built = field.buildings
    if field.steals:
        return tr("Also steals {carrots}", carrots=field.steals)
    if built.refill:
        return tr_count("Regrows {count} seed", "Regrows {count} seeds", built.refill)
    if built.extra_room:
        return tr("Takes extra seeds")
    return tr("Stops Giant Bunny") if built.church else ""


def draw_closed_field(canvas: Canvas, plot: Plot, dealt: bool, price: int | None) -> None:
    bed = plot.bed
    width = min(bed.w * 0.56, bed.h * 0.28)
    if dealt:
        draw_seed(canvas, Box.around(bed.at(0.5, 0.42), width, width * CARD_SHAPE), None)
    if price is not None:
        draw_tag(
            canvas, bed.at(0.5, 0.83), Tag(str(price), CARROT, PLAIN, "ui/icons/lock"), 15, widest=bed.w + 16
        )


def _draw_buildings(canvas: Canvas, site: Box, cards: Sequence[AnyCard], standing: Sequence[AnyCard]) -> None:
    """Side by side, so that none hides another. A kind that stands twice has a count."""
    kinds = Counter(cards)
    size = min(site.h + 3, site.w * 1.04 / max(1, len(kinds)))
    row = Box.standing_on(site.at(0.5, 1), size * len(kinds), size).moved(0, 4)
    for box, (card, count) in zip(row.columns(len(kinds)), kinds.items(), strict=True):
        if count > 1:
            canvas.picture(card_art(card), box.moved(-size * 0.16, -size * 0.06), zoom=0.9)
        canvas.picture(card_art(card), box, anchor=(CENTRE, BOTTOM), opacity=1 if card in standing else 0.7)
        if count > 1:
            colour = "ink" if count == standing.count(card) else GAIN
            spot = (
                (box.centre[0], box.y - 4) if box.y - site.y > 10 else (box.right - size * 0.12, box.y + 12)
            )
            canvas.text(
                f"×{count}", Box.around(spot, 60, 30), FIGURE, align=CENTRE, colour=colour, halo="paper"
            )
