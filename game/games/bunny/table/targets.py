"""A farm as widgets: what it shows, and what a press on each part of it does."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.games.bunny.table import farms
from game.games.bunny.table.close_up import enlarge_cards, enlarge_family
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.dice import draw_die
from game.games.bunny.table.fields import (
    Field,
    draw_closed_field,
    draw_effect,
    draw_field,
    draw_soil,
    is_large,
)
from game.games.bunny.table.marks import GAIN, LOSS, STAR, Tag, change, draw_tag
from game.games.bunny.table.notes import field_name
from game.games.bunny.table.previews import Preview
from game.games.bunny.table.shown import TurnPart
from game.games.bunny.table.stage import Stage
from game.games.bunny.table.yard import Plot, Yard
from game.games.bunny.words.names import card_name
from game.language import listed, tr
from game.rules.bunny.actions import Build, Sow
from game.rules.bunny.cards import FIELD_PRICE
from game.rules.bunny.phase import Phase
from game.rules.interface import Action
from game.scenes.people import draw_hat, hat_of
from game.ui.box import Box, Point
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.widgets import Drawing, Role, Still, Target, Widget


@dataclass(eq=False, kw_only=True)
class FamilyTarget(Target):
    """The arrows find it at the name plate. While it can be chosen, a click anywhere on the farm will do."""

    pressed_in: Box

    def hit(self, point: Point) -> bool:
        return self.pressed_in.contains(point)


class FarmWidgets:
    def __init__(self, controls: Controls, stage: Stage, preview: Preview, seat: int, yard: Yard) -> None:
        self.controls, self.stage, self.preview, self.seat, self.yard = controls, stage, preview, seat, yard
        self.farm, self.owner = stage.shown.farms[seat], stage.seats[seat]

    def land(self, active: bool) -> Iterator[Widget]:
        farm, yard, shown = self.farm, self.yard, self.stage.shown
        yield Still(farms.draw_yard, yard.box, farm.family, active)
        yield from self._family()
        later = self.preview.later.farms[self.seat] if self.preview.later else farm
        ring = 8 if self.controls.aiming else 4.5  # Until a seed is picked, the hand should catch the eye.
        building = shown.turn == self.seat and shown.part in (TurnPart.SETTING_UP, TurnPart.PURCHASE)
        offers = [self._offer_at(field) for field in range(len(yard.plots))]
        for field, plot in enumerate(yard.plots):
            yield Still(
                draw_soil,
                plot.bed,
                field < len(farm.piles),
                ring if offers[field] else 0,
                self._outline(field),
            )
        for field, plot in enumerate(yard.plots):
            if field < len(farm.piles):
                now, then = (Field.of(each, field, shown.giant_bunny) for each in (farm, later))
                yield Still(
                    draw_field,
                    plot,
                    then,
                    now,
                    sprouting=self.stage.sprouting == (self.seat, field),
                    hit=self._outline(field) == GAIN,
                )
            else:
                yield Still(
                    draw_closed_field, plot, field - len(farm.piles) < len(farm.face_down), self._price(field)
                )
        for field, plot in enumerate(yard.plots):
            if signs := self._signs(field, plot, offers[field]):
                yield Still(_draw_signs, plot, signs)
            yield from self._field_targets(field, plot)
            if field < len(farm.piles):  # After the target, whose ring would cross it.
                yield Still(draw_effect, plot, Field.of(later, field, shown.giant_bunny), building)

    def plate(self, active: bool) -> Iterator[Widget]:
        """It stays in view over the open shop."""
        farm, controls, app = self.farm, self.controls, self.controls.host.app
        yield Still(farms.draw_plate, self.yard, self.owner, farm.carrots, farm.score, active)
        yield Still(draw_hat, self.yard.face, hat_of(controls.host.people[self.seat]))
        if tags := self.preview.seats.get(self.seat):
            yield Still(_draw_changes, self.yard, tags)
        choice = controls.choice_of(self.seat)
        yield FamilyTarget(
            ("family", self.seat),
            self.yard.plate,
            partial(controls.play, choice) if choice else None,
            name=tr(
                "{name}: carrots {carrots}, points {points}",
                name=self.owner.name,
                carrots=farm.carrots,
                points=farm.score,
            ),
            role=Role.PLAYER,
            pressed_in=self.yard.box if choice else self.yard.plate,
            on_inspect=partial(enlarge_family, app, farm.family),
            tab_stop=False,
        )

    def _family(self) -> Iterator[Widget]:
        farm, yard, host, shown = self.farm, self.yard, self.controls.host, self.stage.shown
        if mood := self.stage.moods.get(self.seat):
            yield Drawing(
                lambda canvas: farms.draw_family(canvas, yard.family, farm.family, mood, host.clock),
                live=True,
            )
        else:
            yield Still(farms.draw_family, yard.family, farm.family, None)
        yield Still(farms.draw_tools, yard.tools, farm.tools)
        for tool, box in zip(farm.tools, yard.tools, strict=True):
            enlarge = partial(enlarge_cards, host.app, self.controls.state, [tool])
            yield Target(
                ("tool", self.seat, tool), box, name=card_name(tool), role=Role.CARD, on_inspect=enlarge
            )
        in_the_lane = shown.turn == self.seat and shown.part in (TurnPart.SOW, TurnPart.DRAW)
        if self.seat == self.stage.home and any(farm.hand) and not in_the_lane:
            yield Still(
                farms.draw_next_hand, Box(yard.plate.x, yard.plate.bottom + 2, yard.plate.w, 36), farm.hand
            )
        if self.controls.asks(Phase.PARTNER):
            yield Still(
                draw_die, Box(yard.family.right - 52, yard.plate.bottom + 4, 48, 48), shown.dice[self.seat]
            )

    def _price(self, field: int) -> int | None:
        if field != len(self.farm.piles) or self.seat != self.stage.home:
            return None
        buying = self.controls.asks(Phase.PURCHASE) and self.seat == self.controls.state.roller
        return self.controls.state.field_price() if buying else FIELD_PRICE

    def _offer_at(self, field: int) -> Action | None:
        """What could be played on this field, with what is picked up or with any seed of the hand."""
        controls, place = self.controls, (self.seat, field)
        if controls.held is None and controls.asks(Phase.SOW):
            return next(filter(controls.allows, (Sow(seed, *place) for seed in controls.hand)), None)
        return next(iter(controls.offers_at(*place)), None) if controls.field in (None, place) else None

    def _outline(self, field: int) -> str | None:
        if (self.seat, field) in self.stage.lit:
            return LOSS if self.stage.giant_called else GAIN
        return self.preview.outlines.get((self.seat, field))

    def _signs(self, field: int, plot: Plot, offer: Action | None) -> list[Tag]:
        """What this field means for the choice at hand."""
        controls, state = self.controls, self.controls.state
        if isinstance(offer, Build) and (loss := state.demolition(offer.card, field)):
            return [change(-loss.points, STAR, "ui/icons/warning")]
        if controls.asks(Phase.SOW) and field < len(self.farm.piles):
            room = min(state.room_left(self.seat, field), len(controls.hand))
            if not room:
                return [Tag(tr("Full for now") if is_large(plot.bed) else tr("Sown"))]
            return [Tag(tr("Sow up to {seeds}", seeds=room))] if room > 1 else []
        partners = self.preview.partners.get((self.seat, field), []) if is_large(plot.bed) else []
        return [Tag(tr("if you pick"), face) for face in partners]

    def _field_targets(self, field: int, plot: Plot) -> Iterator[Widget]:
        controls, farm, seat = self.controls, self.farm, self.seat
        is_open = field < len(farm.piles)
        cards = farm.buildings[field].cards if is_open else ()
        enlarge = partial(enlarge_cards, controls.host.app, controls.state, cards) if cards else None
        if cards and not controls.aiming:
            name = listed(card_name(card) for card in cards)
            yield Target(("buildings", seat, field), plot.site, name=name, role=Role.CARD, on_inspect=enlarge)
        for_sale = not is_open and seat == self.stage.shown.turn and controls.asks(Phase.PURCHASE)
        pressable = controls.aiming or for_sale or controls.asks(Phase.SOW)
        yield Target(
            ("field", seat, field),
            plot.whole if cards and controls.aiming else plot.bed,
            partial(controls.press_field, seat, field) if pressable else None,
            name=field_name(self.owner.name, field),
            role=Role.PLACE,
            on_inspect=enlarge if controls.aiming else None,
            tab_stop=bool(controls.offers_at(seat, field)),
        )


def _draw_signs(canvas: Canvas, plot: Plot, tags: list[Tag]) -> None:
    """In the bare soil above what the field pays, as far as there is any."""
    bed, large, scale = plot.bed, is_large(plot.bed), canvas.text_scale
    size, lowest = (15, 44.0) if large else (14, 34.0)
    if scale > 1:  # The number has grown into that soil.
        lowest = plot.number.h + 8
    for index, tag in enumerate(tags):
        spot = bed.right + 1, bed.bottom - lowest - 25 * index
        draw_tag(canvas, spot, tag, size / scale**0.5, widest=bed.w * (0.76 if large else 1), align=RIGHT)


def _draw_changes(canvas: Canvas, yard: Yard, tags: list[Tag]) -> None:
    """Each under the figure that it would change."""
    for tag in tags:
        box = yard.score if tag.unit == STAR else yard.purse
        draw_tag(
            canvas,
            (box.x - 2, yard.plate.bottom + 9 * canvas.text_scale),
            tag,
            20,
            widest=box.w + 4,
            align=LEFT,
        )
