"""A throw: the dice roll across the table, stop large in its middle, and go down onto the mat."""

import math

from game.games.bunny.table.stage import Stage
from game.rules.bunny.cards import DIE_FACES
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.effects import TUMBLE_FRAMES, die_roll
from game.ui.motion import Beat, Script, between, ease, ease_out, phase

SIZE = 200
TURN = 12
"""The poses in one turn of a die. Each is kept once it is drawn, so they are few."""
PLAIN_THROW = 0.0, -150.0
FARTHEST = 420


def throw(stage: Stage, seat: int, die: int, face: int) -> Script:
    """A seat's dice leave together and stop one after the other, though each is an event of its own."""
    shown, layout, by_computer = stage.shown, stage.layout, stage.seats[seat].bot is not None
    mat = layout.dice(len(shown.rollers))
    own = [index for index, roller in enumerate(shown.rollers) if roller == seat]
    family = layout.yards[seat].family.centre
    if by_computer and len(own) == 1:
        yield Beat(0.8 / len(shown.rollers), die_roll(face, family, mat[die]), "dice")
        return
    row = Box.around((layout.area.centre[0], layout.lane.centre[1]), len(own) * SIZE * 1.15, SIZE)
    stops = {index: cell.centre for index, cell in zip(own, row.columns(len(own)), strict=True)}
    faces, flick = (*shown.dice, face), stage.flick
    bounds, pace = layout.area.inset(SIZE / 2), 0.65 if by_computer else 1

    def rolling(canvas: Canvas, t: float) -> None:
        for index, stop in stops.items():
            start = family if by_computer else mat[index].moved(*flick or (0, 0)).centre
            x, y = _path(start, stop, _reach(flick), t)
            spot = min(max(x, bounds.x), bounds.right), min(max(y, bounds.y), bounds.bottom)
            _draw_tumbling(canvas, spot, index, ease_out(t) * 1.5, min(1, 0.5 + 3 * t))

    def stopping(canvas: Canvas, t: float) -> None:
        for index, (x, y) in stops.items():
            if index > die:
                _draw_tumbling(canvas, (x, y - 26 * abs(math.sin(t * math.pi))), index, 1.5 + t / 2, 1)
            else:
                bump = 16 * math.sin(math.pi * phase(t, 0, 0.4)) if index == die else 0
                canvas.picture(f"dice/face_{faces[index]}", Box.around((x, y - bump), SIZE))

    def going_down(canvas: Canvas, t: float) -> None:
        for index, stop in stops.items():
            box = Box.around(between(stop, mat[index].centre, ease(t)), SIZE)
            zoom = 1 + (mat[index].w / SIZE - 1) * ease(t)
            canvas.picture(f"dice/face_{faces[index]}", box, zoom=round(zoom, 1))

    stage.thrown = own
    if die == own[0]:
        yield Beat(0.65 * pace, rolling, "dice")
    yield Beat((0.45 if die == own[-1] else 0.25) * pace, stopping)
    if die == own[-1]:
        yield Beat(0.2 * pace, going_down)
    stage.thrown = ()


def load_dice(canvas: Canvas) -> None:
    """With the table, so that the first throw is as sharp as the rest."""
    for name in (*(f"face_{face}" for face in DIE_FACES), *(f"tumble_{n + 1}" for n in range(TUMBLE_FRAMES))):
        canvas.picture(f"dice/{name}", Box(0, 0, SIZE, SIZE), opacity=0)


def _reach(flick: Point | None) -> Point:
    """How far the dice fly before they come back. A longer flick sends them farther."""
    if not flick or not (length := math.hypot(*flick)):
        return PLAIN_THROW
    distance = min(FARTHEST, 150 + length)
    return flick[0] / length * distance, flick[1] / length * distance


def _path(start: Point, stop: Point, reach: Point, t: float) -> Point:
    x, y = between(start, stop, ease(t))
    out, hop = math.sin(math.pi * t**0.7), 50 * abs(math.sin(3 * math.pi * t)) * (1 - t)
    return x + reach[0] * out, y + reach[1] * out - hop


def _draw_tumbling(canvas: Canvas, spot: Point, die: int, turns: float, zoom: float) -> None:
    pose = (int(turns * TURN) + 4 * die) * (1 if die % 2 else -1)
    picture = f"dice/tumble_{pose // 2 % TUMBLE_FRAMES + 1}"
    canvas.picture(picture, Box.around(spot, SIZE), degrees=pose * 360 / TURN, zoom=round(zoom, 1))
