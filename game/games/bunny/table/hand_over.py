"""The farms glide to their new places when another becomes the large one."""

from collections.abc import Callable, Iterable

from game.games.bunny.table.layout import Layout
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.motion import between, ease, phase
from game.ui.widgets import Widget

SECONDS = 0.55
MARGIN = 8
"""For the ring around the farm whose turn it is."""


class HandOver:
    """It runs beside the timeline, so it makes no turn longer, and a press that skips does not cut it."""

    def __init__(self) -> None:
        self._home = self._home_before = 0
        self._boxes: list[Box] = []
        self._before: list[Box] = []
        self._progress = 1.0
        self._key = object()

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def follow(self, layout: Layout, home: int, *, glide: bool) -> bool:
        """Whether the farms have just changed places."""
        changed = bool(self._boxes) and home != self._home
        if changed and glide:
            self._before, self._home_before, self._progress, self._key = (
                self._boxes,
                self._home,
                0.0,
                object(),
            )
        self._home, self._boxes = home, [yard.box for yard in layout.yards]
        return changed

    def advance(self, seconds: float) -> bool:
        """Whether they have just arrived."""
        was_moving = self.moving
        self._progress = min(1.0, self._progress + seconds / SECONDS)
        return was_moving and not self.moving

    def draw(self, canvas: Canvas, farm: Callable[[int, Box, bool], Iterable[Widget]]) -> None:
        """`farm` gives a seat's widgets in a box, large or small. One size fades into the other."""
        t = ease(self._progress)

        def stamp(seat: int, box: Box, large: bool, opacity: float) -> None:
            def paint(inner: Canvas) -> None:
                for widget in farm(seat, inner.area.inset(MARGIN), large):
                    widget.draw(inner, False)

            size = round(box.w) + 2 * MARGIN, round(box.h) + 2 * MARGIN
            spot = between(self._before[seat].centre, self._boxes[seat].centre, t)
            canvas.stamp(canvas.composed((self._key, seat, large), size, paint), spot, opacity=opacity)

        for seat in sorted(range(len(self._boxes)), key=lambda seat: seat == self._home):
            if seat in (self._home, self._home_before):
                stamp(seat, self._before[seat], seat != self._home, 1 - phase(t, 0.4, 0.7))
                stamp(seat, self._boxes[seat], seat == self._home, phase(t, 0.2, 0.5))
            else:
                stamp(seat, self._boxes[seat], False, 1)
