"""Drawing what belongs to no farm: the shop, the dice tray, the heaps, the turn's parts and the odds."""

from game.games.bunny.pieces.cards import draw_tile
from game.games.bunny.table.farms import draw_ground
from game.games.bunny.table.layout import AWNING_HEIGHT, Layout
from game.games.bunny.table.shown import Shown, TurnPart
from game.games.bunny.words import screen as words
from game.pieces.characters import portrait
from game.rules.bunny.cards import ODDS, Card
from game.ui.badge import draw_badge
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.text import FIGURE, HEADING, LABEL

GIANT = "bunny/giant/portrait"


def draw_stall(canvas: Canvas, shop: Box) -> None:
    canvas.frame("ui/tray", shop.cut_top(AWNING_HEIGHT / 2)[1].inset(-3))
    awning = shop.cut_top(AWNING_HEIGHT + 6)[0].inset(-5, 0).moved(0, -3)
    canvas.picture("bunny/farm/awning", awning, fit="stretch")
    sign = awning.centred(112, 38).moved(0, -4)
    canvas.frame("ui/panel", sign, corner=13)
    canvas.text(words.SHOP, sign.inset(10, 5).moved(0, -2), HEADING.sized(22), align=CENTRE)


def draw_ware(
    canvas: Canvas, box: Box, card: Card, price: int, points: int, copies: int, dimmed: bool
) -> None:
    size = box.w + 4, box.h + 4
    tile = canvas.composed(
        (card, price, points), size, lambda inner: draw_tile(inner, inner.area.inset(2), card, price, points)
    )
    canvas.stamp(tile, box.centre, opacity=0.62 if dimmed or not copies else 1)
    if copies:
        draw_badge(canvas, (box.right - 18, box.y + box.h * 0.57), f"×{copies}", "paper")
    else:
        draw_badge(canvas, box.at(0.5, 0.48), words.SOLD_OUT, "sand")


def draw_tray(canvas: Canvas, layout: Layout, shown: Shown) -> None:
    canvas.frame("ui/tray", layout.tray, corner=26)
    if not shown.rollers:
        for index, box in enumerate(layout.dice(2)):
            canvas.picture(f"dice/tumble_{index + 1}", box.moved(0, 12), opacity=0.5)
        return
    for index, (box, face) in enumerate(zip(layout.dice(len(shown.rollers)), shown.dice, strict=False)):
        counts = shown.settled is None or index in shown.settled.dice
        canvas.picture(f"dice/face_{face}", box, zoom=1 if counts else 0.76, opacity=1 if counts else 0.5)
        if len(set(shown.rollers)) > 1:
            canvas.picture(portrait(shown.farms[index].family), Box.around(box.at(0.5, -0.18), 26))
    if shown.settled:
        one, other = (shown.dice[index] for index in sorted(shown.settled.dice))
        line = Box.around(layout.tray.at(0.5, 0.72), layout.tray.w - 40, 28)
        canvas.text(f"{one} + {other} = {shown.settled.total}", line, HEADING, align=CENTRE, colour="paper")


def draw_giant_number(canvas: Canvas, box: Box, number: int) -> None:
    canvas.picture(GIANT, box.inset(2).moved(-3, -2))
    disc = Box(box.right - 32, box.bottom - 33, 32, 32)
    canvas.picture("ui/disc", disc)
    canvas.text(str(number), disc.inset(4), HEADING.sized(22), align=CENTRE, colour="bad")


def draw_heaps(canvas: Canvas, layout: Layout, shown: Shown) -> None:
    for box, picture, count in (
        (layout.deck, "sack", shown.deck),
        (layout.discards, "compost", shown.discards),
        (layout.bank, "carrots", None),
    ):
        canvas.picture(f"bunny/farm/{picture}", box.inset(6, 0).moved(0 if count is None else -6, 0))
        if count is not None:
            draw_badge(canvas, box.at(0.76, 0.72), str(count), "paper")


def draw_parts(canvas: Canvas, box: Box, current: TurnPart | None) -> None:
    canvas.frame("ui/pill", box, corner=14, tint="sand")
    style = LABEL.sized(14 / canvas.text_scale)
    widths = [canvas.text_width(name, style) for name in words.TURN_PARTS]
    padding = (box.w - sum(widths)) / len(widths)
    for part, name, width in zip(TurnPart, words.TURN_PARTS, widths, strict=True):
        cell, box = box.cut_left(width + padding)
        if part is current:
            canvas.frame("ui/pill", cell, corner=14, tint="gold")
        canvas.text(name, cell, style, align=CENTRE, colour="ink" if part is current else "soft_ink")


def draw_odds(canvas: Canvas, box: Box, giant_bunny: int) -> None:
    """For each total, a column of as many pips as there are rolls that make it."""
    for (total, rolls), column in zip(ODDS.items(), box.columns(len(ODDS), 2), strict=True):
        foot, above = column.cut_bottom(min(column.w, 44), 3)
        if total:
            canvas.picture(f"bunny/frames/seed_{total}", foot, fit="stretch")
        canvas.text(str(total), foot, HEADING.sized(foot.h * 0.62), align=CENTRE)
        step = above.h / (max(ODDS.values()) + 2)
        bar = Box.standing_on(above.at(0.5, 1), min(column.w - 4, step + 10), rolls * step + 6)
        canvas.frame("ui/pill", bar, corner=8, tint="gold" if total == giant_bunny else "paper")
        for pip in range(rolls):
            canvas.picture(
                "ui/pip", Box.around((bar.centre[0], bar.bottom - 3 - (pip + 0.5) * step), step * 0.6)
            )
        figure = Box.standing_on(bar.at(0.5, 0), column.w, max(16, step))
        canvas.text(str(rolls), figure, FIGURE.sized(max(14, step * 0.8)), align=CENTRE)


def draw_burrow(canvas: Canvas, box: Box, giant_bunny: int, at_home: bool) -> None:
    draw_ground(canvas, box, "bunny/farm/meadow")
    board, den = box.inset(10).cut_right(box.w * 0.6)
    board = board.centred(board.w, min(board.h, board.w))
    if at_home:
        canvas.picture("bunny/giant/hop_1", den.inset(-4, 20), anchor=(CENTRE, BOTTOM))
    canvas.frame("ui/panel", board)
    title, chart = board.inset(10).moved(0, -2).cut_top(24)
    canvas.text(words.ODDS_TITLE, title, LABEL.sized(17), align=CENTRE)
    draw_odds(canvas, chart, giant_bunny)
