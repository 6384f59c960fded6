"""What the report says, section by section."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game import __version__
from game.assets.pack import Pack
from game.errors import BadInputError
from game.language import current_language, number_text, tr
from game.match.games import GAMES
from game.studio.game_box import GameBox
from game.studio.simulation.report.artwork import Artwork
from game.studio.simulation.report.charts import Bar, bar_chart, histogram, titled_chart
from game.studio.simulation.report.elements import drawing, section, tag
from game.studio.simulation.report.extras import ReportExtras
from game.studio.simulation.run import Results
from game.studio.simulation.summary import Summary, summarise
from game.studio.simulation.text import AVERAGE_LENGTH, bot_labels, capped_sentence, length_sentence
from game.studio.tools import tools_of

MASCOT = 110


def write_report(pack: Pack, results: Results, path: Path) -> None:
    """`pack` is the one that the games were played with."""
    write_page(report_html(pack, results), path)


def write_page(page: str, path: Path) -> None:
    try:
        path.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise BadInputError(
            tr("{path}: the report could not be written ({reason}).", path=path, reason=error.strerror)
        ) from error


def report_html(pack: Pack, results: Results) -> str:
    with closing(Artwork(pack)) as art:
        main = _main(art, pack, summarise(results), results.box)
        return document(art, tr("{game}: simulation report", game=results.box.game.title()), main)


def _main(art: Artwork, pack: Pack, summary: Summary, box: GameBox) -> Element:
    extras = tools_of(summary.game).report() or ReportExtras()
    return tag(
        "main",
        _header(art, pack, summary),
        _characters(art, summary, extras.character_remarks(box, summary.mode)),
        _length(art, summary),
        *_bots_and_seats(art, summary),
        _score_sources(art, summary),
        *extras.sections(art, box, summary),
        _footer(pack, summary),
    )


def document(art: Artwork, title: str, main: Element) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        art.style(),
    )
    page = tag("html", head, tag("body", art.definitions(), main), lang=current_language().code)
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n"


def _header(art: Artwork, pack: Pack, summary: Summary) -> Element:
    game, step = GAMES[summary.game], MASCOT * 0.9
    mascots = [
        art.picture(game.character_art(character, "cheer"), MASCOT / 2 + index * step, MASCOT / 2, MASCOT)
        for index, character in enumerate(summary.by_character)
    ]
    about = (
        tr("Games between bots, with the pack “{pack}”.", pack=pack.own.root.resolve().name)
        if pack.own
        else tr("Games between bots, with the default maps and house numbers.")
    )
    figures = {
        tr("Games"): number_text(summary.games, ","),
        tr("Players"): str(len(summary.seats)),
        tr("Mode"): game.mode_name(summary.mode),
        AVERAGE_LENGTH[summary.length.unit](): number_text(summary.length.average.mean, ".1f"),
        tr("Actions"): number_text(summary.actions, ","),
        tr("Seconds to run"): number_text(summary.seconds, ",.1f"),
    }
    return tag(
        "header",
        tag("div", tag("h1", game.title()), tag("p", about)),
        drawing(MASCOT + step * (len(mascots) - 1), MASCOT, game.title(), *mascots),
        tag("dl", *(tag("div", tag("dt", name), tag("dd", figure)) for name, figure in figures.items())),
    )


def _wins(art: Artwork, summary: Summary, title: str, bars: list[Bar]) -> Element:
    fair = 1 / len(summary.seats)
    clear = [bar.label for bar in bars if not bar.value.low <= fair <= bar.value.high]
    note = (
        tr(
            "The dashed line is an even share, {fair:.0%}. Clearly above or below it: {names}.",
            fair=fair,
            names=", ".join(clear),
        )
        if clear
        else tr("The dashed line is an even share, {fair:.0%}. Every interval includes it.", fair=fair)
    )
    return section(title, note, bar_chart(art, title, bars, fair))


def _characters(art: Artwork, summary: Summary, remarks: dict[str, str]) -> Element:
    game = GAMES[summary.game]
    bars = [
        Bar(
            game.character_name(who), share, art.colour_of(who), game.character_art(who), remarks.get(who, "")
        )
        for who, share in summary.by_character.items()
    ]
    return _wins(art, summary, tools_of(game.id).tally.wins_title(), bars)


def _length(art: Artwork, summary: Summary) -> Element:
    chart = histogram(summary.length, tr("Game length"), art.theme.colours.gold)
    capped = [tag("p", capped_sentence(summary))] if summary.capped else []
    return section(tr("Game length"), length_sentence(summary.length), chart, *capped)


def _bots_and_seats(art: Artwork, summary: Summary) -> Iterator[Element]:
    colour = art.theme.colours.grass
    bots = zip(bot_labels(summary.seats), summary.by_bot, summary.slowest_turn_by_bot, strict=True)
    bars = [
        Bar(bot, share, colour, remark=tr("slowest turn {seconds:.2f} s", seconds=slowest))
        for bot, share, slowest in bots
    ]
    yield _wins(art, summary, tr("Wins by bot"), bars)
    bars = [
        Bar(tr("Seat {seat}", seat=seat), share, colour, remark="" if seat else tr("starts"))
        for seat, share in enumerate(summary.by_seat)
    ]
    yield _wins(art, summary, tr("Wins by seat"), bars)


def _score_sources(art: Artwork, summary: Summary) -> Element:
    names = tools_of(summary.game).tally.source_names
    scored = [source for source, points in summary.score_sources.items() if points.mean]
    sides = {
        tr("Every seat"): (summary.score_sources, art.theme.colours.grass),
        tr("Winners"): (summary.winner_score_sources, art.theme.colours.gold),
    }
    reach = max(points.high for sources, _ in sides.values() for points in sources.values())
    charts = [
        titled_chart(art, title, [Bar(names[each](), sources[each], colour) for each in scored], reach=reach)
        for title, (sources, colour) in sides.items()
        if sources and scored
    ]
    return section(
        tr("Where the points come from"),
        tr("Average points at the end of a game."),
        tag("div", *charts, class_="pair"),
        wide=True,
    )


def again_note(summary: Summary, packs: str) -> Element:
    command = (
        f"harvest-table simulate {summary.game} --seats {','.join(summary.seats)} --games {summary.games} "
        f"--mode {summary.mode} --seed {summary.seed}"
    )
    command += "".join(f" --{name} {value}" for name, value in summary.options.items())
    return tag(
        "p",
        tr("To play the same games again with Harvest Table {version}:", version=__version__),
        tag("code", command + packs),
    )


def _footer(pack: Pack, summary: Summary) -> Element:
    return tag(
        "footer",
        tag(
            "p",
            tr(
                "Whiskers, ranges and ± are 95% intervals: Wilson's for wins, and normal ones for "
                "averages, which need some 30 games to be trusted. Bots move one seat on each game, "
                "and characters are dealt evenly. Of twenty fair things, about one will "
                "look uneven by luck."
            ),
        ),
        again_note(summary, " --pack DIR" if pack.own else ""),
    )
