"""What the report says, section by section."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game import __version__
from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.bunny.words.names import CARD_NAMES
from game.games.hoppers.studio.heat_map import heat_maps
from game.games.hoppers.words import MODE_NAMES, ability_name
from game.language import tr
from game.pieces.characters import character_art, portrait
from game.rules.bunny.cards import FIELD_POINTS, FIELD_PRICE
from game.rules.hoppers.abilities.catalog import BY_MODE
from game.studio.new_game import BunnyBox, HoppersBox
from game.studio.simulation.outcome import FIELD
from game.studio.simulation.report.artwork import Artwork
from game.studio.simulation.report.charts import Bar, bar_chart, histogram
from game.studio.simulation.report.elements import drawing, tag
from game.studio.simulation.run import Results
from game.studio.simulation.summary import Summary, summarise
from game.studio.simulation.text import bot_labels, length_sentence
from game.words import report as words
from game.words import simulation as headings
from game.words.games import character_name
from game.words.titles import GAME_NAMES

MASCOT = 110


def write_report(pack: Pack, results: Results, path: Path) -> None:
    """`pack` is the one that the games were played with."""
    page = report_html(pack, results)
    try:
        path.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise BadInputError(
            tr("{path}: the report could not be written ({reason}).", path=path, reason=error.strerror)
        ) from error


def report_html(pack: Pack, results: Results) -> str:
    art, summary, box = Artwork(pack), summarise(results), results.box
    main = tag(
        "main",
        _header(art, pack, summary),
        _characters(art, summary),
        _length(art, summary),
        *_bots_and_seats(art, summary),
        _score_sources(art, summary),
        _cards(art, box, summary) if isinstance(box, BunnyBox) else _boards(art, box, summary),
        _footer(pack, summary),
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", tr("{game}: simulation report", game=GAME_NAMES[summary.game])),
        art.style(),
    )
    page = tag("html", head, tag("body", art.definitions(), main), lang="en")
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n"


def _header(art: Artwork, pack: Pack, summary: Summary) -> Element:
    step = MASCOT * 0.9
    mascots = [
        art.picture(character_art(character, "cheer"), MASCOT / 2 + index * step, MASCOT / 2, MASCOT)
        for index, character in enumerate(summary.by_character)
    ]
    about = (
        tr("Games between bots, with the pack “{pack}”.", pack=pack.own.root.resolve().name)
        if pack.own
        else tr("Games between bots, with the default maps and house numbers.")
    )
    figures = {
        tr("Games"): f"{summary.games:,}",
        tr("Players"): str(len(summary.seats)),
        tr("Mode"): MODE_NAMES[summary.mode],
        words.AVERAGE_LENGTH[summary.length.unit]: f"{summary.length.average.mean:.1f}",
        tr("Actions"): f"{summary.actions:,}",
        tr("Seconds to run"): f"{summary.seconds:,.1f}",
    }
    return tag(
        "header",
        tag("div", tag("h1", GAME_NAMES[summary.game]), tag("p", about)),
        drawing(MASCOT + step * (len(mascots) - 1), MASCOT, GAME_NAMES[summary.game], *mascots),
        tag("dl", *(tag("div", tag("dt", name), tag("dd", figure)) for name, figure in figures.items())),
    )


def _section(title: str, note: str, *content: Element, wide: bool = False) -> Element:
    return tag("section", tag("h2", title), tag("p", note), *content, class_="wide" if wide else "half")


def _wins(art: Artwork, summary: Summary, title: str, bars: list[Bar]) -> Element:
    fair = 1 / len(summary.seats)
    clear = [bar.label for bar in bars if not bar.value.low <= fair <= bar.value.high]
    note = (words.UNEVEN if clear else words.EVEN).format(fair=fair, names=", ".join(clear))
    return _section(title, note, bar_chart(art, title, bars, fair))


def _characters(art: Artwork, summary: Summary) -> Element:
    abilities = {courier: ability_name(each.id) for courier, each in BY_MODE.get(summary.mode, {}).items()}
    bars = [
        Bar(character_name(who), share, art.theme.colour(who), portrait(who), abilities.get(who, ""))
        for who, share in summary.by_character.items()
    ]
    return _wins(art, summary, headings.BY_CHARACTER[summary.game], bars)


def _length(art: Artwork, summary: Summary) -> Element:
    chart = histogram(summary.length, tr("Game length"), art.theme.colours.gold)
    section = _section(tr("Game length"), length_sentence(summary.length), chart)
    if summary.capped:
        section.append(
            tag(
                "p",
                tr(
                    "Games stopped with no winner at the cap of {cap} rounds: {capped:,}.",
                    cap=summary.round_cap,
                    capped=summary.capped,
                ),
            )
        )
    return section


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
    scored = [source for source, points in summary.score_sources.items() if points.mean]
    sides = {
        tr("Every seat"): (summary.score_sources, art.theme.colours.grass),
        tr("Winners"): (summary.winner_score_sources, art.theme.colours.gold),
    }
    reach = max(points.high for sources, _ in sides.values() for points in sources.values())
    charts = [
        _titled(art, title, [Bar(words.SOURCES[each], sources[each], colour) for each in scored], reach=reach)
        for title, (sources, colour) in sides.items()
        if sources and scored
    ]
    return _section(
        tr("Where the points come from"),
        tr("Average points at the end of a game."),
        tag("div", *charts, class_="pair"),
        wide=True,
    )


def _boards(art: Artwork, box: HoppersBox, summary: Summary) -> Element:
    maps = heat_maps(art, summary.deliveries, box.neighborhoods)
    return _section(
        tr("Deliveries on the boards"),
        tr("Average deliveries to each space, in the games that used its board."),
        *maps,
        wide=True,
    )


def _cards(art: Artwork, box: BunnyBox, summary: Summary) -> Element:
    shop = [
        (str(card), CARD_NAMES[card](), f"bunny/cards/{card}", numbers.price, numbers.points)
        for card, numbers in box.cards.items()
    ]
    shop.append((FIELD, tr("Field"), "bunny/farm/field", FIELD_PRICE, FIELD_POINTS))
    bought, won = [], []
    for card, name, picture, price, points in shop:
        sales, colours = summary.purchases[card], art.theme.colours
        bought.append(
            Bar(
                name,
                sales.per_game,
                colours.grass,
                picture,
                tr("price {price}, worth {points}", price=price, points=points),
            )
        )
        won.append(
            Bar(name, sales.buyers, colours.gold, picture, tr("buyers: {count:,}", count=sales.buyers.games))
        )
    charts = (
        _titled(art, tr("Bought in a game"), bought),
        _titled(art, tr("How often a buyer wins"), won, 1 / len(summary.seats)),
    )
    return _section(
        tr("The shop"),
        tr(
            "A seat that is ahead can afford more, so buyers of a costly card win often whatever "
            "the card does. Compare cards of a like price. A family's free building is not a "
            "purchase."
        ),
        tag("div", *charts, class_="pair"),
        wide=True,
    )


def _titled(
    art: Artwork, title: str, bars: list[Bar], fair: float | None = None, reach: float = 0
) -> Element:
    return tag("div", tag("h3", title), bar_chart(art, title, bars, fair, reach))


def _footer(pack: Pack, summary: Summary) -> Element:
    command = (
        f"harvest-table simulate {summary.game} --seats {','.join(summary.seats)} --games {summary.games} "
        f"--mode {summary.mode} --seed {summary.seed}{' --pack DIR' if pack.own else ''}"
    )
    return tag(
        "footer",
        tag(
            "p",
            tr(
                "Whiskers, ranges and ± are 95% intervals: Wilson's for wins, and normal ones for "
                "averages, which need some 30 games to be trusted. Bots move one seat on each game, "
                "and couriers and families are dealt evenly. Of twenty fair things, about one will "
                "look uneven by luck."
            ),
        ),
        tag(
            "p",
            tr("To play the same games again with Harvest Table {version}:", version=__version__),
            tag("code", command),
        ),
    )
