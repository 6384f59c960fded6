"""Drawing a farm: its yard, name plate, tools, buildings and piles."""

from collections import Counter
from collections.abc import Sequence

from game.games.bunny.pieces.cards import card_art, draw_price, seed_sprite
from game.games.bunny.table.layout import PILE_LAYERS, Plot, Yard
from game.games.bunny.words import screen as words
from game.games.bunny.words.names import CARD_NAMES, FAMILY_NAMES
from game.match.seats import Seat
from game.pieces.characters import character_art, portrait
from game.rules.bunny.cards import Card
from game.rules.bunny.farm import Farm
from game.ui.badge import draw_badge
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, NAME, SMALL

CARROT = "bunny/farm/carrot"
STAR = "bunny/frames/points"


def draw_ground(canvas: Canvas, box: Box, picture: str, active: bool = False) -> None:
    def ground(inner: Canvas) -> None:
        inner.picture(picture, inner.area, fit="cover", anchor=(CENTRE, 0.24))

    canvas.frame("ui/panel", box._replace(h=box.h + 3))
    inside = box.inset(2.5)
    canvas.stamp(canvas.composed(picture, (inside.w, inside.h), ground, corner=13), inside.centre)
    if active:
        canvas.frame("ui/highlight", box.inset(-4), corner=22)


def draw_farm(canvas: Canvas, yard: Yard, seat: Seat, farm: Farm, active: bool) -> None:
    draw_ground(canvas, yard.box, character_art(farm.family, "yard"), active)
    if yard.family:
        canvas.picture(character_art(farm.family, "picture"), yard.family, anchor=(CENTRE, BOTTOM))
    for tool, box in zip(farm.tools, yard.tools, strict=False):
        canvas.picture(card_art(tool), box.inset(-3), anchor=(CENTRE, BOTTOM))
    _draw_plate(canvas, yard, seat, farm, active)
    for index, plot in enumerate(yard.plots):
        canvas.picture(
            "bunny/farm/field" if index < len(farm.piles) else "bunny/farm/field_locked", plot.field
        )
    for plot, buildings in zip(yard.plots, farm.buildings, strict=False):
        _draw_buildings(canvas, plot.site, buildings.cards)


def draw_piles(canvas: Canvas, yard: Yard, farm: Farm, giant_bunny: int, field_price: int) -> None:
    for plot, seeds, buildings in zip(yard.plots, farm.piles, farm.buildings, strict=False):
        for layer, seed in enumerate(seeds[-PILE_LAYERS:]):
            canvas.stamp(seed_sprite(canvas, seed, plot.card(0).w), plot.card(layer).centre)
        if seeds:
            draw_badge(canvas, (plot.field.right - 13, plot.field.y + 10), f"×{len(seeds)}", "paper")
        if seeds and seeds[-1] == giant_bunny:
            mark = "bunny/farm/shield" if buildings.church else "bunny/giant/portrait"
            canvas.picture(mark, Box.around(plot.field.at(0.13, 0.1), plot.field.w * 0.38))
    for index, plot in enumerate(yard.plots[len(farm.piles) :][: len(farm.face_down)]):
        _draw_closed_field(canvas, plot, None if index else field_price)


def _draw_closed_field(canvas: Canvas, plot: Plot, price: int | None) -> None:
    canvas.stamp(seed_sprite(canvas, None, plot.field.w * 0.54), plot.field.centre)
    if price is not None:
        draw_price(canvas, Box.around(plot.field.at(0.74, 0.76), max(32, plot.field.w * 0.36)), price)


def _draw_plate(canvas: Canvas, yard: Yard, seat: Seat, farm: Farm, active: bool) -> None:
    canvas.frame("ui/panel_active" if active else "ui/panel", yard.plate._replace(h=yard.plate.h + 2))
    canvas.picture(portrait(seat.character), yard.face)
    if seat.bot:
        canvas.picture("ui/icons/computer", Box.around(yard.face.at(0.86, 0.84), 19))
    canvas.text(seat.name, yard.name, NAME.sized(18))
    family = FAMILY_NAMES[farm.family]()
    spare = yard.name.w - canvas.text_width(seat.name, NAME.sized(18)) - canvas.text_width(family, SMALL)
    if family != seat.name and spare > 14:
        canvas.text(family, yard.name.moved(-8, 1), SMALL, align=RIGHT, colour="soft_ink")
    for box, picture, text, size in (
        (yard.purse, CARROT, str(farm.carrots), 21),
        (yard.score, STAR, words.score(farm.score), 18),
        (yard.hand, "bunny/frames/seed_back", str(len(farm.hand)), 15),
    ):
        icon, figure = box.cut_left(size + 2, 2)
        canvas.picture(picture, icon.inset(0, 2))
        canvas.text(text, figure, FIGURE.sized(size))


def _draw_buildings(canvas: Canvas, site: Box, cards: Sequence[Card]) -> None:
    """One picture for each kind, side by side, with a count on those that stand more than once."""
    kinds = Counter(cards)
    size = min(site.h - 2, site.w * (1, 1, 0.64, 0.5)[len(kinds)])
    step = min(size * 0.85, (site.w + 4 - size) / max(1, len(kinds) - 1))
    boxes = [
        Box.standing_on((site.centre[0] + (index - (len(kinds) - 1) / 2) * step, site.bottom - 4), size, size)
        for index in range(len(kinds))
    ]
    if len(boxes) == 3:
        boxes[1] = boxes[1].moved(0, size - site.h - 2)
    standing = sorted(zip(boxes, kinds.items(), strict=True), key=lambda each: each[0].y)
    for box, (card, _) in standing:
        canvas.picture(card_art(card), box)
    if cards:
        name = CARD_NAMES[max(kinds, key=lambda card: card is not Card.CANNING_FACTORY)]()
        canvas.text(name, site.cut_bottom(15)[0].inset(3, 0).moved(0, -1), SMALL, align=CENTRE, halo="paper")
    for box, (_, count) in standing:
        if count > 1:
            draw_badge(canvas, box.at(0.2, 0.16), f"×{count}", "gold")
