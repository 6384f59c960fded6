"""Movements that any scene can use."""

import math
from collections.abc import Sequence

from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.motion import Motion, arc, between, ease, ease_out, overshoot, phase
from game.ui.text import DISPLAY, LABEL

CAPTION = LABEL.sized(21)
TUMBLE_FRAMES = 3
DIE_LANDS = 0.7


def flight(picture: str, start: Point, end: Point, size: float, count: int = 1) -> Motion:
    """Things thrown from one place to another, one just after the other."""
    headroom = (start[1] + end[1]) / 2 - size
    height = min(90.0, math.dist(start, end) / 4 + 10, headroom)
    lag = 0.35 / count if count > 1 else 0

    def motion(canvas: Canvas, t: float) -> None:
        for index in range(count):
            own = phase(t, index * lag, 1 - (count - 1 - index) * lag)
            if 0 < own < 1:
                swell = 1 + 0.35 * math.sin(math.pi * own)
                canvas.picture(picture, Box.around(arc(start, end, ease(own), height), size), zoom=swell)

    return motion


def caption(text: str, spot: Point, colour: str = "good") -> Motion:
    """Rises on a slip of paper, because bare words are lost among the pieces."""

    def slip(canvas: Canvas) -> None:
        canvas.frame("ui/pill", canvas.area, tint="paper")
        canvas.text(text, canvas.area.inset(8, 4), CAPTION, align=CENTRE, colour=colour)

    def motion(canvas: Canvas, t: float) -> None:
        size = canvas.text_width(text, CAPTION) + 26, 26 * canvas.text_scale + 8
        box = Box.around((spot[0], spot[1] - 26 * ease_out(t)), *size).kept_inside(canvas.area.inset(6))
        opacity = min(phase(t, 0, 0.1), 1 - phase(t, 0.88, 1))
        canvas.stamp(canvas.composed((text, colour), size, slip), box.centre, opacity=opacity)

    return motion


def burst(pictures: Sequence[str], centre: Point, reach: float, size: float = 20, count: int = 7) -> Motion:
    def motion(canvas: Canvas, t: float) -> None:
        for index in range(count):
            angle, distance = 2 * math.pi * index / count + 0.4, reach * ease_out(t)
            spot = centre[0] + math.cos(angle) * distance, centre[1] + math.sin(angle) * distance * 0.8
            canvas.picture(
                pictures[index % len(pictures)], Box.around(spot, size), opacity=1 - phase(t, 0.6, 1)
            )

    return motion


def banner(text: str, centre: Point) -> Motion:
    """An announcement on a ribbon, which drops in and fades."""

    def ribbon(canvas: Canvas) -> None:
        canvas.picture("ui/ribbon", canvas.area)
        canvas.text(text, canvas.area.inset(96, 32).moved(0, -4), DISPLAY.sized(34), align=CENTRE)

    def motion(canvas: Canvas, t: float) -> None:
        spot = centre[0], centre[1] - 40 * (1 - overshoot(phase(t, 0, 0.25)))
        opacity = min(phase(t, 0, 0.1), 1 - phase(t, 0.85, 1))
        canvas.stamp(canvas.composed(("banner", text), (600, 112), ribbon), spot, opacity=opacity)

    return motion


def die_roll(face: int, start: Point, landing: Box) -> Motion:
    """A die that tumbles in and lands on its face."""

    def motion(canvas: Canvas, t: float) -> None:
        rolled = phase(t, 0, DIE_LANDS)
        x, y = between(start, landing.centre, ease_out(rolled))
        hop = abs(math.sin(rolled * 3 * math.pi)) * landing.h * 0.7 * (1 - rolled)
        frame = f"dice/tumble_{int(rolled * 9) % TUMBLE_FRAMES + 1}" if rolled < 1 else f"dice/face_{face}"
        spin = 15 * round(24 * (1 - ease_out(rolled)))
        canvas.picture(frame, Box.around((x, y - hop), landing.w, landing.h), degrees=spin)

    return motion


def drift(canvas: Canvas, pictures: Sequence[str], area: Box, clock: float, count: int, size: float) -> None:
    """Leaves or confetti that fall without end."""
    for index in range(count):
        # Multiples of unrelated irrational numbers spread evenly and need no random state.
        across, down, scatter = (index * math.sqrt(prime) % 1 for prime in (2, 3, 7))
        fallen = (clock * (0.035 + 0.04 * scatter) + down) % 1
        sway = math.sin(clock * (0.8 + scatter) + index)
        x, y = area.at(0.8 * across + 0.2 * fallen, fallen * 1.1 - 0.05)
        box = Box.around((x + 24 * sway, y), size)
        canvas.picture(pictures[index % len(pictures)], box, degrees=6 * round(10 * sway))
