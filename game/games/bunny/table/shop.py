"""The shop, which opens over the rivals' fields for a purchase or for a look."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.games.bunny.pieces.cards import card_art, draw_art, draw_points, effect_art
from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.close_up import enlarge_cards, price_in_words
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.layout import Layout
from game.games.bunny.table.marks import CARROT, GAIN, LOSS, PLAIN, Tag, draw_tag
from game.games.bunny.table.previews import tears_down
from game.games.bunny.words.names import card_gists, card_name
from game.language import tr
from game.rules.bunny.actions import Build, Buy, Expand
from game.rules.bunny.cards import FIELD_POINTS, FIELD_PRICE, AnyCard, Family, NewCard
from game.rules.bunny.phase import Phase
from game.ui.box import Box
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, LABEL
from game.ui.widgets import Panel, Role, Still, Target, Widget

SMALLEST_WARE = 146, 120
AWNING_WIDTH = 320
LOWERING_SECONDS = 0.25


class Ware(NamedTuple):
    card: AnyCard | None
    """None is a new field."""
    gists: tuple[str, ...]
    price: int
    points: int
    left: int
    for_sale: bool
    dimmed: bool
    picked: bool
    rival_may_pay: bool
    tears_down: bool
    """It would replace buildings on any field."""


class ShopFront:
    """What the shop keeps from one build of the table to the next."""

    def __init__(self) -> None:
        self.shelves = Scroller()
        self.raised = 0.0
        """About 1 while it is out of sight above the table, and 0 once it has come down."""

    def follow(self, is_open: bool, seconds: float) -> bool:
        """Whether it has just moved."""
        before = self.raised
        self.raised = max(0.0, (before if is_open else 1) - seconds / LOWERING_SECONDS)
        return is_open and self.raised != before


def shop_widgets(
    canvas: Canvas, layout: Layout, controls: Controls, home: int, front: ShopFront
) -> Iterator[Widget]:
    wares = list(wares_of(controls, home))
    awning = layout.beside_shop[home - 1].plate.bottom - layout.shop.y + 4
    box = layout.shop.moved(0, -layout.shop.bottom * front.raised**2)
    shelves = box.cut_top(awning)[1].inset(9, 0)._replace(h=box.h - awning - 7)
    width, height = (length * (1 + (canvas.text_scale - 1) * 0.7) for length in SMALLEST_WARE)
    columns = int(shelves.w // width)
    rows = math.ceil(len(wares) / columns)
    columns = math.ceil(len(wares) / rows)

    tallest = max(height, min(shelves.h / rows, shelves.w / columns * 1.3))
    scrolls = rows * tallest > shelves.h + 1
    if scrolls:  # What can be bought must not be out of sight.
        wares.sort(key=lambda ware: (ware.dimmed, not ware.left))
    elif rows == 2:  # Each small building then stands above its big one.
        wares = wares[0::2] + wares[1::2]

    def shelved(room: Box) -> Iterator[Widget]:
        for ware, cell in zip(wares, room.grid(columns, rows), strict=False):
            yield Still(_draw_ware, cell.inset(3), ware)
            yield _target(controls, ware, cell.inset(3))

    yield Still(_draw_walls, box, awning)
    if scrolls:  # The scroll bar is as dark as the walls.
        yield Panel(shelves.cut_right(BAR_WIDTH)[0].inset(3, -2), "ui/inset")
    yield from front.shelves.view(shelves, rows * tallest, shelved)


def wares_of(controls: Controls, home: int) -> Iterator[Ware]:
    state, shopping = controls.state, controls.asks(Phase.PURCHASE)
    offers = list(controls.offers()) if shopping else []
    offered = {
        action.card if isinstance(action, Build | Buy) else None
        for action in offers
        if isinstance(action, Build | Buy | Expand)
    }
    for card in (*state.cards, None):
        if card:
            price = state.price(card) if shopping else state.cards[card].price
            numbers = price, state.cards[card].points, state.supply[card]
        else:
            numbers = (
                state.field_price() if shopping else FIELD_PRICE,
                FIELD_POINTS,
                len(state.farms[home].face_down),
            )
        dimmed = not numbers[2] or (shopping and card not in offered)
        builds = [each for each in offers if isinstance(each, Build) and each.card == card]
        picked = card is not None and card == controls.card
        gists = card_gists(card, state.farms[home].windfall(card)) if card else [tr("More room to sow")]
        yield Ware(
            card,
            tuple(gists),
            *numbers,
            card in offered,
            dimmed,
            picked,
            any(each.payer is not None for each in builds),
            tears_down(state, builds),
        )


def _target(controls: Controls, ware: Ware, box: Box) -> Target:
    card = ware.card
    name = ware_name(ware)
    if card is None:
        refusal = controls.why_not(None) or (None if ware.for_sale else tr("You can buy after your harvest."))
        return Target(
            Expand(), box, partial(controls.play, Expand()), name=name, role=Role.CARD, refusal=refusal
        )
    return Target(
        ("shop", card),
        box,
        partial(controls.pick_card, card) if ware.for_sale else None,
        name=name,
        role=Role.CARD,
        on_inspect=partial(
            enlarge_cards, controls.host.app, controls.state, [card], controls.why_not(card) or ""
        ),
        sound="card",
    )


def ware_name(ware: Ware) -> str:
    return price_in_words(_name(ware.card), ware.price, ware.points)


def _name(card: AnyCard | None) -> str:
    return card_name(card) if card else tr("New field")


def _draw_walls(canvas: Canvas, box: Box, awning: float) -> None:
    canvas.frame("ui/tray", box.cut_top(awning / 2)[1].inset(-3), corner=12)
    roof = box.cut_top(awning + 8)[0].inset(-6, 0).moved(0, -5)
    for part in roof.columns(max(1, round(roof.w / AWNING_WIDTH)), -24):
        canvas.picture("bunny/farm/awning", part, fit="stretch")
    middle = box.y + awning / 2 - 1
    draw_tag(
        canvas,
        (box.x + 12, middle),
        Tag(tr("Shop"), None, PLAIN, "bunny/farm/stall"),
        26 / canvas.text_scale**0.6,
        align=LEFT,
    )


def _draw_ware(canvas: Canvas, box: Box, ware: Ware) -> None:
    tile = canvas.composed(("ware", ware), (box.w, box.h), partial(_draw_tile, ware=ware))
    canvas.stamp(tile, box.centre)
    if ware.picked:
        canvas.frame("ui/highlight", box.inset(-4), corner=22)
        canvas.picture("ui/icons/check", Box.around(box.at(0.11, 0.72), 30))


def _draw_tile(canvas: Canvas, ware: Ware) -> None:
    box, card, line = canvas.area, ware.card, 18 * canvas.text_scale
    label, art = box.inset(4).cut_bottom(2 * line + box.h * 0.2 + 3)
    frame = "tool_tile" if card and card.is_tool else "building_tile"
    picture, place = (
        card_art(card) if card else "bunny/farm/field",
        art.inset(0, -2 if card else 3).moved(7, 2),
    )
    is_lettered = draw_art(canvas, box, frame, picture, place)
    name, rest = label.inset(2, 1).cut_top(line + 1)
    gist, effect = rest.cut_bottom(line)
    if is_lettered:
        canvas.frame("ui/bar", label, corner=8, tint="paper")
    if isinstance(card, NewCard):  # It has no diagram, so its words take that room too.
        gist = rest.centred(rest.w, min(rest.h, line * len(ware.gists)))
    elif is_lettered:
        canvas.picture(effect_art(card), effect)
    if ware.dimmed:
        canvas.frame("ui/bar", box, corner=10, tint="#b9a692", opacity=0.68)
    if is_lettered:
        canvas.text(_name(card), name, LABEL.sized(17), align=CENTRE)
        for words, row in zip(ware.gists, gist.rows(len(ware.gists)), strict=True):
            canvas.text(words, row, BODY.sized(14), align=CENTRE)
    corner = 40 * canvas.text_scale
    draw_points(canvas, Box(box.right - corner - 2, box.y + 2, corner, corner), ware.points)
    if ware.tears_down:
        canvas.picture("ui/icons/warning", Box.around((box.right - 18, effect.centre[1]), 24))
    if ware.left:
        price = Tag(str(ware.price - 1), CARROT, GAIN) if ware.rival_may_pay else Tag(str(ware.price), CARROT)
        draw_tag(canvas, (box.x + 3, box.y + 7 + 12 * canvas.text_scale), price, 21, align=LEFT)
        if ware.rival_may_pay:
            face = Box(box.x + 2, box.y + 6 + 24 * canvas.text_scale, 24, 24)
            canvas.picture(portrait(Family.CHOCOLATE), face)
    else:
        draw_tag(canvas, art.at(0.42, 0.55), Tag(tr("Sold out"), None, LOSS), 15, widest=box.w * 0.7)
