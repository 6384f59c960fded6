"""What is laid over a challenge's table: its story before and during play, and its result after."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.album.people import People
from game.language import Message, tr, tr_text
from game.match.games import GAMES
from game.scenes.overlays.settings import SettingsDialog
from game.scenes.tour.stars import EMPTY_STAR, STAR, mark_widgets, stars_in_words
from game.tour.attempt import MOST_STARS, Attempt
from game.tour.challenge import Challenge
from game.tour.results import best_stars, load_results
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Answer, Dialog, Question
from game.ui.effects import drift
from game.ui.intents import Command
from game.ui.motion import Beat, Timeline
from game.ui.speech.wording import sentences
from game.ui.text import BODY, HEADING, LABEL
from game.ui.widgets import Announcement, Button, Drawing, Image, Label, Paragraph, Target, Widget

VERDICTS = Message("Not this time"), Message("Good start!"), Message("Well done!"), Message("Perfect!")
CONFETTI = [f"ceremony/confetti_{number}" for number in range(1, 5)]
MOST_NAMES = 4


def picture_of(app: App, challenge: Challenge) -> str:
    """Its own, if the pack has that, or else the player's character."""
    if challenge.picture and app.pack.picture(challenge.picture):
        return challenge.picture
    seat = next(seat for seat in challenge.record.seats if not seat.bot)
    return GAMES[challenge.game].character_art(seat.character)


def show_clue(app: App, challenge: Challenge) -> None:
    clue = tr_text(challenge.clue) or tr("This challenge has no clue. You can do it!")
    app.push(Question(app, tr("A clue"), clue, [Answer(tr("Thank you"), primary=True)]))


class StoryCard(Dialog):
    """It opens a challenge, and is its pause."""

    def __init__(
        self,
        app: App,
        challenge: Challenge,
        attempt: Attempt,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app, partial(tr_text, challenge.title))
        self._challenge, self._attempt, self._again, self._leave = challenge, attempt, again, leave
        people = People()
        results = [each._replace(name=people.name_now(each.name, each.saved)) for each in load_results()[0]]
        self._bests = best_stars(results).get(challenge.id, {})

    def size(self, canvas: Canvas) -> Point:
        return 700 * canvas.text_scale, 210 + 170 * canvas.text_scale

    def default_focus(self) -> Target | None:
        return self.target("play")

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        buttons, box = box.cut_bottom(BUTTON_HEIGHT, 8)
        bests, box = box.cut_bottom(28 * canvas.text_scale, 6)
        marks, box = box.cut_bottom(48 + 28 * canvas.text_scale, 10)
        picture, words = box.cut_left(170, 20)
        goal, story = words.cut_bottom(words.h * 0.4)
        yield Image(picture, picture_of(self.app, self._challenge))
        yield Paragraph(story, tr_text(self._challenge.story), BODY.sized(21), valign=CENTRE)
        yield Paragraph(goal, tr_text(self._challenge.goal), HEADING.sized(24), colour="good", valign=CENTRE)
        yield Announcement(f"{tr_text(self._challenge.story)} {tr_text(self._challenge.goal)}")
        yield from mark_widgets(marks, self._attempt)
        ranked = sorted(self._bests.items(), key=lambda best: -best[1])[:MOST_NAMES]
        lines = [tr("{name}: {stars}", name=name, stars=stars_in_words(stars)) for name, stars in ranked]
        yield Label(bests, "  ·  ".join(lines), BODY, CENTRE, "soft_ink")
        begun = bool(self._attempt.own_steps)
        cog, buttons = buttons.cut_left(BUTTON_HEIGHT + 4, 12)
        leave, *middle, play = buttons.columns(2 + begun, 12)
        settings = partial(SettingsDialog, self.app)
        yield Button("settings", cog, lambda: self.app.push(settings()), icon="settings", tip=tr("Settings"))
        yield Button("leave", leave, self._leave, tr("Back to the road"), icon="left")
        if begun:
            yield Button("again", middle[0], self._again, tr("Start again"), icon="undo")
        label = tr("Resume") if begun else tr("Let’s go!")
        yield Button("play", play, self.back, label, icon="play", primary=True, shortcut=Command.PAUSE)


class ResultCard(Dialog):
    def __init__(
        self,
        app: App,
        challenge: Challenge,
        attempt: Attempt,
        again: Callable[[], None],
        leave: Callable[[], None],
        onward: Callable[[], None] | None,
    ) -> None:
        super().__init__(app, VERDICTS[attempt.stars]())
        self._challenge, self._attempt = challenge, attempt
        self._again, self._leave, self._onward = again, leave, onward
        self._lit = 0
        self._timeline = Timeline(app.audio.play)
        self._timeline.add(self._light_stars())

    def _light_stars(self) -> Iterator[Beat]:
        yield Beat(0.3)
        while self._lit < self._attempt.stars:
            self._lit += 1
            yield Beat(0.35, sound="fanfare" if self._lit == MOST_STARS else "tally")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._timeline.advance(seconds, self.app.pace):
            self.refresh()

    def back(self) -> None:
        self._leave()

    def press_nothing(self, point: Point) -> None:
        """A click that was meant to skip the last move must not carry the result away."""

    def size(self, canvas: Canvas) -> Point:
        return 700 * canvas.text_scale, 290 + 70 * canvas.text_scale

    def default_focus(self) -> Target | None:
        return self.target("next" if self._is_done else "again") or self.target("leave")

    @property
    def _is_done(self) -> bool:
        return self._attempt.stars == MOST_STARS

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        attempt = self._attempt
        buttons, box = box.cut_bottom(BUTTON_HEIGHT, 16)
        marks, box = box.cut_bottom(48 + 28 * canvas.text_scale, 8)
        outcome, stage = box.cut_bottom(40 * canvas.text_scale)
        result = tr("Your result: {result}", result=attempt.measure.words(attempt.value))
        yield Drawing(partial(self._draw_stage, stage), live=True)
        yield Target("stars", stage, name=stars_in_words(attempt.stars), tab_stop=False)
        yield Announcement(sentences([stars_in_words(attempt.stars), result]))
        yield Label(outcome, result, LABEL.sized(24), CENTRE)
        yield from mark_widgets(marks, attempt, self._lit)
        cells = iter(buttons.columns(2 + (not self._is_done) + bool(self._onward), 10))
        yield Button("leave", next(cells), self._leave, tr("The road"), icon="left")
        if not self._is_done:
            yield Button(
                "clue", next(cells), partial(show_clue, self.app, self._challenge), tr("Clue"), icon="hint"
            )
        yield Button(
            "again", next(cells), self._again, tr("Try again"), icon="undo", primary=not self._is_done
        )
        if self._onward:
            yield Button("next", next(cells), self._onward, tr("Next"), icon="play", primary=self._is_done)

    def _draw_stage(self, box: Box, canvas: Canvas) -> None:
        attempt = self._attempt
        character = attempt.seats[attempt.seat].character
        side = min(box.h, box.w / 4.6)
        figure, stars = box.centred(4.4 * side, side).cut_left(side, side * 0.4)
        hop = 8 * abs(math.sin(self.clock * 4)) if self._lit else 0
        pose = "cheer" if self._lit else "portrait"
        canvas.picture(GAMES[attempt.game].character_art(character, pose), figure.moved(0, -hop))
        for number, cell in enumerate(stars.columns(MOST_STARS)):
            canvas.picture(
                STAR if number < self._lit else EMPTY_STAR, cell.inset(8).moved(0, 6 - 14 * (number % 2))
            )
        if self._lit == MOST_STARS:
            drift(canvas, CONFETTI, box, self.clock * 2.2, 14, 14)
