"""Everybody on a tower of drums that grows with their score, and the cards of their awards."""

import math

from game.match.awards import Award
from game.scenes.icons import draw_icon
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.text import BODY, HEADING, LABEL, NAME

DRUM_SHAPE = 140 / 300
DRUM_WALL = 0.6
"""Of a drum's height, how much shows under the next."""
LARGEST_FIGURE = 200
ROOMY_CARD = 340
STAR = 22


class Stand:
    """One seat's place. `rise` is from 0, for no points, to 1, for the most."""

    def __init__(self, column: Box, rise: float, text_scale: float) -> None:
        self.plate, room = column.cut_bottom(22 * text_scale + 10, -8)
        size = min(column.w * 1.08, LARGEST_FIGURE, room.h * 0.56)
        width = min(column.w - 4, size)
        self._lowest = Box.standing_on(room.at(CENTRE, 1), width, width * DRUM_SHAPE)
        self._height = rise * max(0.0, room.h - size - self._lowest.h * 0.7 - 18)
        self.drum = self._lowest.moved(0, -self._height)
        self.figure = Box.standing_on(self.drum.at(CENTRE, 0.3), size, size)

    def draw_tower(self, canvas: Canvas, name: str, score: int, gold: bool) -> None:
        step = self._lowest.h * DRUM_WALL
        for tier in range(math.ceil(self._height / step)):
            canvas.picture("ceremony/podium", self._lowest.moved(0, -tier * step))
        canvas.picture("ceremony/podium", self.drum)
        tint, style = "gold" if gold else "paper", HEADING.sized(24)
        width = min(self.drum.w, canvas.text_width(str(score), style) + STAR + 26)
        tag = Box.around(self.drum.at(CENTRE, 0.62), width, 24 * canvas.text_scale + 10)
        canvas.frame("ui/pill", tag, tint=tint)
        star, figure = tag.inset(9, 1).cut_right(STAR)  # A bare 1, 2 or 3 on a podium reads as a place.
        canvas.text(str(score), figure, style, align=CENTRE)
        canvas.picture("ui/icons/star", star)
        plate = self.plate.centred(min(self.plate.w - 2, canvas.text_width(name, NAME) + 28), self.plate.h)
        canvas.frame("ui/pill", plate, tint=tint)
        canvas.text(name, plate.inset(4, 2), NAME, align=CENTRE)

    def draw_figure(self, canvas: Canvas, picture: str, lift: float, crowned: bool) -> None:
        figure = self.figure.moved(0, -lift)
        canvas.picture(picture, figure, anchor=(CENTRE, BOTTOM))
        if crowned:
            top = canvas.placed(picture, figure, anchor=(CENTRE, BOTTOM)).at(CENTRE, 0.06)
            canvas.picture("ui/icons/crown", Box.around(top, figure.w * 0.36))
            foot = self.drum.at(0.92, 0.42)
            canvas.picture("ceremony/trophy", Box.standing_on(foot, figure.w * 0.32, figure.w * 0.4))


def draw_award(canvas: Canvas, box: Box, portrait: str, award: Award) -> None:
    canvas.frame("ui/panel", box)
    inside = box.inset(10, 8).moved(0, -2)
    pictures, words = inside.cut_top(46)
    face, rosette = pictures.centred(136, 72).moved(0, -16).columns(2, -4)
    roomy = box.w > ROOMY_CARD * canvas.text_scale
    title, fact = words.cut_top((32 if roomy else 26) * canvas.text_scale)
    canvas.picture(portrait, face.inset(6))
    canvas.picture("ceremony/rosette", rosette)
    medal = canvas.placed("ceremony/rosette", rosette)
    draw_icon(canvas, award.picture, Box.around(medal.at(CENTRE, 0.42), medal.w * 0.56))
    canvas.text(award.title, title, LABEL.sized(26 if roomy else 20), align=CENTRE)
    canvas.paragraph(award.fact, fact, BODY.sized(20 if roomy else 16), align=CENTRE)
