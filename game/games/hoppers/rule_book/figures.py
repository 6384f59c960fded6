"""Scraps of town, baskets, tips and the Reputation Track, drawn with the game's own art."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.couriers import character_art, portrait
from game.games.hoppers.pieces.lots import Lot, Standing, Token, draw_labels, draw_lot, draw_token
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.tags import FREE, WHITE, Tag
from game.games.hoppers.table.town_picture import draw_mark, draw_route
from game.games.hoppers.words.names import kind_name
from game.language import tr
from game.rules.hexes import ROOT_3, Hex, plane_point
from game.rules.hoppers.couriers import COURIERS
from game.rules.hoppers.setup import Kind
from game.rules.hoppers.tips import tips
from game.scenes.icons import draw_icon
from game.scenes.rule_book.figures import ARROW
from game.scenes.rule_book.page import Figure
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE, LABEL

YOU, RIVAL = COURIERS[:2]
LAWN = "#d9ecb4"
TILT = 0.9
TRACK_ROW = 40
MOST_TRACK_COLUMNS = 12


class Plot(NamedTuple):
    kind: Kind
    rider: str | None = None
    ring: str | None = None
    today: str | None = None
    earlier: str | None = None
    """Like `today`: the courier whose token lies here."""
    lacks: int = 0


def street(plots: Mapping[Hex, Plot], path: Sequence[Hex] = (), height: float = 144) -> Figure:
    def paint(canvas: Canvas, box: Box) -> None:
        projection = _fitted(list(plots), box)
        places = sorted(plots, key=lambda place: plane_point(place)[1])
        for place in places:
            cell = projection.cell(place)
            canvas.picture("hoppers/countryside/slab", cell.moved(0, projection.radius * 0.12), fit="stretch")
            canvas.picture("hoppers/ground/plain", cell.inset(-0.5), fit="stretch", tint=LAWN)
            if plots[place].ring == "coast":
                draw_mark(canvas, projection, place, "coast")
        lots = [_lot(place, plots[place]) for place in places]
        for lot in lots:
            draw_lot(canvas, projection, lot)
        draw_route(canvas, projection, tuple(path))
        for lot in lots:
            draw_labels(canvas, projection, lot)

    return Figure(paint, height)


def baskets(*stages: tuple[int, bool]) -> Figure:
    """Step by step: how many vegetables there are, and whether the last is flipped."""

    def paint(canvas: Canvas, box: Box) -> None:
        for stage, ((count, flipped), row) in enumerate(zip(stages, box.rows(len(stages)), strict=True)):
            arrow, *slots = row.centred(250, row.h).columns(stages[0][0] + 1)
            if stage:
                canvas.picture(ARROW, arrow.centred(22))
            for index, slot in enumerate(slots):
                picture = character_art(YOU, "vegetable") if index < count else "hoppers/marks/slot"
                canvas.picture(
                    "hoppers/marks/flipped" if flipped and index == count - 1 else picture, slot.inset(2)
                )

    return Figure(paint, 40 * len(stages))


def tally(counts: Sequence[int], day: int = 1) -> Figure:
    """Each courier's tokens in a neighborhood, and the tip that the rules pay for them."""

    def paint(canvas: Canvas, box: Box) -> None:
        rows = box.inset(12, 0).rows(len(counts))
        for courier, count, coins, row in zip(COURIERS, counts, tips(counts, day), rows, strict=False):
            face, row = row.cut_left(row.h, 6)
            paid, tokens = row.cut_right(58)
            canvas.picture(portrait(courier), face.inset(1))
            for slot in tokens.columns(5)[:count]:
                draw_token(canvas, slot.centred(min(slot.w, slot.h) - 3), Token(courier, today=True))
            coin, figure = paid.cut_left(28)
            canvas.picture("ui/icons/coin", coin, opacity=1 if coins else 0.3)
            canvas.text(str(coins), figure, FIGURE.sized(20), align=CENTRE)

    return Figure(paint, 36 * len(counts))


def reputation_track(tracks: Mapping[Kind, Sequence[int]]) -> Figure:
    longest = max(2, *map(len, tracks.values())) - 1
    deliveries = range(1, min(longest, MOST_TRACK_COLUMNS) + 1)

    def paint(canvas: Canvas, box: Box) -> None:
        heading, *rows = box.rows(len(tracks) + 1)
        for count, cell in zip(deliveries, heading.cut_left(250)[1].columns(len(deliveries)), strict=True):
            label = tr("{count}+", count=count) if count == longest else str(count)
            canvas.text(label, cell, LABEL, align=CENTRE, colour="soft_ink")
        for (kind, track), row in zip(tracks.items(), rows, strict=True):
            canvas.frame("ui/bar", row.inset(0, 2), corner=10, tint="paper")
            name, cells = row.cut_left(250)
            icon, name = name.inset(6, 0).cut_left(TRACK_ROW, 8)
            draw_icon(canvas, building_art(kind), icon)
            canvas.text(kind_name(kind), name, LABEL.sized(17))
            for count, cell in zip(deliveries, cells.columns(len(deliveries)), strict=True):
                canvas.text(str(track[min(count, len(track) - 1)]), cell, FIGURE.sized(19), align=CENTRE)

    return Figure(paint, TRACK_ROW * (len(tracks) + 1), None)


def _fitted(places: Sequence[Hex], box: Box) -> Projection:
    xs, ys = zip(*map(plane_point, places), strict=True)
    radius = min(box.w / (max(xs) - min(xs) + 2), box.h / ((max(ys) - min(ys) + ROOT_3) * TILT + 0.2))
    x, y = box.centre
    return Projection(
        (x - (max(xs) + min(xs)) / 2 * radius, y - (max(ys) + min(ys)) / 2 * radius * TILT), radius, TILT
    )


def _lot(place: Hex, plot: Plot) -> Lot:
    owner = plot.today or plot.earlier
    free = plot.ring == "coast"
    return Lot(
        place,
        building_art(plot.kind),
        closed=bool(plot.today or plot.earlier == YOU or plot.lacks),
        lacks=plot.lacks,
        tokens=(Token(owner, today=bool(plot.today)),) if owner else (),
        riders=(Standing(plot.rider),) if plot.rider else (),
        tag=Tag(YOU, 1, 0 if free else 1, free, tint=FREE if free else WHITE) if plot.ring else None,
    )
