"""How couriers, shopkeepers and vegetables move. Each asks for its places anew, since the camera may move."""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.games.hoppers.pieces.contrast import legible
from game.games.hoppers.pieces.couriers import character_art, portrait, riding_frame, variant
from game.games.hoppers.pieces.lots import draw_base, draw_rider
from game.match.seats import Seat
from game.rules.hoppers.setup import Kind
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.motion import Motion, arc, between, ease, ease_out, overshoot, phase
from game.ui.text import DISPLAY

Spot: TypeAlias = Callable[[], Point]

VEGETABLE_SIZE = 30
PEDAL_FRAMES_PER_HEX = 6
PUFFS_PER_HEX = 4


def riding(courier: str, stops: Sequence[Spot], size: float, *, rushed: bool) -> Motion:
    """The bicycle rears as it sets off, dips as it brakes, and tips up and down the lanes."""
    legs = len(stops) - 1

    def at(along: float) -> Point:
        leg = max(0, min(int(along), legs - 1))
        return between(stops[leg](), stops[leg + 1](), min(max(along, 0), legs) - leg)

    def motion(canvas: Canvas, t: float) -> None:
        along = ease(t) * legs
        for puff in range(max(0, int(along * PUFFS_PER_HEX) - 4), int(along * PUFFS_PER_HEX) + 1):
            age = (along - puff / PUFFS_PER_HEX) * 0.8
            x, y = at(puff / PUFFS_PER_HEX)
            cloud = Box.around((x, y - size * (0.1 + 0.25 * age)), size * (0.7 if rushed else 0.45))
            opacity = (1 - age * age) * (1 - phase(t, 0.8, 1))
            canvas.picture("hoppers/marks/dust", cloud, zoom=0.6 + round(age * 6) / 10, opacity=opacity)
        behind, ahead = at(along - 0.25), at(along + 0.25)
        leftward = ahead[0] < behind[0] - 1
        slope = (ahead[1] - behind[1]) / max(1.0, math.dist(behind, ahead))
        lean = 20 * slope * math.sin(math.pi * t) - (16 if rushed else 8) * math.sin(2 * math.pi * t)
        x, y = between(behind, ahead, 0.5) if 0.25 < along < legs - 0.25 else at(along)
        hop = abs(math.sin(along * 2 * math.pi)) * size * (0.1 if rushed else 0.05)
        draw_base(canvas, courier, (x, y), size * 0.8)
        frame = riding_frame(courier, int(along * PEDAL_FRAMES_PER_HEX))
        draw_rider(
            canvas,
            frame,
            (x, y - hop),
            size,
            mirrored=leftward,
            lean=5 * round(lean / 5) * (-1 if leftward else 1),
        )

    return motion


def leaping(courier: str, start: Spot, end: Spot, size: float) -> Motion:
    """Over the roofs, to or from a Farm."""

    def motion(canvas: Canvas, t: float) -> None:
        foot = arc(start(), end(), ease(t), 40)
        draw_rider(canvas, riding_frame(courier, int(t * 10)), foot, size, mirrored=end()[0] < start()[0])

    return motion


def serving(kind: Kind, door: Spot, size: float, vegetable: str, basket: Spot) -> Motion:
    """A shopkeeper steps out, catches the vegetable, jumps for joy and goes in again."""

    def motion(canvas: Canvas, t: float) -> None:
        out = overshoot(phase(t, 0, 0.22)) * (1 - ease(phase(t, 0.86, 1)))
        x, y = door()
        x += size * 0.36 * out
        y -= size * 0.2 * abs(math.sin(2 * math.pi * phase(t, 0.48, 0.86)))
        canvas.picture("hoppers/countryside/glow", Box.around((x, y - size / 2), size * 2.2), opacity=out)
        keeper = f"hoppers/shopkeepers/{kind}"
        picture = (variant(canvas, keeper, "happy") if t > 0.48 else None) or keeper
        canvas.picture(
            picture, Box.around((x, y - size * out / 2), size), mirrored=True, halo=True, zoom=round(out, 1)
        )
        if 0.12 < t < 0.86:
            hands = x - size * 0.3, y - size * 0.45
            spot = arc(basket(), hands, phase(t, 0.12, 0.48), size * 0.7)
            canvas.picture(vegetable, Box.around(spot, size * 0.5), halo=True)

    return motion


def flipping(vegetable: str, start: Spot) -> Motion:
    def motion(canvas: Canvas, t: float) -> None:
        picture = vegetable if t < 0.4 else "hoppers/marks/flipped"
        turning = abs(math.cos(math.pi * phase(t, 0, 0.8)))
        spot = start()[0], start()[1] - 44 * math.sin(math.pi * t * 0.85)
        canvas.picture(picture, Box.around(spot, VEGETABLE_SIZE), zoom=round(0.3 + turning, 1))

    return motion


def bouncing(vegetable: str, start: Spot, aside: float) -> Motion:
    def motion(canvas: Canvas, t: float) -> None:
        x, y = start()
        hop = abs(math.sin(t * 3 * math.pi)) * 46 * (1 - t) ** 1.5
        box = Box.around((x + aside * ease_out(t), y + 30 * ease_out(t) - hop), VEGETABLE_SIZE + 4)
        canvas.picture(vegetable, box, halo=True, degrees=-30 * round(t * 12), opacity=1 - phase(t, 0.75, 1))

    return motion


def reacting(courier: str, face: Box, *, happy: bool) -> Motion:
    """A portrait swells, and then jumps for joy or shakes its head."""

    def motion(canvas: Canvas, t: float) -> None:
        picture = variant(canvas, portrait(courier), "happy" if happy else "dismayed") or portrait(courier)
        swell, wave = min(phase(t, 0, 0.12), 1 - phase(t, 0.85, 1)), math.sin(t * 5 * math.pi) * (1 - t)
        box = face.moved(0, -7 * abs(wave)) if happy else face.moved(4 * wave, 0)
        canvas.picture(picture, box, zoom=1 + round(0.35 * swell, 1))

    return motion


def announcing(seat: Seat, words: str, room: Box) -> Motion:
    """A courier rides across the top of the town with a banner in their colour."""

    def flag(canvas: Canvas) -> None:
        rider, cloth = canvas.area.cut_left(110, -24)
        fill, ink = legible(canvas, seat.character)
        canvas.frame("ui/pill", cloth.inset(0, 20), corner=30, tint=fill)
        canvas.text(words, cloth.inset(30, 26), DISPLAY.sized(34), align=CENTRE, colour=ink)
        canvas.picture(character_art(seat.character, "cheer"), rider.inset(3), halo=True)

    def motion(canvas: Canvas, t: float) -> None:
        size = min(room.w, canvas.text_width(words, DISPLAY.sized(34)) + 160), 116
        x = room.centre[0] + 260 * (overshoot(phase(t, 0, 0.25)) - 1 + phase(t, 0.85, 1) ** 2)
        opacity = min(phase(t, 0, 0.08), 1 - phase(t, 0.85, 1))
        canvas.stamp(canvas.composed(("turn", seat, words), size, flag), (x, room.y + 60), opacity=opacity)

    return motion
