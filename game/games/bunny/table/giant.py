"""The Giant Bunny's poses and movements."""

import math

from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.effects import burst
from game.ui.motion import Beat, Motion, Script, arc, ease, phase, together

CRUMBS = ["bunny/farm/crumb_1", "bunny/farm/crumb_2"]
SIZE = 220
HALF_GIRTH = 88
BITES = 5
POSES = ("hop_1", "hop_2", "stomp", "eat_1", "eat_2")


class Giant:
    def __init__(self) -> None:
        self.foot: Point | None = None
        """Where he stands, while he is out."""
        self.visits_left = 0

    def hop(self, start: Point, end: Point, seconds: float) -> Script:
        def motion(canvas: Canvas, t: float) -> None:
            flown = phase(t, 0.15, 1)
            foot = arc(start, end, ease(flown), min(150.0, 40 + math.dist(start, end) / 3))
            _draw(canvas, "hop_2" if flown else "hop_1", foot, mirrored=end[0] < start[0])

        self.foot = end
        yield Beat(seconds, motion)

    def stomping(self) -> Motion:
        x, y = self.standing

        def motion(canvas: Canvas, t: float) -> None:
            shake = 9 * math.sin(t * 40) * (1 - phase(t, 0, 0.5))
            _draw(canvas, "stomp", (x, y + shake))

        return together(motion, burst([*CRUMBS, "bunny/farm/paw"], (x, y - 30), 190, 28, 11))

    def eating(self) -> Motion:
        x, y = self.standing

        def motion(canvas: Canvas, t: float) -> None:
            _draw(canvas, f"eat_{int(t * BITES) % 2 + 1}", (x, y))

        return together(motion, burst(CRUMBS, self.mouth, 130, 22, 9))

    def sitting(self, *, leftward: bool = False) -> Motion:
        foot = self.standing
        return lambda canvas, _: _draw(canvas, "hop_1", foot, mirrored=leftward)

    @property
    def mouth(self) -> Point:
        return self.standing[0], self.standing[1] - SIZE * 0.45

    @property
    def standing(self) -> Point:
        assert self.foot is not None
        return self.foot


def load_giant(canvas: Canvas) -> None:
    """With the table, so that he never comes before his picture."""
    for pose in POSES:
        canvas.picture(f"bunny/giant/{pose}", Box(0, 0, SIZE, SIZE), opacity=0)


def _draw(canvas: Canvas, pose: str, foot: Point, mirrored: bool = False) -> None:
    canvas.picture(f"bunny/giant/{pose}", Box.standing_on(foot, SIZE, SIZE), mirrored=mirrored)
