"""Bar charts with 95% intervals, and a histogram."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, floor, log10
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.language import Message, number_text, tr
from game.studio.simulation.intervals import Mean, Share
from game.studio.simulation.report.artwork import Artwork
from game.studio.simulation.report.elements import drawing, tag
from game.studio.simulation.summary import Length

WIDTH = 520
ROW = 38
ICON = 34
LETTER = 7.6
"""About how wide a letter of a label is."""
FIGURES = 136
"""The width of the column of numbers."""
AXIS = 24
MOST_COLUMNS = 40
LENGTH_AXIS = {
    "turns": Message("Games by their number of turns"),
    "rounds": Message("Games by their number of rounds"),
}


class Bar(Struct, frozen=True):
    label: str
    value: Share | Mean
    colour: str
    picture: str = ""
    remark: str = ""


def bar_chart(
    art: Artwork, title: str, bars: Sequence[Bar], fair: float | None = None, reach: float = 0
) -> Element:
    """`fair` is the share to compare with. The axis goes at least to `reach`."""
    indent = ICON + 8 if any(bar.picture for bar in bars) else 0
    left = indent + 14 + LETTER * max(max(len(bar.label), 0.9 * len(bar.remark)) for bar in bars)
    ticks = round_ticks(max(reach, fair or 0, *(bar.value.high for bar in bars if _has_games(bar))))
    scale = (WIDTH - FIGURES - left) / ticks[-1]
    bottom = ROW * len(bars) + 4
    shapes = []
    for tick in ticks:
        x, label = left + tick * scale, f"{tick:g}" if fair is None else number_text(tick, ".0%")
        shapes.append(tag("line", x1=x, x2=x, y1=0, y2=bottom, class_="grid"))
        shapes.append(tag("text", label, x=x, y=bottom + 12, class_="small", text_anchor="middle"))
    if fair:
        x = left + fair * scale
        shapes.append(tag("line", x1=x, x2=x, y1=0, y2=bottom, class_="fair"))
    for row, bar in enumerate(bars):
        parts = [*_label(art, bar, indent), *_measure(bar, left, scale)]
        shapes.append(tag("g", *parts, transform=f"translate(0 {ROW * (row + 0.5) + 2:g})"))
    return drawing(WIDTH, bottom + AXIS, title, *shapes)


def titled_chart(
    art: Artwork, title: str, bars: list[Bar], fair: float | None = None, reach: float = 0
) -> Element:
    return tag("div", tag("h3", title), bar_chart(art, title, bars, fair, reach))


def _has_games(bar: Bar) -> bool:
    return not isinstance(bar.value, Share) or bar.value.games > 0


def _label(art: Artwork, bar: Bar, indent: float) -> Iterator[Element]:
    if bar.picture:
        yield art.picture(bar.picture, ICON / 2, 0, ICON)
    yield tag("text", bar.label, x=indent, y=-8 if bar.remark else 0)
    if bar.remark:
        yield tag("text", bar.remark, x=indent, y=8, class_="small")


def _measure(bar: Bar, left: float, scale: float) -> Iterator[Element]:
    value = bar.value
    if not _has_games(bar):
        yield tag("text", tr("no games"), x=WIDTH, class_="small", text_anchor="end")
        return
    if isinstance(value, Share):
        amount, figure = value.rate, number_text(value.rate, ".1%")
        interval = tr("{low:.0%}–{high:.0%}", low=value.low, high=value.high)
        yield tag(
            "title",
            tr("{label}: won {wins:,} of {games:,}", label=bar.label, wins=value.wins, games=value.games),
        )
    else:
        amount, figure = value.mean, number_text(value.mean, ".2f")
        interval = tr("±{margin:.2f}", margin=value.high - value.mean)
    low = max(value.low, 0)
    if amount > 0:
        yield tag(
            "rect", x=left, y=-11, width=amount * scale, height=22, rx=4, fill=bar.colour, class_="outlined"
        )
    yield from whisker(left + low * scale, left + max(value.high, 0) * scale, 0)
    yield tag("text", figure, x=WIDTH - 74, class_="figure", text_anchor="end")
    yield tag("text", interval, x=WIDTH, class_="small", text_anchor="end")


def whisker(start: float, end: float, y: float) -> Iterator[Element]:
    path = f"M{start:.1f} {y - 5}v10m0-5H{end:.1f}m0-5v10"
    return (tag("path", d=path, class_=layer) for layer in ("halo", "whisker"))


def histogram(length: Length, title: str, colour: str) -> Element:
    """Games by length, under a whisker for the interval of the mean."""
    left, top, bottom = 44, 34, 214
    least, most = min(length.games_by_length), max(length.games_by_length)
    width = ceil((most - least + 1) / MOST_COLUMNS)
    columns: Counter[int] = Counter()
    for value, games in length.games_by_length.items():
        columns[value - (value - least) % width] += games
    first, last = least - width, max(columns) + 2 * width
    across = (WIDTH - left) / (last - first)

    def x_of(value: float) -> float:
        return left + (value + 0.5 - first) * across

    ticks = round_ticks(max(*columns.values(), 4))
    up = (bottom - top) / ticks[-1]
    shapes = []
    for tick in ticks:
        y = bottom - tick * up
        shapes.append(tag("line", x1=left, x2=WIDTH, y1=y, y2=y, class_="grid"))
        shapes.append(
            tag("text", number_text(tick, ",.0f"), x=left - 8, y=y, class_="small", text_anchor="end")
        )
    for start, games in columns.items():
        box = {
            "x": x_of(start - 0.5),
            "y": bottom - games * up,
            "width": width * across,
            "height": games * up,
        }
        tip = tag("title", tr("Games: {games:,}. Length from: {length}.", games=games, length=start))
        shapes.append(tag("rect", tip, **box, rx=2, fill=colour, class_="outlined"))
    step = max(1, round(round_ticks((last - first) / 2)[1]))
    for value in range(ceil(first / step) * step, last, step):
        shapes.append(
            tag("text", str(value), x=x_of(value), y=bottom + 14, class_="small", text_anchor="middle")
        )
    mean = length.average
    shapes.append(tag("line", x1=x_of(mean.mean), x2=x_of(mean.mean), y1=top - 10, y2=bottom, class_="fair"))
    shapes += whisker(x_of(max(mean.low, first)), x_of(min(mean.high, last - 1)), top - 10)
    label = tr("mean {mean:.1f}", mean=mean.mean)
    shapes.append(tag("text", label, x=x_of(mean.mean), y=top - 26, class_="small", text_anchor="middle"))
    caption = LENGTH_AXIS[length.unit]()
    shapes.append(
        tag("text", caption, x=(left + WIDTH) / 2, y=bottom + 34, class_="small", text_anchor="middle")
    )
    return drawing(WIDTH, bottom + 44, title, *shapes)


def round_ticks(reach: float) -> list[float]:
    """From 0 to `reach` or just beyond, in at most five round steps."""
    reach = reach if reach > 0 else 1
    power = 10.0 ** floor(log10(reach / 5))
    step = next(power * factor for factor in (1, 2, 5, 10) if reach <= 5 * power * factor)
    return [round(step * index, 9) for index in range(ceil(round(reach / step, 9)) + 1)]
