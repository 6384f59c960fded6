"""Who sits where, and with what. The defaults are a game."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.errors import BadInputError
from game.language import tr, tr_as, tr_count
from game.match.seats import player_kind
from game.scenes.play import start_game
from game.scenes.setup.head_starts import HeadStarts
from game.scenes.setup.known_people import KnownPeople
from game.scenes.setup.lineup import Lineup
from game.scenes.setup.preview import Preview, option_chooser
from game.scenes.setup.seats import seat_widgets
from game.scenes.title import draw_title_backdrop
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.scene import Scene
from game.ui.speech.wording import sentences
from game.ui.text import BODY, DISPLAY, LABEL
from game.ui.widgets import Button, Drawing, Label, Panel, Paragraph, Target, Widget

LARGEST = 1400, 800


class SetupScene(Scene):
    def __init__(self, app: App, game: str, boards: Sequence[str] = ()) -> None:
        """`boards` must be in the town."""
        super().__init__(app)
        self.lineup = Lineup(game, app.settings.tables.get(game), app.pack)
        self._known = KnownPeople(app, self.lineup)
        self._boards = boards
        self._preview: Preview | None = None

    def assets_changed(self) -> None:
        self.lineup.use_pack(self.app.pack)
        self._boards = self._preview.boards if self._preview else self._boards
        self._preview = None

    def default_focus(self) -> Target | None:
        return self.target("start")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.title = tr("Set up {game}", game=self.lineup.game.title())
        area = canvas.area.centred(min(canvas.area.w, LARGEST[0]), min(canvas.area.h, LARGEST[1])).inset(
            14, 10
        )
        footer, body = area.cut_bottom(58, 6)
        right, left = body.cut_right(body.w * 0.365, 10)
        title, rest = left.inset(16, 12).cut_top(46, 2)
        known, rest = rest.cut_top(50 if self._known.anybody else 0)
        question, rows = rest.cut_top(28 * canvas.text_scale, 4)
        minutes, title = title.cut_right(170 * (1 + canvas.text_scale) / 2, 6)
        length, title = title.cut_right(250, 6)
        powers: dict[str, str] = {}
        problem = None
        try:
            self._preview = self._preview or self.lineup.game.screens.preview(
                self.app, self.lineup, self._boards
            )
            self._preview.record()
            powers, beside = self._preview.powers(), list(self._preview.widgets(right.inset(16)))
        except BadInputError as error:
            problem = str(error)
            beside = [Paragraph(right.inset(24), problem, BODY, CENTRE, "bad", CENTRE)]
        yield Drawing(draw_title_backdrop)
        yield Panel(left)
        yield Panel(right)
        yield Label(title, self.lineup.game.title(), DISPLAY.sized(34))
        if survey := self.lineup.game.family.survey:
            yield option_chooser(self.lineup, survey.length_option, length, tr("Length of the game"))
        yield Label(
            minutes,
            tr_count("About {count} minute", "About {count} minutes", self.lineup.minutes),
            LABEL,
            RIGHT,
            "soft_ink",
        )
        yield from self._known.widgets(canvas, known.inset(0, 1))
        if advice := self._known.advice():
            yield Label(question, advice, colour="good")
        else:
            yield Label(question, self.lineup.seating.first_question(), colour="soft_ink")
        yield from seat_widgets(self.app, self.lineup, rows._replace(h=rows.h - 6), powers)
        yield from beside
        yield from self._footer(footer._replace(w=left.w))
        start = Box(right.x, footer.y, right.w, footer.h)
        yield Button(
            "start",
            start,
            self._start,
            tr("Start the game"),
            icon="play",
            primary=True,
            refusal=problem,
            spoken=self._summary(),
            style=LABEL.sized(24),
        )

    def _summary(self) -> str:
        lineup = self.lineup
        seats = [
            tr("{name}: {kind}", name=lineup.name(each), kind=player_kind(each.bot))
            for each in lineup.players
        ]
        return sentences([*seats, tr("To change the players or the rules, go on to the next choice.")])

    def _footer(self, box: Box) -> Iterator[Widget]:
        back, rest = box.cut_left(180, 10)
        first, ahead = rest.columns(2, 10)
        yield Button("back", back, self.back, tr_as("to the screen before", "Back"), icon="left")
        tip = tr("Makes the game short and simple, and the computer gentle.")
        yield Button("first game", first, self._first_game, tr("First game"), icon="sun", tip=tip)
        if money := self.lineup.game.family.money:
            ask = partial(HeadStarts, self.app, self.lineup)
            yield Button("head start", ahead, lambda: self.app.push(ask()), tr("Head start"), icon=money)

    def _first_game(self) -> None:
        self.lineup.make_first_game()
        self.focus_on(self.target("start"))
        self.app.say(tr("A short, gentle game is ready. Press Start the game."))

    def _start(self) -> None:
        assert self._preview is not None
        self.app.settings.tables[self.lineup.game.id] = self.lineup.remembered()
        self.app.settings_changed()
        self._known.welcome()
        start_game(self.app, self._preview.record())
