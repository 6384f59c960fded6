"""Today's game, and a month of results. Earlier days stay open, so staying away loses nothing."""

import calendar
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from datetime import date, timedelta
from functools import partial

from game.album.people import People
from game.errors import BadInputError
from game.language import Message, tr, tr_as
from game.match.daily import PLAYER, DailyResult, best_result, daily_measure, daily_saves
from game.match.games import GAMES
from game.match.save_files import SaveFile
from game.scenes.play import continue_game, start_game
from game.scenes.tour.stars import STAR
from game.studio.daily_game import daily_record
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.text import BODY, FIGURE, HEADING, LABEL
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Target, Widget

# Translators: Twelve words, with a space between each two and none inside one.
MONTHS = Message("January February March April May June July August September October November December")
# Translators: Seven short words from Monday on, with a space between each two.
WEEKDAYS = Message("Mon Tue Wed Thu Fri Sat Sun")


@dataclass(eq=False)
class Day(Button):
    _: KW_ONLY
    result: DailyResult | None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if self.result:
            canvas.picture(
                STAR if self.result.beaten else "ui/icons/check", Box.around(self.box.at(0.82, 0.24), 28)
            )


class Calendar(Dialog):
    def __init__(self, app: App, game: str, name: str) -> None:
        super().__init__(app, tr("Today’s game: {game}", game=GAMES[game].title()))
        self._game, self._name = GAMES[game], name
        self._people = People()
        self._today = date.today()
        self._saves: dict[date, list[SaveFile]] = {}
        try:
            self._saves = daily_saves(game)
        except BadInputError as error:
            app.say(str(error))
        self._choose(self._today)

    def size(self, canvas: Canvas) -> Point:
        return 900 * (1 + canvas.text_scale) / 2, 480 + 120 * (canvas.text_scale - 1)

    def default_focus(self) -> Target | None:
        return self.target("play")

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        details, month = box.cut_right(box.w * 0.38, 18)
        yield from self._month(month)
        yield from self._details(details, canvas.text_scale)

    def _month(self, box: Box) -> Iterator[Widget]:
        heading, box = box.cut_top(48, 4)
        weekdays, grid = box.cut_top(30, 2)
        earlier, heading = heading.cut_left(56)
        later, heading = heading.cut_right(56)
        first = self.day.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
        not_yet = tr("That day has not come yet.")
        yield Label(heading, tr("{month} {year}", month=_month_name(first), year=first.year), HEADING, CENTRE)
        yield Button(
            "earlier",
            earlier,
            partial(self._choose, first - timedelta(1)),
            icon="left",
            tip=tr("The month before"),
            repeats=True,
        )
        yield Button(
            "later",
            later,
            partial(self._choose, following),
            icon="right",
            tip=tr("The month after"),
            refusal=not_yet if following > self._today else None,
            repeats=True,
        )
        for name, cell in zip(WEEKDAYS().split(), weekdays.columns(7, 4), strict=False):
            yield Label(cell, name, FIGURE, CENTRE, "soft_ink")
        days = calendar.Calendar().itermonthdates(first.year, first.month)
        for day, cell in zip(days, grid.grid(7, 6, 4), strict=False):
            if day.month == first.month:
                result = best_result(self._saves.get(day, []))
                yield Day(
                    ("day", day.day),
                    cell,
                    partial(self._choose, day),
                    str(day.day),
                    name=_day_name(day),
                    tip=self._result_line(result) if result else "",
                    on=day == self.day,
                    primary=day == self._today,
                    refusal=not_yet if day > self._today else None,
                    result=result,
                )

    def _details(self, box: Box, text_scale: float) -> Iterator[Widget]:
        record, game, saves = self._record, self._game, self._saves.get(self.day, [])
        assert record.daily
        button, panel = box.cut_bottom(BUTTON_HEIGHT + 6, 10)
        heading, rest = panel.inset(14, 10).cut_top(34 * text_scale, 2)
        figure, rest = rest.cut_top(130, 4)
        about, goal, best = rest.rows(3, 2)
        you = record.seats[PLAYER].character
        lines = [tr("You play as {character}.", character=game.character_name(you))]
        if len(game.modes) > 1:
            lines.append(tr("Abilities: {mode}.", mode=game.mode_name(record.mode)))
        result = best_result(saves)
        yield Panel(panel, "ui/inset")
        yield Label(heading, _day_name(self.day), HEADING, CENTRE)
        yield Image(figure, game.character_art(you, "cheer"))
        yield Paragraph(about, "\n".join(lines), BODY, CENTRE, valign=CENTRE)
        needed = daily_measure(game.id).words(record.daily.mark + 1)
        yield Paragraph(
            goal,
            tr("For the day’s star:\n{mark} or more", mark=needed),
            LABEL.sized(22),
            CENTRE,
            "good",
            CENTRE,
        )
        outcome = self._result_line(result) if result else tr("Everybody gets the same game on this day.")
        yield Paragraph(best, outcome, BODY, CENTRE, "soft_ink", CENTRE)
        if begun := next((file for file in saves if file.shelf == "playing"), None):
            label, play = tr("Continue"), partial(continue_game, self.app, begun.path)
        else:
            label, play = (
                tr("Play again") if result else tr_as("a game", "Play"),
                partial(start_game, self.app, record),
            )
        yield Button("play", button, play, label, icon="play", primary=True, style=LABEL.sized(23))

    def _result_line(self, result: DailyResult) -> str:
        return tr(
            "Best: {name}, {result}",
            name=self._people.name_now(result.name, result.started),
            result=daily_measure(self._game.id).words(result.value),
        )

    def _choose(self, day: date) -> None:
        self.day, self._record = day, daily_record(self._game.id, day, self._name)


def _month_name(day: date) -> str:
    return MONTHS().split()[day.month - 1]


def _day_name(day: date) -> str:
    return tr("{day} {month}", day=day.day, month=_month_name(day))
