"""How couriers and their vegetables move."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.games.hoppers.table.town_picture import draw_rider
from game.pieces.characters import character_art, riding_frame
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.motion import Beat, Motion, Script, arc, between, ease, ease_out, phase

VEGETABLE_SIZE = 30
PEDAL_FRAMES_PER_HEX = 6


def ride(courier: str, stops: Sequence[Box], *, rushed: bool) -> Script:
    legs = len(stops) - 1
    # Straight up or down, a rider keeps facing the same way.
    leftward = [False]
    for start, end in pairwise(stops):
        leftward.append(end.x < start.x if abs(end.x - start.x) > 1 else leftward[-1])

    def motion(canvas: Canvas, t: float) -> None:
        along = ease(t) * legs
        leg = min(int(along), legs - 1)
        box = Box.around(between(stops[leg].centre, stops[leg + 1].centre, along - leg), stops[0].w)
        mirrored = leftward[leg + 1]
        if rushed:
            puff = Box.around(box.at(1.1 if mirrored else -0.1, 0.85), box.w * 0.6)
            canvas.picture("hoppers/marks/dust", puff, mirrored=mirrored, opacity=1 - along * 2 % 1)
        frame = riding_frame(courier, int(along * PEDAL_FRAMES_PER_HEX))
        draw_rider(canvas, courier, frame, box, mirrored=mirrored)

    yield Beat(0.35 + 0.17 * legs, motion, "rush" if rushed else "wheels")
    if leftward[-1]:
        yield _turn_to_the_door(courier, stops[-1])


def leap(courier: str, start: Point, landing: Box, sound: str) -> Script:
    """Over the roofs, to or from a Farm."""
    leftward, distance = landing.centre[0] < start[0], math.dist(start, landing.centre)

    def motion(canvas: Canvas, t: float) -> None:
        box = Box.around(arc(start, landing.centre, ease(t), 24), landing.w)
        draw_rider(canvas, courier, riding_frame(courier, int(t * 10)), box, mirrored=leftward)

    yield Beat(0.5 + distance / 1500, motion, sound)
    if leftward:
        yield _turn_to_the_door(courier, landing)


def _turn_to_the_door(courier: str, box: Box) -> Beat:
    """A rider stands to the left of the building, so one who came from the right hops round to face it."""

    def motion(canvas: Canvas, t: float) -> None:
        lifted = box.moved(0, -0.25 * box.h * math.sin(math.pi * t))
        draw_rider(canvas, courier, character_art(courier, "stand"), lifted, mirrored=t < 0.5)

    return Beat(0.22, motion)


def flipping(vegetable: str, start: Point) -> Motion:
    def motion(canvas: Canvas, t: float) -> None:
        picture = vegetable if t < 0.4 else "hoppers/marks/flipped"
        turning = abs(math.cos(math.pi * phase(t, 0, 0.8)))
        spot = start[0], start[1] - 44 * math.sin(math.pi * t * 0.85)
        canvas.picture(picture, Box.around(spot, VEGETABLE_SIZE), zoom=0.3 + turning)

    return motion


def bouncing(vegetable: str, start: Point, end: Point, *, fading: bool = True) -> Motion:
    def motion(canvas: Canvas, t: float) -> None:
        x, y = between(start, end, ease_out(t))
        hop = abs(math.sin(t * 3 * math.pi)) * 46 * (1 - t) ** 1.5
        opacity = 1 - phase(t, 0.75, 1) if fading else 1
        box = Box.around((x, y - hop), VEGETABLE_SIZE + 4)
        canvas.picture(vegetable, box, halo=True, degrees=-15 * round(t * 24), opacity=opacity)

    return motion
