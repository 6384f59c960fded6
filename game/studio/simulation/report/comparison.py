"""The report on two packs: what changed, and what that did to the games."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from xml.etree.ElementTree import Element

from game.assets.pack import PICTURE_SUFFIXES, Pack
from game.language import tr
from game.studio.pack_changes import Change
from game.studio.simulation import comparison_text as words
from game.studio.simulation.comparison import Comparison, Difference, Group
from game.studio.simulation.report.artwork import Artwork
from game.studio.simulation.report.charts import ROW, round_ticks, whisker
from game.studio.simulation.report.elements import drawing, section, tag
from game.studio.simulation.report.page import again_note, document, write_page
from game.studio.simulation.summary import summarise
from game.studio.simulation.text import headline

WIDTH = 1110
BARS_LEFT, BARS_WIDTH = 170.0, 250
ZERO, HALF_WIDTH = 630, 120
"""Of the axis of differences."""
FIGURES_RIGHT, VERDICT_WIDTH = 830, 146
THUMBNAIL = 64
MOST_LISTED = 24
"""Of each kind of change."""


def write_comparison(pack: Pack, comparison: Comparison, path: Path) -> None:
    """`pack` is the later one, and lends its colours."""
    summary, title = summarise(comparison.after), comparison.after.box.game.title()
    with closing(Artwork(pack)) as art:
        header = tag(
            "header",
            tag(
                "div",
                tag("h1", tr("{game}: before and after", game=title)),
                tag("p", f"{words.packs_sentence(comparison)} {headline(summary)}."),
                tag("h2", words.conclusion(comparison)),
                tag("ul", *(tag("li", each) for each in words.findings(comparison))),
            ),
        )
        footer = tag(
            "footer",
            tag(
                "p",
                tr(
                    "Whiskers and brackets are 95% intervals of the difference, paired by seed. “More than "
                    "chance” also allows for how many figures are on this page. A hint is a difference whose "
                    "interval leaves out zero; about one unchanged figure in twenty does that by luck."
                ),
            ),
            again_note(summary, " --pack AFTER --against BEFORE"),
        )
        charts = (_chart(art, comparison, id) for id in comparison.groups)
        main = tag("main", header, _changes(art, comparison.changes), *charts, footer)
        write_page(document(art, tr("{game}: before and after", game=title), main), path)


def _changes(art: Artwork, changes: Sequence[Change]) -> Element:
    parts = []
    for kind, title in words.KINDS.items():
        if alike := [change for change in changes if change.kind == kind]:
            items = [_change(art, change) for change in alike[:MOST_LISTED]]
            if more := len(alike[MOST_LISTED:]):
                items.append(tag("div", tr("And {count:,} more.", count=more)))
            parts += [tag("h3", title()), tag("div", *items, class_="changes")]
    return section(tr("What changed"), "" if changes else words.no_changes(), *parts, wide=True)


def _change(art: Artwork, change: Change) -> Element:
    if change.kind != "pictures" or (change.before or change.after).suffix.lower() not in PICTURE_SUFFIXES:
        return tag("div", tag("small", change.name), tag("b", words.change_words(change, "→")))
    places = (change.before, THUMBNAIL / 2), (change.after, 1.5 * THUMBNAIL + 30)
    pictures = [art.picture(path, x, THUMBNAIL / 2, THUMBNAIL) for path, x in places if path]
    arrow = tag("text", "→", x=THUMBNAIL + 15, y=THUMBNAIL / 2, text_anchor="middle")
    return tag(
        "div",
        tag("small", change.name),
        drawing(2 * THUMBNAIL + 30, THUMBNAIL, change.name, *pictures, arrow),
    )


def _chart(art: Artwork, comparison: Comparison, id: str) -> Element:
    """Before and after share an axis, and so do all the charts of wins."""
    group, colours = comparison.groups[id], art.theme.colours
    rows = [each for each in comparison.differences if each.group == id]
    kin = [each for each in comparison.differences if comparison.groups[each.group].shares]
    kin = kin if group.shares else rows
    levels = round_ticks(max(max(each.before or 0, each.after or 0) for each in kin))
    reach = round_ticks(max((max(-c.low, c.high) for each in kin if (c := each.change)), default=0))[-1]
    bars, changes, bottom = BARS_WIDTH / levels[-1], HALF_WIDTH / reach, ROW * (len(rows) + 0.7)
    shapes = [tag("text", tr("Difference"), x=ZERO, y=8, class_="small", text_anchor="middle")]
    for x, colour, name in (
        (BARS_LEFT, colours.sand, tr("Before")),
        (BARS_LEFT + 110, colours.gold, tr("After")),
    ):
        shapes.append(tag("rect", x=x, y=2, width=18, height=12, rx=3, fill=colour, class_="outlined"))
        shapes.append(tag("text", name, x=x + 24, y=8, class_="small"))
    ticks = [(BARS_LEFT + level * bars, level, "") for level in levels]
    ticks += [(ZERO + half * HALF_WIDTH / 2, half * reach / 2, "+" if half else "") for half in range(-2, 3)]
    for x, value, sign in ticks:
        label = f"{100 * value:{sign}g}%" if group.shares else f"{value:{sign}g}"
        shapes.append(tag("line", x1=x, x2=x, y1=22, y2=bottom, class_="fair" if x == ZERO else "grid"))
        shapes.append(tag("text", label, x=x, y=bottom + 12, class_="small", text_anchor="middle"))
    for row, each in enumerate(rows):
        parts = _row(art, each, group, bars, changes)
        shapes.append(tag("g", *parts, transform=f"translate(0 {ROW * (row + 1.2):g})"))
    chart = tag("div", drawing(WIDTH, bottom + 24, group.title, *shapes), class_="long")
    return section(group.title, "", chart, wide=True)


def _row(art: Artwork, row: Difference, group: Group, bars: float, changes: float) -> Iterator[Element]:
    colours = art.theme.colours
    before, after, change, interval = words.figures(row, group.shares)
    longer = max(row.before or 0, row.after or 0, 0)
    yield tag("title", row.label)
    yield tag("text", row.label if len(row.label) <= 22 else f"{row.label[:21]}…")
    for y, value, figure, fill in (
        (-14, row.before, before, colours.sand),
        (0, row.after, after, colours.gold),
    ):
        width = max(value or 0, 0) * bars
        if width:
            yield tag("rect", x=BARS_LEFT, y=y, width=width, height=14, rx=3, fill=fill, class_="outlined")
        yield tag("text", figure, x=BARS_LEFT + longer * bars + 8, y=y + 7, class_="small")
    fill = {"clear": colours.gold, "perhaps": colours.sand}.get(row.verdict, "")
    if row.change:
        yield from whisker(ZERO + row.change.low * changes, ZERO + row.change.high * changes, 0)
        yield tag(
            "circle", cx=ZERO + row.change.mean * changes, r=6, fill=fill or colours.paper, class_="outlined"
        )
    yield tag("text", change, x=FIGURES_RIGHT, class_="figure", text_anchor="end")
    yield tag("text", interval, x=FIGURES_RIGHT + 6, class_="small")
    if fill:
        yield tag("rect", x=WIDTH - VERDICT_WIDTH, y=-13, width=VERDICT_WIDTH, height=26, rx=13, fill=fill)
    verdict = words.VERDICTS[row.verdict]()
    yield tag(
        "text", verdict, x=WIDTH - VERDICT_WIDTH / 2, class_="" if fill else "small", text_anchor="middle"
    )
