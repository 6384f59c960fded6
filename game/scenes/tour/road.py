"""A game's challenges as stops along a road. All of them are open from the start."""

import math
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import cycle

from game.album.people import People, is_guest
from game.language import tr, tr_as, tr_count, tr_text
from game.match.games import GAMES
from game.match.seats import MAX_NAME_LENGTH, clean_name
from game.scenes.menu_card import menu_card
from game.scenes.people import change, open_people
from game.scenes.tour.calendar import Calendar
from game.scenes.tour.cards import picture_of
from game.scenes.tour.stars import draw_stars, stars_in_words
from game.scenes.tour.table import open_challenge
from game.scenes.typed_code import ask_for_code
from game.tour.attempt import MOST_STARS
from game.tour.challenge import Challenge, load_tour
from game.tour.results import best_stars, load_results
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.scene import Scene
from game.ui.text import FIGURE, LABEL
from game.ui.text_entry import TextEntry
from game.ui.widgets import Button, Drawing, Label, Panel, Role, Still, Target, Widget

ROAD = "tour/road"
# As fractions of the road's picture: three lanes, joined at alternate ends.
LANES, ACROSS = (0.16, 0.485, 0.81), (0.15, 0.325, 0.5, 0.675, 0.85)
STOPS: list[Point] = [(x, y) for lane, y in enumerate(LANES) for x in ACROSS[:: -1 if lane % 2 else 1]]
VERGES: list[Point] = [(x, y - 0.05) for y in LANES for x in (0.2375, 0.4125, 0.5875, 0.7625)]


@dataclass(eq=False)
class Stop(Target):
    _: KW_ONLY
    number: int
    title: str
    picture: str
    stars: int
    sound: str | None = "click"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box.moved(0, -4 if focused else 0)
        plate, above = box.cut_bottom(box.h * 0.36)
        disc = Box.standing_on(above.at(CENTRE, 1.1), above.h * 1.1, above.h * 1.1)
        canvas.picture("ui/disc", disc, tint="gold" if self.stars == MOST_STARS else "paper")
        canvas.picture(self.picture, disc.inset(disc.w * 0.15).moved(0, -3))
        badge = Box.around(disc.at(0.06, 0.2), 32)
        canvas.picture("ui/disc", badge, tint="sand")
        canvas.text(str(self.number), badge.inset(3, 6), FIGURE, align=CENTRE)
        canvas.frame("ui/panel_active" if focused else "ui/panel", plate, corner=12)
        title, stars = plate.inset(8, 5).moved(0, -2).rows(2)
        canvas.text(self.title, title, LABEL.sized(17), align=CENTRE)
        draw_stars(canvas, stars, self.stars)


class RoadScene(Scene):
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._told: set[str] = set()
        self._page = 0
        self.assets_changed()
        results = load_results()[0]
        self.game = results[-1].game if results else next(iter(GAMES))
        self.name = _person_named(app, [People().name_now(each.name, each.saved) for each in results[-1:]])
        """Who is playing. Empty for a guest."""

    def assets_changed(self) -> None:
        self._tour = load_tour(self.app.pack)

    def default_focus(self) -> Target | None:
        stops = [target for target in self.targets if isinstance(target, Stop)]
        return next((stop for stop in stops if not stop.stars), None) or self.target("today")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.title = tr("The tour")
        results, problems = load_results()
        self._tell_of(self._tour.problems + problems)
        challenges = [each for each in self._tour.challenges if each.game == self.game]
        bests = best_stars(results)
        stars = [max(bests.get(each.id, {}).values(), default=0) for each in challenges]
        header, rest = canvas.area.inset(12, 8).cut_top(52, 2)
        footer, land = rest.cut_bottom(52, 2)
        road = canvas.placed(ROAD, land)
        yield Still(_draw_land, self.game, road)
        yield from self._header(header, sum(stars), MOST_STARS * len(stars))
        self._page = min(self._page, max(0, len(challenges) - 1) // len(STOPS))
        first = self._page * len(STOPS)
        for index, spot in zip(range(first, len(challenges)), STOPS, strict=False):
            title = tr_text(challenges[index].title)
            yield Stop(
                challenges[index].id,
                Box.around(road.at(*spot), road.w * 0.15, road.h * 0.27).moved(0, road.h * 0.012),
                partial(self._open, challenges[index:]),
                name=tr("{title}: {stars}", title=title, stars=stars_in_words(stars[index])),
                role=Role.BUTTON,
                number=index + 1,
                title=title,
                picture=picture_of(self.app, challenges[index]),
                stars=stars[index],
            )
        yield Drawing(self._draw_pointer, live=True)
        yield from self._footer(footer, math.ceil(len(challenges) / len(STOPS)))

    def _header(self, box: Box, earned: int, possible: int) -> Iterator[Widget]:
        back, box = box.cut_left(170, 24)
        total, box = box.cut_right(170, 24)
        yield Button("back", back, self.back, tr_as("to the screen before", "Back"), icon="left")
        tabs = box.centred(min(box.w, 300 * len(GAMES)), box.h).columns(len(GAMES), 8)
        for (id, game), tab in zip(GAMES.items(), tabs, strict=True):
            turn = partial(setattr, self, "game", id)
            yield Button(
                ("game", id), tab, turn, game.title(), on=id == self.game, sound="page", role=Role.TAB
            )
        star, count = total.inset(14, 9).moved(0, -2).cut_left(34)
        yield Panel(total)
        yield Drawing(partial(draw_stars, box=star, earned=1, of=1))
        figures = tr("{earned} of {possible}", earned=earned, possible=possible)
        yield Label(
            count,
            figures,
            LABEL,
            CENTRE,
            spoken=tr_count("{count} star on the tour", "{count} stars on the tour", earned),
        )

    def _footer(self, box: Box, pages: int) -> Iterator[Widget]:
        who, today, code, *more = box.centred(min(box.w, 1100), box.h).columns(3 + (pages > 1), 12)
        player = tr("Playing: {name}", name=self.name) if self.name else tr("Who is playing?")
        yield Button("name", who, self._ask_for_name, player, icon="keyboard")
        yield Button("today", today, self._open_calendar, tr("Today’s game"), icon="sun", primary=True)
        yield Button(
            "code", code, partial(ask_for_code, self.app), tr("Play a friend’s code"), icon="shuffle"
        )
        if more:
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            label = tr("Road {number} of {count}", number=self._page + 1, count=pages)
            yield Button("more", more[0], turn, label, icon="right", repeats=True, sound="page")

    def _draw_pointer(self, canvas: Canvas) -> None:
        """At the first challenge that has no star yet."""
        if isinstance(stop := self.default_focus(), Stop):
            spot = Box.around(stop.box.at(0.86, 0.3), 40).moved(8 * abs(math.sin(self.clock * 4)), 0)
            canvas.picture("ui/pointer", spot, degrees=90)

    def _tell_of(self, problems: list[str]) -> None:
        if news := [problem for problem in problems if problem not in self._told]:
            self._told.update(news)
            self.app.say(tr("Set aside: {problem}", problem=self.app.pack.shortened(" ".join(news[:3]))))

    def _open(self, ahead: list[Challenge]) -> None:
        open_challenge(self.app, ahead, self.name)

    def _open_calendar(self) -> None:
        self.app.push(Calendar(self.app, self.game, self.name))

    def _ask_for_name(self) -> None:
        self.app.push(TextEntry(self.app, tr("Who is playing?"), self.name, MAX_NAME_LENGTH, self._rename))

    def _rename(self, name: str) -> None:
        self.name = clean_name(name)
        change(self.app, partial(open_people(self.app).welcome, self.name, GAMES[self.game].characters[0]))
        self.refresh()


def _person_named(app: App, recent: list[str]) -> str:
    """Whoever played last, or else the first person of a remembered table. A character's name is nobody's."""
    seated = [seat.name for table in app.settings.tables.values() for seat in table.seats if not seat.bot]
    name = next(filter(None, map(clean_name, recent + seated)), "")
    return "" if is_guest(name) else name


def _draw_land(canvas: Canvas, game: str, road: Box) -> None:
    ground, *props = menu_card(game).roadside
    canvas.backdrop(ground)
    canvas.picture(ROAD, road)
    for spot, prop in zip(VERGES, cycle(props), strict=False):
        canvas.picture(
            prop, Box.standing_on(road.at(*spot), road.w * 0.062, road.h * 0.125), anchor=(CENTRE, BOTTOM)
        )
