"""The tips that each neighborhood would pay, and the values of the Reputation Track."""

from collections.abc import Iterator, Mapping, Sequence

from game.games.hoppers.pieces.board import building_art, draw_icon
from game.games.hoppers.pieces.town import District
from game.games.hoppers.table.column import Column
from game.games.hoppers.table.shown import Shown
from game.games.hoppers.words import screen as words
from game.games.hoppers.words.names import COMPOST_CLUB
from game.match.seats import Seat
from game.pieces.characters import character_art
from game.rules.hoppers.events import TipsCounted
from game.rules.hoppers.setup import ESTABLISHMENTS, FULL_BASKET, Kind
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE, LABEL, SMALL
from game.ui.widgets import Still, Target, Widget


def tips_widgets(
    column: Column, districts: Sequence[District], seats: Sequence[Seat], shown: Shown
) -> Iterator[Widget]:
    title = words.TIPS_TONIGHT if shown.all_resting else words.TIPS_NOW
    yield Still(_draw_tips_panel, column, title, tuple(seats))
    for index, (tally, row) in enumerate(zip(shown.tips, column.tip_rows, strict=True)):
        paying = shown.tipping is not None and shown.tipping.neighborhood == tally.neighborhood
        district = None if tally.neighborhood is None else districts[tally.neighborhood]
        yield Still(_draw_tally, row, tally, district, paying=paying, striped=index % 2 == 0)
    yield Target("tips", column.tips.inset(5), tip=words.tips_tip(len(seats)), tab_stop=False)


def _draw_tips_panel(canvas: Canvas, column: Column, title: str, seats: Sequence[Seat]) -> None:
    canvas.frame("ui/panel", column.tips, corner=13)
    first = column.tip_rows[0]
    heading, header = Box(first.x, column.tips.y + 6, first.w, first.y - column.tips.y - 6).rows(2)
    canvas.text(title, heading.inset(2, 0), LABEL.sized(17))
    for seat, cell in zip(seats, _cells(header, len(seats))[1], strict=True):
        canvas.picture(character_art(seat.character, "vegetable"), cell.inset(0, 1))


def _draw_tally(
    canvas: Canvas, row: Box, tally: TipsCounted, district: District | None, *, paying: bool, striped: bool
) -> None:
    if paying or striped:
        canvas.frame("ui/bar", row, corner=8, tint="gold" if paying else "sand", opacity=1 if paying else 0.6)
    label, cells = _cells(row, len(tally.counts))
    dot, name = label.cut_left(19)
    if district:
        canvas.picture("ui/disc", dot.centred(14), tint=district.colour)
    else:
        canvas.picture("ui/icons/compost", dot.centred(18))
    canvas.text(district.name if district else COMPOST_CLUB, name.cut_right(3)[1], SMALL)
    for count, coins, cell in zip(tally.counts, tally.coins, cells, strict=True):
        if coins:
            cell = cell.centred(min(cell.w - 1, 48), min(cell.h - 3, 26))
            canvas.frame("ui/pill", cell, corner=10)
            coin, cell = cell.cut_right(min(cell.h, cell.w * 0.6))
            canvas.picture("ui/disc", coin.centred(coin.h + 1), tint="gold")
            canvas.text(str(coins), coin.centred(coin.w, 15), FIGURE.sized(14), align=CENTRE)
        figure, colour = (str(count), "ink") if count else ("·", "soft_ink")
        canvas.text(figure, cell.inset(-4, 0).moved(bool(coins), 0), FIGURE, align=CENTRE, colour=colour)


def draw_tracks(canvas: Canvas, box: Box, tracks: Mapping[Kind, tuple[int, ...]]) -> None:
    """Kinds with the same values share a row."""
    kinds_by_track: dict[tuple[int, ...], list[Kind]] = {}
    for kind in ESTABLISHMENTS:
        kinds_by_track.setdefault(tracks[kind][1 : FULL_BASKET + 1], []).append(kind)
    canvas.frame("ui/panel", box, corner=13)
    title, body = box.inset(10, 8).moved(0, -2).cut_top(26)
    canvas.text(words.TRACKS, title.inset(2, 0), LABEL.sized(17))
    for index, ((track, kinds), row) in enumerate(
        zip(kinds_by_track.items(), body.rows(len(kinds_by_track)), strict=True)
    ):
        if index % 2 == 0:
            canvas.frame("ui/bar", row, corner=8, tint="sand", opacity=0.6)
        icons, cells = _cells(row, FULL_BASKET)
        size = min(row.h - 2, 40 if len(kinds) == 1 else icons.w / len(kinds) - 1)
        for kind, cell in zip(
            kinds, icons.centred(size * len(kinds), size).moved(5, 0).columns(len(kinds)), strict=True
        ):
            draw_icon(canvas, building_art(kind), cell)
        for points, cell in zip(track, cells, strict=False):
            canvas.text(str(points), cell, FIGURE, align=CENTRE)


def _cells(row: Box, players: int) -> tuple[Box, list[Box]]:
    label, rest = row.cut_left(row.w * (0.35 if players > 4 else 0.42))
    return label, rest.columns(players)
