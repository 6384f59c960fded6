"""Which target the focus moves to."""

from collections.abc import Sequence

from game.ui.box import Box, Point
from game.ui.widgets import Target

OUT_OF_LINE_COST = 160
SIDEWAYS_COST = 3


def under(targets: Sequence[Target], point: Point) -> Target | None:
    """The topmost target at a point."""
    for target in reversed(targets):
        if target.hit(point) and (target.scroller is None or target.scroller.box.contains(point)):
            return target
    return None


def toward(targets: Sequence[Target], start: Target, heading: Point) -> Target | None:
    """The nearest target in a direction, preferring those in line with the start."""

    def cost(target: Target) -> float:
        gap_x, gap_y = _gaps(start.box, target.box)
        dx, dy = (abs(a - b) for a, b in zip(target.box.centre, start.box.centre, strict=True))
        ahead, aside, along, across = (gap_x, gap_y, dx, dy) if heading[0] else (gap_y, gap_x, dy, dx)
        return ahead + (OUT_OF_LINE_COST + SIDEWAYS_COST * aside if aside else 0) + 0.2 * along + 0.3 * across

    def is_ahead(target: Target) -> bool:
        (x, y), (start_x, start_y) = target.box.centre, start.box.centre
        along = (x - start_x) * heading[0] + (y - start_y) * heading[1]
        lengths = (start.box.w, target.box.w) if heading[0] else (start.box.h, target.box.h)
        return along > max(lengths) / 2 + min(lengths) / 10

    return min(filter(is_ahead, targets), key=cost, default=None)


def in_turn(
    targets: Sequence[Target], stops: Sequence[Target], start: Target | None, step: int
) -> Target | None:
    """The next or previous of the stops. From any other target, the one that was built next to it."""
    targets = stops if start in stops else targets
    index = targets.index(start) if start else (-1 if step > 0 else 0)
    ring = (targets[(index + step * turn) % len(targets)] for turn in range(1, len(targets) + 1))
    return next((target for target in ring if target in stops), None)


def _gaps(a: Box, b: Box) -> Point:
    return max(0.0, a.x - b.right, b.x - a.right), max(0.0, a.y - b.bottom, b.y - a.bottom)
