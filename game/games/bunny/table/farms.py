"""Drawing a farm around its fields: the yard, the name plate, the family and its tools."""

import math

from game.games.bunny.pieces.cards import card_art, draw_number, draw_seed
from game.games.bunny.pieces.families import character_art, portrait
from game.games.bunny.pieces.own_art import family_art
from game.games.bunny.table.marks import CARROT, STAR, draw_name, pale
from game.games.bunny.table.yard import Yard
from game.match.seats import Seat
from game.rules.bunny.cards import AnyCard
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, LEFT, Canvas
from game.ui.text import FIGURE


def draw_ground(canvas: Canvas, box: Box, picture: str) -> None:
    def ground(inner: Canvas) -> None:
        inner.picture(picture, inner.area, fit="cover", anchor=(CENTRE, 0.34))

    canvas.frame("ui/panel", box._replace(h=box.h + 3))
    inside = box.inset(2.5)
    canvas.stamp(canvas.composed(picture, (inside.w, inside.h), ground, corner=13), inside.centre)


def draw_yard(canvas: Canvas, box: Box, family: str, active: bool) -> None:
    draw_ground(canvas, box, character_art(family, "yard"))
    if active:
        canvas.frame("ui/focus", box.inset(-4), corner=24, tint=family)


def draw_plate(canvas: Canvas, yard: Yard, seat: Seat, carrots: int, score: int, active: bool) -> None:
    canvas.frame("ui/pill", yard.plate, corner=15, tint=pale(canvas, seat.character) if active else "paper")
    canvas.picture(portrait(seat.character), yard.face)
    if seat.bot:
        canvas.picture("ui/icons/computer", Box.around(canvas.placed("ui/disc", yard.face).at(0.9, 0.8), 18))
    draw_name(canvas, yard.name, seat.name, 19, LEFT)
    for box, picture, count in ((yard.purse, CARROT, carrots), (yard.score, STAR, score)):
        icon, figure = box.cut_left(27, 2)
        canvas.picture(picture, icon.inset(0, 1))
        canvas.text(str(count), figure, FIGURE.sized(23))


def draw_family(canvas: Canvas, box: Box, family: str, mood: str | None, clock: float = 0) -> None:
    """A cheering family hops, and a scared one trembles."""
    hop = -abs(math.sin(clock * 9)) * box.h * 0.08 if mood == "cheer" else 0
    shiver = math.sin(clock * 45) * 2 if mood == "scared" else 0
    picture = family_art(canvas.sprites.pack, family, mood or "picture")
    canvas.picture(picture, box.moved(shiver, hop), anchor=(CENTRE, BOTTOM))


def draw_tools(canvas: Canvas, boxes: tuple[Box, ...], tools: tuple[AnyCard, ...]) -> None:
    for tool, box in zip(tools, boxes, strict=True):
        canvas.picture(card_art(tool), box.inset(-1), anchor=(CENTRE, BOTTOM))


def draw_next_hand(canvas: Canvas, box: Box, hand: tuple[int, ...]) -> None:
    """Small, while others play."""
    for seed, cell in zip(hand, box.centred(len(hand) * 28, box.h).columns(len(hand), 1), strict=True):
        (draw_number if seed else draw_seed)(canvas, cell, seed)


def draw_burrow(canvas: Canvas, box: Box, at_home: bool) -> None:
    if at_home:
        canvas.picture("bunny/giant/hop_1", box.inset(10, 2), anchor=(CENTRE, BOTTOM))
