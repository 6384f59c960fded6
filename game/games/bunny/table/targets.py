"""What can be pointed at on the farms and in the shop."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.games.bunny.pieces.cards import draw_card, draw_family
from game.games.bunny.table import commons
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.dialogs import CloseUp, OddsTable
from game.games.bunny.table.farms import draw_farm, draw_piles
from game.games.bunny.table.layout import Layout, Plot
from game.games.bunny.table.prompts import outcome
from game.games.bunny.table.shown import Shown
from game.games.bunny.words import screen as words
from game.rules.bunny.actions import Build, Buy, Sow
from game.rules.bunny.cards import FIELD_PRICE, Card, Family
from game.rules.bunny.phase import Phase
from game.rules.interface import Action
from game.ui.badge import draw_badge
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import LABEL
from game.ui.widgets import Button, Drawing, Still, Target, Widget


@dataclass
class Targets:
    controls: Controls
    shown: Shown
    layout: Layout

    def farm(self, seat: int, active: bool) -> Iterator[Widget]:
        yard, farm, sitter = (
            self.layout.yards[seat],
            self.shown.farms[seat],
            self.controls.host.seen.seats[seat],
        )
        price = self.controls.state.field_price() if seat == self.shown.turn else FIELD_PRICE
        yield Still(draw_farm, yard, sitter, farm.copy(), active)
        yield Still(draw_piles, yard, farm.copy(), self.shown.giant_bunny, price)
        tip = words.farm_tip(sitter.name, farm.family, farm.carrots, farm.score, len(farm.hand))
        look = partial(self._enlarge_family, farm.family)
        yield Target(("family", seat), yard.plate, on_inspect=look, tip=tip, tab_stop=False)
        for tool, box in zip(farm.tools, yard.tools, strict=False):
            yield self._cards_target(("tool", seat, tool), box, [tool])
        for field, plot in enumerate(yard.plots):
            yield from self._plot(seat, field, plot, price)

    def shop(self) -> Iterator[Widget]:
        controls, state = self.controls, self.controls.state
        shopping = controls.asks(Phase.PURCHASE)
        offered = {action.card for action in controls.offers() if isinstance(action, Build | Buy)}
        yield Still(commons.draw_stall, self.layout.shop)
        for card, box in self.layout.tiles.items():
            price = state.price(card) if shopping else state.cards[card].price
            points, copies = state.cards[card].points, self.shown.supply[card]
            dimmed = shopping and (card not in offered or controls.card not in (None, card))
            if shopping and not dimmed:
                yield Drawing(partial(draw_ring, box=box.inset(1)))
            yield Still(commons.draw_ware, box, card, price, points, copies, dimmed)
        for card, box in self.layout.tiles.items():
            why_not = (
                controls.host.objection(controls.purchase_of(card))
                if shopping and card not in offered
                else None
            )
            yield Target(
                ("shop", card),
                box,
                partial(controls.pick_card, card) if card in offered else None,
                tip=f"{words.cards_tip([card])}\n{why_not or words.copies_left(self.shown.supply[card])}",
                on_inspect=partial(self.enlarge, card, note=why_not or ""),
                sound="card",
            )

    def commons(self) -> Iterator[Widget]:
        layout, shown, app = self.layout, self.shown, self.controls.host.app
        yield Drawing(partial(commons.draw_heaps, layout=layout, shown=shown))
        yield Drawing(partial(commons.draw_tray, layout=layout, shown=shown))
        yield Still(commons.draw_giant_number, layout.giant, shown.giant_bunny)
        yield Target("deck", layout.deck, tip=words.deck_tip(shown.deck), tab_stop=False)
        yield Target("discards", layout.discards, tip=words.discards_tip(shown.discards), tab_stop=False)
        yield Target("bank", layout.bank, tip=words.BANK_TIP, tab_stop=False)
        yield Target("giant bunny", layout.giant, tip=words.giant_tip(shown.giant_bunny), tab_stop=False)
        yield Button(
            "odds",
            layout.odds,
            lambda: app.push(OddsTable(app, shown.giant_bunny)),
            words.ODDS_BUTTON,
            tip=words.ODDS_TITLE,
            style=LABEL.sized(17),
        )

    def enlarge(self, *cards: Card, note: str = "") -> None:
        app, numbers = self.controls.host.app, self.controls.state.cards
        kinds = list(dict.fromkeys(cards))
        faces = [partial(draw_card, card=card, numbers=numbers[card]) for card in kinds]
        app.push(CloseUp(app, words.cards_title(kinds), faces, note))

    def _enlarge_family(self, family: Family) -> None:
        app = self.controls.host.app
        app.push(CloseUp(app, words.family_title(family), [partial(draw_family, family=family)]))

    def _cards_target(self, id: tuple[str, int, object], box: Box, cards: Sequence[Card]) -> Target:
        return Target(
            id, box, on_inspect=partial(self.enlarge, *cards), tip=words.cards_tip(cards), tab_stop=False
        )

    def _plot(self, seat: int, field: int, plot: Plot, price: int) -> Iterator[Widget]:
        controls, farm = self.controls, self.shown.farms[seat]
        is_open = field < len(farm.piles)
        cards = farm.buildings[field].cards if is_open else ()
        offers = controls.offers_at(seat, field)
        if offers and controls.field in (None, (seat, field)):
            yield Drawing(partial(self._draw_offer, plot, offers[0]))
        if cards and not controls.aiming:
            yield self._cards_target(("buildings", seat, field), plot.site, cards)
        for_sale = not is_open and seat == self.shown.turn and controls.asks(Phase.PURCHASE)
        pressable = controls.aiming or for_sale or controls.asks(Phase.SOW)
        id = "field", seat, field
        if is_open:
            about = words.field_tip(field, farm.piles[field])
        elif field == len(farm.piles):
            about = words.closed_field_tip(field, price)
        else:
            about = words.later_field_tip(field)
        yield Target(
            id,
            plot.whole if cards and controls.aiming else plot.field,
            partial(controls.press_field, seat, field) if pressable else None,
            tip=lambda: f"{about}\n{outcome(controls, id)}".rstrip(),
            on_inspect=partial(self.enlarge, *cards) if cards and controls.aiming else None,
            tab_stop=bool(offers),
        )

    def _draw_offer(self, plot: Plot, action: Action, canvas: Canvas) -> None:
        state, foot = self.controls.state, plot.field.at(0.5, 0.97)
        draw_ring(canvas, plot.field)
        if isinstance(action, Build) and (loss := state.demolition(action.card, action.field)):
            canvas.picture("ui/icons/warning", Box.around(foot, 28).moved(-15, -3))
            draw_badge(canvas, (foot[0] + 14, foot[1]), f"−{loss.points}", "paper")
        elif isinstance(action, Sow) and (room := state.room_left(action.seat, action.field)) > 1:
            draw_badge(canvas, foot, words.room_for(room), "gold")


def draw_ring(canvas: Canvas, box: Box) -> None:
    canvas.frame("bunny/frames/offer", box.inset(-5), corner=15)
