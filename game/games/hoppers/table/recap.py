"""What the others did since a person's last turn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.couriers import portrait
from game.games.hoppers.pieces.tags import RISKY, cost_parts, draw_pill
from game.games.hoppers.words.names import kind_name
from game.language import tr, tr_as
from game.match.seats import Seat
from game.match.step import Step
from game.rules.hexes import Hex
from game.rules.hoppers import events as told
from game.rules.hoppers.setup import Kind
from game.scenes.icons import draw_icon
from game.ui.box import Box
from game.ui.canvas import RIGHT, Canvas
from game.ui.text import FIGURE, LABEL, SMALL
from game.ui.widgets import Still, Target, Widget


@dataclass(frozen=True)
class Deed:
    """One courier's turn, in short."""

    seat: int
    path: tuple[Hex, ...] = ()
    kind: Kind = Kind.FARM
    points: int = 0
    delivered: bool = False
    rested: bool = False
    dropped: bool = False


def reader(seats: Sequence[Seat], turn: int) -> int:
    """Whose last turn the recap starts from: the next person to play, or else whoever does."""
    order = [*range(turn, len(seats)), *range(turn)]
    return next((seat for seat in order if not seats[seat].bot), turn)


def deeds_since(steps: Iterable[Step], seat: int) -> list[Deed]:
    """Each rival's latest turn since this seat's last, and since morning. `steps` has the latest first."""
    deeds: dict[int, Deed] = {}
    for step in steps:
        if (step.player == seat and deeds) or any(
            isinstance(event, told.DayStarted) for event in step.events
        ):
            break
        for event in reversed(step.events):
            doer = getattr(event, "seat", seat)
            deed = deeds.get(doer, Deed(doer))
            if doer == seat or deed.path or deed.rested:
                continue
            match event:
                case told.Delivered(_, _, kind, points):
                    deeds[doer] = replace(deed, kind=kind, points=deed.points + points, delivered=True)
                case told.CoinsEarned(_, coins):
                    deeds[doer] = replace(deed, points=deed.points + coins)
                case told.Moved(_, path, _, kind) if step.player == doer:
                    deeds[doer] = replace(deed, path=path, kind=deed.kind if deed.delivered else kind)
                case told.VegetableLost():
                    deeds[doer] = replace(deed, dropped=True)
                case told.Rested():
                    deeds[doer] = replace(deed, rested=True)
    return list(reversed(deeds.values()))


def recap_widgets(
    box: Box, seats: Sequence[Seat], deeds: Sequence[Deed], text_scale: float
) -> Iterator[Widget]:
    if not deeds:
        return
    title, row = 22 * text_scale + 8, 24 + 8 * text_scale
    columns = 1 if title + len(deeds) * (row - 7) + 10 <= box.h else 2
    rows = -(-len(deeds) // columns)
    box = box._replace(h=min(box.h, title + rows * row + 10))
    cells = Box(box.x + 8, box.y + title, box.w - 16, box.h - title - 10).grid(columns, rows)
    yield Still(_draw_panel, box, title)
    for deed, cell in zip(deeds, cells, strict=False):
        yield Still(_draw_deed, cell, seats[deed.seat].character, deed, columns == 1)
        yield Target(deed, cell, name=deed_sentence(deed, seats[deed.seat].name), tab_stop=False)


def deed_sentence(deed: Deed, name: str) -> str:
    if deed.rested:
        return tr("{name} rests.", name=name)
    if deed.delivered:
        return tr("{name} delivered to the {place}.", name=name, place=kind_name(deed.kind))
    return tr("{name} rode to the {place}.", name=name, place=kind_name(deed.kind))


def _draw_panel(canvas: Canvas, box: Box, title: float) -> None:
    canvas.frame("ui/panel", box, corner=13)
    canvas.text(
        tr("Since your last turn"), Box(box.x + 10, box.y + 5, box.w - 20, title - 6), LABEL.sized(16)
    )


def _draw_deed(canvas: Canvas, cell: Box, courier: str, deed: Deed, wide: bool) -> None:
    face, cell = cell.cut_left(min(cell.h, 30), 3)
    icon, cell = cell.cut_left(min(cell.h, 32), 4)
    canvas.picture(portrait(courier), face.inset(1))
    draw_icon(canvas, "ui/icons/rest" if deed.rested else building_art(deed.kind), icon.inset(1))
    points = f"{deed.points:+}" if deed.points else ""
    if not wide:
        canvas.text(points, cell, FIGURE.sized(16))
        return
    if points:
        star, cell = cell.cut_right(16)
        figure, cell = cell.cut_right(canvas.text_width(points, FIGURE.sized(16)) + 2)
        canvas.picture("ui/icons/star", star)
        canvas.text(points, figure, FIGURE.sized(16), align=RIGHT)
    if deed.dropped:
        pill, cell = cell.cut_right(30)
        draw_pill(canvas, pill.centre, cost_parts(courier, 1), RISKY, 0.7)
    if cell.w >= canvas.text_width(_verb(deed), SMALL):
        canvas.text(_verb(deed), cell, SMALL, colour="soft_ink")


def _verb(deed: Deed) -> str:
    if deed.rested:
        return tr_as("what a courier did", "rested")
    return tr_as("what a courier did", "delivered") if deed.delivered else tr_as("what a courier did", "rode")
