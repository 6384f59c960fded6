"""The coach's page: the chart, and a card for each moment that mattered."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.background import Reviewing
from game.coach.interface import Review
from game.coach.telling import OWL, PICTURES, nothing_stood_out, story_of
from game.language import tr
from game.match.match import Match
from game.match.progress import statistics_of
from game.scenes.coach.chart import draw_chances
from game.scenes.coach.moment import MomentScene
from game.scenes.match_scene import MatchScene
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.speech.wording import phrases, sentences
from game.ui.text import BODY, HEADING, LABEL, SMALL
from game.ui.widgets import (
    Announcement,
    Backdrop,
    Button,
    Drawing,
    Image,
    Label,
    Panel,
    Paragraph,
    Target,
    Widget,
)

BUTTON_HEIGHT = 52


class CoachScene(MatchScene):
    music = "menu"

    def __init__(self, app: App, match: Match, try_again: Callable[[int], None]) -> None:
        """`try_again` starts a new game after so many of this one's steps."""
        super().__init__(app)
        self.match = match
        self.reviewing = Reviewing(match)
        self._try_again = try_again
        self._marks = statistics_of(match).marks

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.reviewing.advance():
            self.refresh()

    def close(self) -> None:
        self.reviewing.close()

    def default_focus(self) -> Target | None:
        return self.target(("moment", 0)) or self.target("back")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.title = tr("Coach")
        area = canvas.area.centred(min(canvas.area.w, 1500), min(canvas.area.h, 860)).inset(16, 12)
        cards, top = area.cut_bottom(130 + 120 * canvas.text_scale, 10)
        side, page = top.cut_left(200, 10)
        back, owl = side.cut_top(BUTTON_HEIGHT, 8)
        yield Backdrop("ceremony/backdrop")
        yield Button("back", back, self.back, tr("Back"), icon="left")
        if (review := self.reviewing.review) is None:
            yield from self._waiting(canvas.area.centred(620, 400))
            return
        title, chart = page.inset(20, 14).cut_top(30 * canvas.text_scale)
        yield Image(owl.cut_bottom(min(owl.w, owl.h))[0], OWL)
        yield Panel(page)
        yield Label(title, tr("Who was likely to win?"), HEADING, spoken="")
        yield Drawing(
            partial(draw_chances, box=chart, match=self.match, review=review, marks=self._marks), spoken=""
        )
        if not review.moments:
            yield Panel(cards)
            yield Announcement(nothing_stood_out())
            yield Paragraph(cards.inset(24), nothing_stood_out(), BODY.sized(22), CENTRE, valign=CENTRE)
        for number, card in enumerate(cards.columns(len(review.moments), 10)):
            yield from self._card(canvas, card, review, number)

    def _waiting(self, box: Box) -> Iterator[Widget]:
        bar, above = box.inset(40, 30).cut_bottom(24, 20)
        words, owl = above.cut_bottom(80, 6)
        yield Panel(box)
        yield Image(owl, OWL)
        yield Paragraph(words, tr("Let me look back at your game…"), HEADING, CENTRE, valign=CENTRE)
        yield Drawing(partial(_draw_bar, bar, self.reviewing.progress))

    def _card(self, canvas: Canvas, box: Box, review: Review, number: int) -> Iterator[Widget]:
        moment, scale = review.moments[number], canvas.text_scale
        story = story_of(self.match, review, moment)
        button, inside = box.inset(16, 14).cut_bottom(BUTTON_HEIGHT - 6, 4)
        heading, text = inside.cut_top(46 * scale, 4)
        picture, heading = heading.cut_left(46, 8)
        title, when = heading.cut_top(27 * scale)
        yield Panel(box)
        yield Image(picture, PICTURES[moment.kind])
        yield Announcement(sentences([story.title, story.when, story.text]))
        yield Label(title, story.title, LABEL.sized(22))
        yield Label(when, story.when, SMALL, colour="soft_ink")
        yield Paragraph(text, story.text, BODY.sized(18))
        show = partial(self._show, review, number)
        yield Button(
            ("moment", number),
            button,
            show,
            tr("Show me"),
            icon="eye",
            primary=True,
            name=tr("{action}: {game}", action=tr("Show me"), game=phrases([story.title, story.when])),
        )

    def _show(self, review: Review, number: int) -> None:
        self.app.push(MomentScene(self.app, self.match, review, number, self._try_again))


def _draw_bar(box: Box, progress: float, canvas: Canvas) -> None:
    canvas.frame("ui/bar", box, corner=12, tint="sand")
    canvas.frame("ui/bar", box._replace(w=max(box.h, box.w * progress)), corner=12, tint="good")
