"""Hanging the gallery's exhibits, each at its own size, under a heading for each folder."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeAlias

from game.scenes.studio.exhibit import CAPTION, Exhibit
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import SMALL

GAP, PADDING, HEADING = 6, 18, 26
MOST_STRETCH = 20
TALL = 110

Places: TypeAlias = list[tuple[Exhibit | str, Box]]


def hang(canvas: Canvas, exhibits: Iterable[Exhibit], width: float) -> Places:
    """Tall pictures come last, or a single one beside the rest, so that they spoil no line of small ones."""
    places: Places = []
    for folder, group in groupby(exhibits, lambda exhibit: exhibit.asset.folder):
        ordered = sorted(group, key=lambda exhibit: exhibit.size[1] > TALL)
        small = [exhibit for exhibit in ordered if exhibit.size[1] <= TALL]
        heading = Box(2, bottom_of(places), width, HEADING * canvas.text_scale)
        places.append((f"{folder}/", heading))
        room = Box(0, heading.bottom, width, 0)
        if small and len(ordered) == len(small) + 1:
            w, h = _size(canvas, ordered[-1])
            beside, room = room.cut_right(w, GAP)
            places += _in_lines(canvas, small, room)
            places.append((ordered[-1], beside._replace(h=max(h, bottom_of(places) - GAP - room.y))))
        else:
            places += _in_lines(canvas, ordered, room)
    return places


def bottom_of(places: Places) -> float:
    return max((place.bottom + GAP for _, place in places), default=0)


def _in_lines(canvas: Canvas, exhibits: Sequence[Exhibit], room: Box) -> Places:
    """Like justified type."""
    sizes = {exhibit: _size(canvas, exhibit) for exhibit in exhibits}
    widths = {exhibit: min(room.w, w) + GAP for exhibit, (w, _) in sizes.items()}
    lines: list[list[Exhibit]] = [[]]
    for exhibit in exhibits:
        if lines[-1] and sum(widths[each] for each in lines[-1]) + widths[exhibit] > room.w + GAP:
            lines.append([])
        lines[-1].append(exhibit)
    places: Places = []
    y = room.y
    for line in lines:
        x, h = room.x, max(sizes[each][1] for each in line)
        spare = (room.w + GAP - sum(widths[each] for each in line)) / len(line)
        spare = min(spare, MOST_STRETCH) if line is lines[-1] else spare
        for exhibit in line:
            places.append((exhibit, Box(x, y, widths[exhibit] + spare - GAP, h)))
            x += widths[exhibit] + spare
        y += h + GAP
    return places


def _size(canvas: Canvas, exhibit: Exhibit) -> tuple[float, float]:
    w, h = exhibit.size
    return (
        max(w, canvas.text_width(exhibit.caption, SMALL)) + PADDING,
        max(h, 32) + PADDING + CAPTION * canvas.text_scale,
    )
