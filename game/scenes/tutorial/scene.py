"""A lesson on the real table: the rules judge every move, and the coach narrows them to one."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.language import tr
from game.match.match import Match
from game.rules.interface import CHANCE, Action
from game.scenes.setup.scene import SetupScene
from game.scenes.table.board import BoardScene
from game.scenes.table.view import Heading, Places
from game.scenes.tutorial.chapters import ChapterList
from game.scenes.tutorial.coach import NEXT, coach_widgets, draw_arrow, make_room
from game.scenes.tutorial.lesson import LEARNER, Cue, Lesson, moves_in
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Question
from game.ui.effects import banner
from game.ui.motion import Beat
from game.ui.widgets import Button, Drawing, Target, Widget

TITLE_SECONDS = 1.1


def open_tutorial(app: App, lesson: Lesson) -> None:
    chapter = app.settings.tutorial_chapters.get(lesson.table.game, 0)
    chapter = chapter if chapter < len(lesson.chapters) else 0
    app.replace(TutorialScene(app, lesson, chapter))
    if chapter:
        app.say(tr("Welcome back! We go on from chapter {number}.", number=chapter + 1))


class TutorialScene(BoardScene):
    def __init__(self, app: App, lesson: Lesson, chapter: int) -> None:
        self.lesson = lesson
        self.chapter = chapter
        self.reading = True
        """The coach waits for Next."""
        self._cue_number = 0
        self._moves: list[Action] = []
        """What is still to be played under this cue."""
        self._revealed: Hashable = None
        super().__init__(app, Match(lesson.record_before(chapter)))
        self.watch(LEARNER)
        self._give_cue(0)

    @property
    def cue(self) -> Cue:
        return self.lesson.chapters[self.chapter].cues[self._cue_number]

    @property
    def wanted(self) -> list[Action]:
        """The moves that the learner may make now."""
        if self.reading or self.person != LEARNER:
            return []
        return self._moves[: None if self.cue.any_order else 1]

    @property
    def deciding(self) -> bool:
        return not self.timeline.busy and bool(self.wanted)

    @property
    def _awaits_press(self) -> bool:
        """The learner throws their own dice, as in a real game."""
        dice_due = bool(self._moves) and self.match.state.player == CHANCE
        return dice_due and not self.reading and self.view.holding

    @property
    def area(self) -> Box:
        return make_room(self.app.window.area, self.app.settings.text_scale)[1]

    def objection(self, action: Action) -> str | None:
        """The rules speak before the coach, since their reasons teach the game."""
        if self.reading:
            return tr("In a moment! Read what your coach says, then press Next.")
        return super().objection(action) or (None if action in self.wanted else self.cue.line.nudge())

    def play(self, action: Action, *, follows: bool = False) -> None:
        self._moves.remove(action)
        super().play(action, follows=follows)

    def move_on(self) -> None:
        if self.timeline.busy:
            return
        self._reveal_what_is_pointed_at()
        if self.reading or self.wanted:
            return
        if not self._moves:
            self._next_cue()
        elif not self._awaits_press:
            self.play(self._moves[0])
            # A run of dice or draws goes onto the timeline together, so that one press skips it all.
            while self._moves and self.match.state.player == CHANCE and not self._awaits_press:
                self.play(self._moves[0])

    def pointed_at(self) -> Hashable:
        if self.timeline.busy:
            return None
        if not self.wanted:
            return self.view.first_target() if self._awaits_press else None
        # Of several moves, follow the one that the learner has already picked something up for.
        targets, nearest = [self.view.next_target(action) for action in self.wanted], self.view.first_target()
        return nearest if nearest in targets else targets[0]

    def heading(self) -> Heading:
        heading = super().heading()
        if not self.reading:
            return heading
        title = tr(
            "Chapter {number}: {title}",
            number=self.chapter + 1,
            title=self.lesson.chapters[self.chapter].title(),
        )
        return heading._replace(
            seat=LEARNER, title=title, detail=tr("Read what your coach says below, then press Next.")
        )

    def default_focus(self) -> Target | None:
        """On what is pointed at, because the tip of any other place could hide it."""
        return self.target(NEXT) or self.target(self.pointed_at()) or super().default_focus()

    def tools(self, canvas: Canvas, places: Places) -> Iterator[Widget]:
        strip, _ = make_room(self.app.window.area, self.app.settings.text_scale)
        yield Drawing(self._draw_marks, live=True)
        yield from coach_widgets(
            strip, self.lesson.coach, self.cue.line.text(), self._read if self.reading else None
        )
        chapters, skip = places.tools.cut_left(places.tools.w * 0.56, 4)
        progress = tr("{number} of {chapters}", number=self.chapter + 1, chapters=len(self.lesson.chapters))
        yield Button(
            "chapters",
            chapters,
            self.back,
            progress,
            name=tr("Chapters"),
            icon="hint",
            tip=tr("Play any chapter again, or leave."),
        )
        yield Button(
            "skip", skip, self._next_chapter, tr("Skip"), icon="last", tip=tr("Go on to the next chapter.")
        )

    def back(self) -> None:
        self.app.push(ChapterList(self.app, self.lesson.chapters, self.chapter, self._begin))

    def _draw_marks(self, canvas: Canvas) -> None:
        if self.reading and (target := self.target(self.cue.look)):
            if not self.lesson.draw_own_ring(canvas, target):
                canvas.frame("ui/highlight", target.box.inset(-5))
            draw_arrow(canvas, target, self.clock)
        elif target := self.target(self.pointed_at()):
            self.lesson.draw_own_ring(canvas, target)

    def _reveal_what_is_pointed_at(self) -> None:
        """Once only, so that the learner can still scroll away."""
        if (id := self.cue.look if self.reading else self.pointed_at()) != self._revealed:
            self._revealed = id
            if (target := self.target(id)) and target.scroller:
                target.scroller.reveal(target.box)
                self.refresh()

    def _read(self) -> None:
        if self._moves:
            self.reading = False
        else:
            self._next_cue()

    def _give_cue(self, number: int) -> None:
        self._cue_number = number
        self._moves = [self.match.state.parse(move) for move in moves_in(self.cue.moves)]
        self.reading = not self._moves or self.person != LEARNER
        self.position_changed()

    def _next_cue(self) -> None:
        if self._cue_number + 1 < len(self.lesson.chapters[self.chapter].cues):
            self._give_cue(self._cue_number + 1)
        else:
            self._next_chapter()

    def _next_chapter(self) -> None:
        if self.chapter + 1 < len(self.lesson.chapters):
            self._begin(self.chapter + 1)
        else:
            self._graduate()

    def _begin(self, chapter: int) -> None:
        self.chapter = chapter
        self._resume_at(chapter)
        self.sit_at(Match(self.lesson.record_before(chapter)))
        self.watch(LEARNER)
        self._give_cue(0)
        title = banner(self.lesson.chapters[chapter].title(), self.area.centre)
        self.timeline.add(iter([Beat(TITLE_SECONDS, title, "page")]))

    def _graduate(self) -> None:
        self._resume_at(0)
        self.app.audio.play("fanfare")
        text = tr(
            "That is all you need to know. In any game, the book at the top has every rule, "
            "and Hint has an idea."
        )
        answers = (
            Answer(tr("Play a real game"), partial(_offer_a_game, self.app, self.match.game), primary=True),
            Answer(tr("Main menu"), self.app.unwind),
        )
        self.app.push(Question(self.app, tr("You are ready!"), text, answers))

    def _resume_at(self, chapter: int) -> None:
        self.app.settings.tutorial_chapters[self.match.game] = chapter
        self.app.settings_changed()


def _offer_a_game(app: App, game: str) -> None:
    app.unwind()
    app.push(SetupScene(app, game))
