"""The pages of figures: who has won what against whom, and personal bests."""

from collections.abc import Iterator
from functools import partial

from game.album.advice import level_advice
from game.album.album import COMPUTER, GUESTS, Bests, Duel
from game.album.honours import honours_of
from game.album.people import Profile
from game.language import tr, tr_count
from game.match.games import GAMES
from game.scenes.album.page import Page
from game.scenes.people import draw_face
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import BODY, HEADING, LABEL, NAME
from game.ui.widgets import Drawing, Image, Label, Panel, Paragraph, Role, Target, Widget


def family_wins(page: Page, box: Box) -> Iterator[Widget]:
    def row(profile: Profile, line: Box) -> Iterator[Widget]:
        standing = page.album.standing(page.game, profile.id)
        face, rest = line.inset(12, 6).cut_left(line.h - 12, 14)
        counts, rest = rest.cut_right(210 * (1 + page.scale) / 2, 14)
        name, rest = rest.cut_left(170 * (1 + page.scale) / 2, 10)
        words, cups = rest.cut_top(rest.h * 0.46)
        badges, stars = counts.centred(counts.w, 40).columns(2, 6)
        yield Panel(line, "ui/inset")
        yield Drawing(partial(draw_face, box=face, profile=profile))
        yield Label(name, profile.name, NAME.sized(22))
        yield Label(words, said := _won_of(standing.wins, standing.games), LABEL)
        yield Drawing(partial(_draw_cups, cups, standing.wins))
        yield from _count(badges, "ceremony/rosette", str(len(standing.badges)))
        yield from _count(stars, "ui/icons/star", str(page.stars(profile)))
        spoken = tr("{name}: {result}", name=profile.name, result=said)
        yield Target(("wins", profile.id), line, partial(page.show, profile), name=spoken, sound="page")

    ranked = sorted(page.people.everybody, key=lambda each: -page.album.standing(page.game, each.id).wins)
    if ranked:
        yield from page.scroller.rows(box, ranked, 64 + 24 * page.scale, row)
    else:
        text = tr("Type your name when you set up a game.\nYour wins and badges are then kept here.")
        yield from page.blank(box, tr("A page for everybody"), text)


def own_wins(page: Page, profile: Profile, box: Box) -> Iterator[Widget]:
    def row(pair: tuple[str, Duel], line: Box) -> Iterator[Widget]:
        id, duel = pair
        picture, name = _rival(page, id)
        mine, rest = line.inset(12, 6).cut_left(line.h - 12, 10)
        theirs, rest = rest.cut_right(line.h - 12, 10)
        won, rest = rest.cut_left(70, 6)
        lost, rest = rest.cut_right(70, 6)
        words, bar = rest.cut_top(rest.h * 0.6)
        said = tr_count("{count} game with {name}", "{count} games with {name}", duel.games, name=name)
        yield Panel(line, "ui/inset")
        yield Image(mine, profile.picture)
        yield Image(theirs, picture)
        yield Label(won, str(duel.won), HEADING.sized(32), CENTRE)
        yield Label(lost, str(duel.lost), HEADING.sized(32), CENTRE)
        yield Label(words, said, LABEL, CENTRE)
        yield Drawing(partial(_draw_tug, bar.centred(bar.w, 14), duel))
        spoken = tr("{games}: won {won}, lost {lost}", games=said, won=duel.won, lost=duel.lost)
        yield Target(("duel", id), line, name=spoken, role=Role.TEXT)

    standing = page.album.standing(page.game, profile.id)
    figures, box = box.cut_top(44, 6)
    wins, stars = figures.columns(2, 10)
    count = page.stars(profile)
    yield from _count(wins, "ceremony/trophy", _won_of(standing.wins, standing.games))
    yield from _count(
        stars, "ui/icons/star", tr_count("{count} star on the tour", "{count} stars on the tour", count)
    )
    if standing.level is not None:
        advice, box = box.cut_bottom(44, 6)
        yield from _count(advice, "ui/icons/hint", level_advice(profile.name, standing.level))
    if duels := sorted(standing.duels.items(), key=lambda pair: -pair[1].games):
        yield from page.scroller.rows(box, duels, 56 + 24 * page.scale, row)
    else:
        yield from _nothing_yet(page, box)


def own_bests(page: Page, profile: Profile, box: Box) -> Iterator[Widget]:
    def row(bests: Bests, line: Box) -> Iterator[Widget]:
        heading, figures = line.inset(14, 8).cut_top(26 * page.scale, 2)
        games, heading = heading.cut_right(120 * page.scale, 6)
        kinds = honours_of(page.game).bests
        said = [terms := _terms(page.game, bests)]
        yield Panel(line, "ui/inset")
        yield Label(heading, terms, BODY, colour="soft_ink")
        yield Label(games, tr_count("{count} game", "{count} games", bests.games), BODY, RIGHT, "soft_ink")
        for best, cell in zip(kinds, figures.columns(len(kinds), 8), strict=True):
            if value := bests.values.get(best.id):
                said.append(best.words(value))
                yield from _count(cell, best.picture, said[-1])
        yield Target(("bests", bests.terms), line, name="\n".join(said), role=Role.TEXT)

    if tables := sorted(page.album.standing(page.game, profile.id).bests, key=lambda each: -each.games):
        yield from page.scroller.rows(box, tables, 32 + 70 * page.scale, row)
    else:
        yield from _nothing_yet(page, box)


def _nothing_yet(page: Page, box: Box) -> Iterator[Widget]:
    text = tr("Finish a game of {game} under this name to fill it.", game=GAMES[page.game].title())
    return page.blank(box, tr("This page is still blank"), text)


def _won_of(wins: int, games: int) -> str:
    if not games:
        return tr("No games yet")
    return tr_count("Won {wins} of {count} game", "Won {wins} of {count} games", games, wins=wins)


def _terms(id: str, bests: Bests) -> str:
    game, terms = GAMES[id], bests.terms
    parts = [tr_count("{count} player", "{count} players", terms.players)]
    if len(game.modes) > 1:
        parts.append(game.mode_name(terms.mode))
    if survey := game.family.survey:
        parts.append(game.family.words(survey.length_option, terms.length))
    if terms.head_start:
        parts.append(tr("A head start of {amount}", amount=game.family.amount_words(terms.head_start)))
    return " · ".join(parts)


def _rival(page: Page, id: str) -> tuple[str, str]:
    if profile := page.people.get(id):
        return profile.picture, profile.name
    nobody = {COMPUTER: ("ui/icons/computer", tr("the computer")), GUESTS: ("ui/icons/house", tr("guests"))}
    return nobody.get(id, nobody[GUESTS])


def _count(box: Box, picture: str, words: str) -> Iterator[Widget]:
    icon, text = box.cut_left(38, 6)
    yield Image(icon.centred(38), picture)
    yield Paragraph(text, words, LABEL.sized(20), valign=CENTRE)


def _draw_cups(box: Box, wins: int, canvas: Canvas) -> None:
    """One for each win, for those who cannot read yet. They crowd together until the shelf is full."""
    shown = min(wins, int(box.w / 12))
    step = min(box.h * 0.9, (box.w - box.h) / max(1, shown - 1))
    for number in range(shown):
        canvas.picture("ceremony/trophy", Box(box.x + number * step, box.y, box.h, box.h))


def _draw_tug(box: Box, duel: Duel, canvas: Canvas) -> None:
    """The gap in the middle is the games that somebody else won."""
    canvas.frame("ui/bar", box, corner=7, tint="paper")
    if duel.won:
        canvas.frame("ui/bar", box.cut_left(max(14, box.w * duel.won / duel.games))[0], corner=7, tint="gold")
    if duel.lost:
        part = box.cut_right(max(14, box.w * duel.lost / duel.games))[0]
        canvas.frame("ui/bar", part, corner=7, tint="grass")
