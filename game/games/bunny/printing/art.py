"""The pieces of Bunny Farm that only a table needs."""

from game.games.bunny.pieces.cards import draw_points, draw_price
from game.games.bunny.pieces.families import character_art, portrait
from game.language import Message, tr
from game.match.games import GAMES
from game.rules.bunny.cards import (
    FIELD_POINTS,
    FIELD_PRICE,
    FIELDS,
    GIANT_BUNNY,
    ODDS,
    STARTING_FIELDS,
    WINNING_SCORE,
    Family,
)
from game.studio.printing.lettering import write, write_paragraph
from game.ui.box import Box
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.text import BODY

FIELD_DEPTH = 67


def draw_farm(family: Family, canvas: Canvas) -> None:
    """The fields lie along its top edge, so that each one's buildings can stand above it."""
    canvas.frame("ui/bar", canvas.area.inset(1.8), corner=4, tint="sand")
    fields, band = canvas.area.inset(3).cut_top(FIELD_DEPTH, 1)
    for number, field in enumerate(fields.columns(FIELDS, 1)):
        bought = number >= STARTING_FIELDS
        canvas.picture("bunny/farm/field_locked" if bought else "bunny/farm/field", field, fit="stretch")
        if bought:
            tag = band._replace(x=field.x, w=field.w).inset(5, 0.5)
            canvas.frame("ui/pill", tag, corner=5, tint="paper")
            price, points = tag.inset(3, 2).columns(2)
            draw_price(canvas, price.centred(price.h), FIELD_PRICE)
            draw_points(canvas, points.centred(points.h), FIELD_POINTS)
    plate = band._replace(w=band.w * STARTING_FIELDS / FIELDS - 1).inset(0, 0.5)
    canvas.frame("ui/pill", plate, corner=5, tint="paper")
    face, rest = plate.inset(2.5, 1.8).cut_left(14, 3)
    emblem, rest = rest.cut_right(12, 3)
    canvas.picture(character_art(family, "emblem"), emblem)
    canvas.picture(portrait(family), face)
    write(
        canvas,
        Message("{family} Farm", renamable=False)(family=GAMES["bunny"].character_name(family)),
        rest._replace(h=7.5),
        align=LEFT,
    )
    write(
        canvas,
        tr("Sow, harvest, purchase, draw. The first to {goal} points wins.", goal=WINNING_SCORE),
        rest.cut_bottom(4.4)[0]._replace(h=3.4),
        BODY,
        align=LEFT,
    )


def draw_odds(canvas: Canvas) -> None:
    canvas.frame("ui/panel", canvas.area.inset(1.2), corner=6)
    title, rest = canvas.area.inset(5.5, 6).cut_top(5.5, 2.5)
    note, table = rest.cut_bottom(8, 1.5)
    write(canvas, tr("Harvest odds"), title)
    for (total, rolls), row in zip(ODDS.items(), table.rows(len(ODDS), 1), strict=True):
        number, rest = row.cut_left(5, 2)
        share, room = rest.cut_right(9, 1)
        eaten = total == GIANT_BUNNY
        write(canvas, str(total), number)
        bar = room._replace(w=room.w * rolls / max(ODDS.values())).inset(0, 0.4)
        canvas.frame("ui/bar", bar, corner=1.2, tint="bad" if eaten else "grass")
        write(canvas, tr("{rolls}/36", rolls=rolls), share.centred(share.w, 3), BODY, align=RIGHT)
        if eaten:
            canvas.picture("bunny/giant/portrait", Box.around(bar.at(0.88, 0.4), 9))
    write_paragraph(
        canvas,
        tr("On a {number}, the Giant Bunny eats every field with a {number} on top.", number=GIANT_BUNNY),
        note,
        2.9,
    )


def draw_carrots(value: int, canvas: Canvas) -> None:
    canvas.picture("ui/disc", canvas.area.inset(0.6), tint="gold" if value > 1 else "paper")
    picture = "bunny/farm/carrots" if value > 1 else "bunny/farm/carrot"
    canvas.picture(picture, Box.around(canvas.area.at(0.49, 0.45), 10.5))
    write(canvas, str(value), Box.around(canvas.area.at(0.66, 0.68), 6), halo="paper")


def draw_die_face(face: int, canvas: Canvas) -> None:
    canvas.picture(f"dice/face_{face}", canvas.area.inset(0.3))
