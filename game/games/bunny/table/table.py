"""The whole table as widgets, for one moment of a game."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial

from game.games.bunny.table import farms, lane, race
from game.games.bunny.table.buttons import buttons
from game.games.bunny.table.choices import choices
from game.games.bunny.table.controls import STALL, Controls
from game.games.bunny.table.dice import draw_dice, draw_ready_dice
from game.games.bunny.table.giant import CRUMBS, load_giant
from game.games.bunny.table.hand import hand_widgets
from game.games.bunny.table.hand_over import HandOver
from game.games.bunny.table.marks import CARROT, Tag, draw_offer, draw_tag
from game.games.bunny.table.note_panel import draw_note
from game.games.bunny.table.notes import family_note, note_on
from game.games.bunny.table.previews import preview_of
from game.games.bunny.table.prompts import draw_prompt
from game.games.bunny.table.recap import recap
from game.games.bunny.table.shop import ShopFront, shop_widgets
from game.games.bunny.table.shown import TurnPart
from game.games.bunny.table.stage import Stage
from game.games.bunny.table.targets import FarmWidgets
from game.games.bunny.table.throw import load_dice
from game.games.bunny.table.waits import Press, Wait, Waits
from game.games.bunny.table.yard import lay_out_yard
from game.language import tr
from game.rules.bunny.actions import Buy
from game.rules.bunny.cards import TOTALS
from game.rules.bunny.preview import takings
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.effects import drift
from game.ui.widgets import Backdrop, Button, Drawing, Image, Role, Still, Target, Widget


class Table:
    def __init__(self, controls: Controls, stage: Stage, waits: Waits, pointed: Hashable) -> None:
        self.controls, self.stage, self.waits, self.pointed = controls, stage, waits, pointed
        self.host, self.shown, self.layout = controls.host, stage.shown, stage.layout
        self.wait: Wait | None = None if self.host.animating else waits.current
        self.preview = preview_of(controls, pointed)
        self.heading = self.host.heading()

    def widgets(
        self, canvas: Canvas, shop: ShopFront, hand_over: HandOver, carrying: bool
    ) -> Iterator[Widget]:
        layout, home, shop_open = self.layout, self.stage.home, self.controls.shop_open
        covered = shop_open and not shop.raised
        yards = [
            FarmWidgets(self.controls, self.stage, self.preview, seat, yard)
            for seat, yard in enumerate(layout.beside_shop if covered else layout.yards)
        ]
        yield Backdrop("bunny/farm/meadow")
        if not self.host.app.settings.reduced_motion:  # Behind the farms, where no leaf passes for a plant.
            yield Drawing(
                lambda canvas: drift(canvas, CRUMBS, layout.area, self.host.clock, 8, 14), live=True
            )
        yield Still(load_giant)
        yield Still(load_dice)
        gliding = hand_over.moving and not shop_open
        for seat, yard in enumerate(yards):
            if seat == home or not covered:
                yield from _unless(gliding, yard.land(seat == self.heading.seat))
        plates = [
            widget for seat, yard in enumerate(yards) for widget in yard.plate(seat == self.heading.seat)
        ]
        shelves = shop_widgets(canvas, layout, self.controls, home, shop) if shop_open else ()
        if covered:
            yield from (*shelves, *plates)
        else:
            yield from (*self._fixtures(), *self._middle(carrying), *_unless(gliding, plates), *shelves)
        yield from self._race()
        yield from self._prompt(canvas)
        yield from self._notes()
        yield from buttons(self.controls, self.waits, layout.buttons, self.shown.part)
        if not shop_open:
            yield from self._dice_in_hand()
        if gliding:
            yield Drawing(partial(hand_over.draw, farm=self._farm), live=True)

    def _farm(self, seat: int, box: Box, large: bool) -> Iterator[Widget]:
        yard = lay_out_yard(box, large, self.stage.text_scale, *self.stage.sizes[seat])
        farm = FarmWidgets(self.controls, self.stage, self.preview, seat, yard)
        yield from (*farm.land(seat == self.heading.seat), *farm.plate(seat == self.heading.seat))

    def _race(self) -> Iterator[Widget]:
        track, families = self.stage.track, [farm.family for farm in self.shown.farms]
        scores = [
            None if seat == self.stage.running else farm.score for seat, farm in enumerate(self.shown.farms)
        ]
        yield Still(race.draw_track, track, self.heading.status)
        yield Still(race.draw_runners, track, families, scores)
        if close := self.stage.close_to_winning:
            warning = race.warning([seat.name for seat in self.stage.seats], close, self.stage.state)
            yield Still(race.draw_warning, track.warning, [families[seat] for seat in close], warning)
            yield Target("warning", track.warning, name=" ".join(warning))
        yield Target("race", track.panel, name=tr("The race"), role=Role.PICTURE)

    def _fixtures(self) -> Iterator[Widget]:
        layout, shown = self.layout, self.shown
        if layout.burrow:
            yield Still(farms.draw_burrow, layout.burrow, self.stage.giant.foot is None)
        yield Still(lane.draw_stall, layout.stall)
        yield Target(
            STALL,
            layout.stall,
            self.controls.toggle_shop,
            name=tr("Shop"),
            anytime=True,
            sound="page",
            tab_stop=self.host.deciding,
        )
        yield Image(layout.deck.inset(4), "bunny/farm/sack")
        yield Target("deck", layout.deck, name=tr("Seeds in the deck: {seeds}", seeds=shown.deck))
        yield Image(layout.discards.inset(4), "bunny/farm/compost")
        yield Target("discards", layout.discards, name=tr("Seeds discarded: {seeds}", seeds=shown.discards))
        home = self.stage.home
        farm = (self.preview.later or shown).farms[home]
        title = tr("What each roll pays {name}", name=self.stage.seats[home].name)
        yield Still(
            lane.draw_chart,
            layout.chart,
            title,
            tuple(takings(farm, total) for total in TOTALS),
            shown.giant_bunny,
        )
        yield Target("chart", layout.chart, name=title, role=Role.PICTURE)

    def _middle(self, carrying: bool) -> Iterator[Widget]:
        layout, shown = self.layout, self.shown
        if row := list(choices(self.controls, layout.lane, self.stage.home)):
            yield from row
        elif shown.part in (TurnPart.SOW, TurnPart.DRAW):
            yield from hand_widgets(self.controls, shown.farms[shown.turn].hand, layout, carrying)
        elif shown.rollers:
            yield Drawing(partial(draw_dice, layout=layout, shown=shown, thrown=self.stage.thrown))
        if self.wait and self.wait.press is Press.SEE_HAND:
            cards = layout.hand(len(shown.farms[shown.turn].hand))
            box = cards[0]._replace(w=cards[-1].right - cards[0].x)
            yield from self._awaited(self.wait, box, box.at(0.5, 0.5), tr("Press to see your seeds"))
        elif self.wait and self.wait.press is Press.THROW:
            free = layout.dice(len(shown.rollers))[-1]
            yield from self._awaited(self.wait, layout.lane.inset(3), free.centre, tr("Throw!"))

    def _dice_in_hand(self) -> Iterator[Widget]:
        """Above all else, since they follow a drag."""
        if self.wait and self.wait.press is Press.THROW:
            places = zip(self.layout.dice(len(self.shown.rollers)), self.shown.rollers, strict=False)
            own = [box.moved(*self.stage.flick or (0, 0)) for box, seat in places if seat == self.wait.seat]
            yield Drawing(lambda canvas: draw_ready_dice(canvas, own, self.host.clock), live=True)

    def _awaited(self, wait: Wait, box: Box, spot: tuple[float, float], label: str) -> Iterator[Widget]:
        yield Still(draw_offer, box)
        yield Still(draw_tag, spot, Tag(label), 24, widest=box.w + 100)
        yield Target(wait.press, box, self.waits.release, name=label, sound="card")

    def _prompt(self, canvas: Canvas) -> Iterator[Widget]:
        box, heading, card = self.layout.prompt, self.heading, self.controls.card
        family = None if heading.seat is None else self.stage.seats[heading.seat].character
        button, beside = box.cut_right(170 * canvas.text_scale)
        buying = card is not None and card.is_tool
        yield Still(draw_prompt, box, beside if buying else box, family, heading.title, heading.detail)
        if card and buying:
            label = tr("Buy for {price}", price=self.controls.state.price(card))
            yield Button(
                Buy(card),
                button.inset(5),
                partial(self.controls.play, Buy(card)),
                label,
                icon=CARROT,
                primary=True,
            )

    def _notes(self) -> Iterator[Widget]:
        seen, home, state = self.host.seen, self.stage.home, self.controls.state
        note = (
            note_on(self.controls, self.pointed, self.preview)
            or (recap(seen.steps_before(self.host.steps_shown), seen.seats, home) if state.round else None)
            or family_note(state, seen.seats[home].name, home)
        )
        yield Still(draw_note, self.layout.notes, note)


def _unless(gliding: bool, widgets: Iterable[Widget]) -> Iterable[Widget]:
    """A gliding farm is drawn as one picture, and can already be pressed where it will land."""
    return [widget for widget in widgets if isinstance(widget, Target)] if gliding else widgets
