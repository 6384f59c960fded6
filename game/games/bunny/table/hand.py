"""The hand in the middle of the table, and dragging a seed from it to a field."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.games.bunny.pieces.cards import seed_sprite
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.layout import Layout
from game.games.bunny.table.marks import draw_offer
from game.games.bunny.words.names import seed_name
from game.language import tr
from game.rules.bunny.actions import Sow
from game.rules.bunny.cards import HIDDEN_SEED
from game.rules.bunny.phase import Phase
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.widgets import Role, Still, Target, Widget

LIFT = 10
CARRIED_WIDTH = 52


@dataclass(eq=False)
class HandCard(Target):
    _: KW_ONLY
    seed: int
    held: bool
    offered: bool
    faded: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box.moved(0, -LIFT if self.held else -LIFT / 2 if focused else 0)
        canvas.stamp(seed_sprite(canvas, self.seed, box.w), box.centre, opacity=0.55 if self.faded else 1)
        if self.held or focused:
            canvas.frame("ui/focus", box.inset(-4), corner=14)
        elif self.offered:
            draw_offer(canvas, box.inset(1))


def hand_widgets(
    controls: Controls, hand: tuple[int, ...], layout: Layout, carrying: bool
) -> Iterator[Widget]:
    sowing = controls.asks(Phase.SOW)
    offered = {action.seed for action in controls.offers() if isinstance(action, Sow)}
    for index, (seed, box) in enumerate(zip(hand, layout.hand(len(hand)), strict=True)):
        if seed == HIDDEN_SEED:
            yield Still(_draw_card, box, seed)
            continue
        held = sowing and index == controls.held
        yield HandCard(
            ("hand", index),
            box,
            partial(controls.pick_seed, index) if sowing else None,
            name=tr("Card {number}", number=index + 1) if controls.hands_are_secret else seed_name(seed),
            role=Role.CARD,
            tab_stop=seed in offered,
            sound="card",
            seed=seed,
            held=held,
            offered=seed in offered and controls.held is None,
            faded=(held and carrying) or (sowing and seed not in offered),
        )


def _draw_card(canvas: Canvas, box: Box, seed: int) -> None:
    canvas.stamp(seed_sprite(canvas, seed, box.w), box.centre)


def seed_at(layout: Layout, count: int, point: Point) -> int | None:
    return next(
        (index for index, box in enumerate(layout.hand(count)) if box.inset(-6).contains(point)), None
    )


def field_at(layout: Layout, point: Point) -> tuple[int, int] | None:
    for seat, yard in enumerate(layout.yards):
        for field, plot in enumerate(yard.plots):
            if plot.whole.contains(point):
                return seat, field
    return None


def carried_box(point: Point) -> Box:
    """Above the pointer, so that the field under it shows what the seed would do."""
    return Box.around((point[0] + 30, point[1] - 44), CARRIED_WIDTH)
