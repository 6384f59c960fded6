"""The hand at the table's edge, and dragging a seed from it to a field."""

import math
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.games.bunny.pieces.cards import seed_sprite
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.layout import Layout, hand_boxes
from game.games.bunny.table.shown import Shown
from game.games.bunny.words import screen as words
from game.rules.bunny.actions import Sow
from game.rules.bunny.phase import Phase
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import Hover, Intent, Press, Release
from game.ui.widgets import Drawing, Target, Widget

DRAG_DISTANCE = 10
FAN_DEGREES = 2.5
LIFT = 12


@dataclass(eq=False)
class HandCard(Target):
    _: KW_ONLY
    seed: int | None
    turn: float
    """How far it is from the middle of the fan, in cards."""
    held: bool
    faded: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        upright = self.held or focused
        box = self.box.moved(0, -LIFT if self.held else -LIFT / 2 if focused else self.turn**2 - 3)
        card = seed_sprite(canvas, self.seed, box.w)
        # Without a clear margin, the edges of a turned card are jagged.
        sprite = canvas.composed(
            card, (box.w + 4, box.h + 4), lambda inner: inner.stamp(card, inner.area.centre)
        )
        canvas.stamp(
            sprite,
            box.centre,
            degrees=0 if upright else self.turn * FAN_DEGREES,
            opacity=0.55 if self.faded else 1,
        )
        if upright:
            canvas.frame("ui/highlight" if self.held else "ui/focus", box.inset(-4), corner=14)


class Drag:
    """A press on a seed picks it up. This carries it, if the pointer then moves with the button down."""

    def __init__(self) -> None:
        self.point: Point | None = None
        self._start: Point | None = None

    def follow(self, intent: Intent, controls: Controls, layout: Layout) -> tuple[int, int] | None:
        """The field on which the seed was let go, if it just was."""
        carried = self.point is not None
        if isinstance(intent, Hover) and intent.dragging and self._start and controls.held is not None:
            if carried or math.dist(self._start, intent.point) > DRAG_DISTANCE:
                self.point = intent.point
        else:
            self.point = self._start = None
        if isinstance(intent, Press) and controls.asks(Phase.SOW):
            on_seed = any(box.contains(intent.point) for box in hand_boxes(layout.edge, len(controls.hand)))
            self._start = intent.point if on_seed else None
        if carried != (self.point is not None):
            controls.host.refresh()
        if carried and isinstance(intent, Release):
            for seat, yard in enumerate(layout.yards):
                for field, plot in enumerate(yard.plots):
                    if plot.whole.contains(intent.point):
                        return seat, field
        return None


def hand_widgets(controls: Controls, shown: Shown, room: Box, drag: Drag) -> Iterator[Widget]:
    seat, face_up = shown.hand_on_table(controls.host.seen.seats)
    hand = shown.farms[seat].hand
    sowing = controls.asks(Phase.SOW)
    offered = {action.seed for action in controls.offers() if isinstance(action, Sow)}
    for index, (seed, box) in enumerate(zip(hand, hand_boxes(room, len(hand)), strict=True)):
        held = sowing and index == controls.held
        yield HandCard(
            ("hand", index),
            box,
            partial(controls.pick_seed, index) if sowing else None,
            tip=words.seed_tip(seed) if face_up else words.SECRET_HAND,
            tab_stop=seed in offered,
            sound="card" if sowing else None,
            seed=seed if face_up else None,
            turn=index - (len(hand) - 1) / 2,
            held=held,
            faded=(held and drag.point is not None) or (sowing and seed not in offered),
        )


def carried_seed(controls: Controls, drag: Drag, width: float) -> Widget:
    def draw(canvas: Canvas) -> None:
        if drag.point and controls.held is not None:
            canvas.stamp(seed_sprite(canvas, controls.hand[controls.held], width), drag.point, degrees=-6)

    return Drawing(draw, live=True)
