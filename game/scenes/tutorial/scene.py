"""A lesson on the real table. The learner plays any legal move, and the coach says how it went."""

from collections.abc import Hashable, Iterator
from functools import partial

from msgspec.structs import replace

from game.language import tr
from game.match.match import Match
from game.rules.interface import CHANCE, Action, State
from game.scenes.scoring.scene import ScoringScene, WayOn
from game.scenes.setup.first_game import start_first_game
from game.scenes.table.board import BoardScene
from game.scenes.table.host import Heading
from game.scenes.table.strip import Speech, make_room, side_of, strip_widgets
from game.scenes.table.view import Places
from game.scenes.tutorial.chapters import ChapterList
from game.scenes.tutorial.lesson import LEARNER, Lesson, Outcome, Task, Verdict
from game.scenes.tutorial.tries import endings, next_right_action, others_action
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.effects import banner
from game.ui.intents import Command
from game.ui.motion import Beat
from game.ui.text import LABEL
from game.ui.widgets import Button, Drawing, Target, Widget

TITLE_SECONDS = 1.1
BUTTON_WIDTH = 160
NEXT, AGAIN = "next", "again"


def open_tutorial(app: App, lesson: Lesson) -> None:
    left_at = app.settings.tutorial_chapters.get(lesson.game)
    chapter = next((place for place, each in enumerate(lesson.chapters) if each.id == left_at), 0)
    app.voice.say(lesson.chapters[chapter].title())
    app.replace(TutorialScene(app, lesson, chapter))
    if chapter:
        app.say(tr("Welcome back! We go on from chapter {number}.", number=chapter + 1))


class TutorialScene(BoardScene):
    def __init__(self, app: App, lesson: Lesson, chapter: int) -> None:
        self.lesson = lesson
        self.chapter = chapter
        self._task_number = 0
        assert self.task.position
        match = Match(self.task.position)
        self._start = len(match.steps)
        """The step count at which the task began."""
        self._verdict: Verdict | None = None
        self._announced = False
        self._helping = False
        self._shown_way: Action | None = None
        super().__init__(app, match)

    @property
    def task(self) -> Task:
        return self.lesson.chapters[self.chapter].tasks[self._task_number]

    @property
    def outcome(self) -> Outcome[State]:
        match = self.match
        return Outcome(match.state_at(self._start), match.state, tuple(match.steps[self._start :]))

    @property
    def verdict(self) -> Verdict | None:
        """Once the move that earned it has been shown, and the table waits for no press of its own."""
        return None if self.timeline.busy or self.view.holding else self._verdict

    @property
    def person(self) -> int | None:
        return None if self._verdict else super().person

    @property
    def area(self) -> Box:
        return make_room(self.app.window.area, self.app.settings.text_scale)[1]

    @property
    def awaits_player(self) -> bool:
        return super().awaits_player or self.verdict is not None

    def objection(self, action: Action) -> str | None:
        if not self._verdict:
            return super().objection(action)
        return tr("Press Next, below.") if self._verdict.right else tr("Press Try again, below.")

    def play(self, action: Action, *, follows: bool = False) -> None:
        super().play(action, follows=follows)
        self._verdict = self.task.judge(self.outcome)
        self._find_the_way()

    def language_changed(self) -> None:
        super().language_changed()
        self._verdict = self._verdict and self.task.judge(self.outcome)

    def play_for_me(self, kind: type[Action]) -> None:
        self.app.refuse(tr("That is for real games. Here, you choose!"))

    def move_on(self) -> None:
        if self.timeline.busy or self.view.holding:
            return
        if self._verdict:
            self._announce(self._verdict)
        elif self.person is not None:
            self._await_person()
        else:
            self.play(others_action(self.task, self.outcome))
            # A run of dice goes onto the timeline together, so that one press skips it all.
            while self.match.state.player == CHANCE and not (self._verdict or self.view.holding):
                self.play(others_action(self.task, self.outcome))

    def pointed_at(self) -> Hashable:
        if self._shown_way is None or not self.deciding:
            return None
        return self.view.next_target(self._shown_way)

    def heading(self) -> Heading:
        heading = super().heading()
        if not (verdict := self.verdict):
            return heading
        if verdict.right:
            return heading._replace(seat=LEARNER, title=tr("Well done!"), detail=tr("Press Next, below."))
        return heading._replace(seat=LEARNER, title=tr("Not quite"), detail=tr("Press Try again, below."))

    def default_focus(self) -> Target | None:
        return (
            self.target(NEXT)
            or self.target(AGAIN)
            or self.target(self.pointed_at())
            or super().default_focus()
        )

    def tools(self, canvas: Canvas, places: Places) -> Iterator[Widget]:
        yield Drawing(self._draw_ring)
        yield from self._coach(canvas)
        chapters, rest = places.tools.cut_left((places.tools.w - 54) / 2, 4)
        skip, hint = rest.cut_left(46, 4)
        progress = tr("{number} of {chapters}", number=self.chapter + 1, chapters=len(self.lesson.chapters))
        tip = tr("Play any chapter again, or leave.")
        yield Button("chapters", chapters, self.back, progress, name=tr("Chapters"), tip=tip)
        yield Button("skip", skip, self._next_chapter, icon="last", tip=tr("Skip this chapter"))
        yield Button(
            "hint",
            hint,
            self._help,
            tr("Hint"),
            icon="hint",
            refusal=None if self.deciding else tr("Hints are for when you have a move to choose."),
            shortcut=Command.HINT,
            tip=tr("An arrow shows you one way to do it."),
        )

    def back(self) -> None:
        self.app.push(ChapterList(self.app, self.lesson.chapters, self.chapter, self._begin))

    def _coach(self, canvas: Canvas) -> Iterator[Widget]:
        strip, _ = make_room(self.app.window.area, canvas.text_scale)
        task, coach, verdict = self.task, self.lesson.coach, self.verdict
        if verdict is None:
            yield from strip_widgets(strip, Speech(coach, task.idea(), task.goal()))
            return
        speech = Speech(coach, verdict.words, self._what_follows() if verdict.right else task.goal())
        yield from strip_widgets(strip, speech, BUTTON_WIDTH)
        box, style = side_of(strip, BUTTON_WIDTH).centred(BUTTON_WIDTH, 56), LABEL.sized(21)
        if verdict.right:
            yield Button(NEXT, box, self._next_task, tr("Next"), icon="play", primary=True, style=style)
        else:
            yield Button(AGAIN, box, self._put_back, tr("Try again"), icon="undo", primary=True, style=style)

    def _what_follows(self) -> str:
        """Unannounced, a fresh position looks as if the learner's points had been taken away."""
        tasks = [task for chapter in self.lesson.chapters for task in chapter.tasks]
        position = next((task.position for task in tasks[tasks.index(self.task) + 1 :]), None)
        played = self.match.record().actions
        is_new = position is not None and position.actions[: len(played)] != played
        return tr("Next, I will set up a new practice game.") if is_new else ""

    def _draw_ring(self, canvas: Canvas) -> None:
        if self.deciding and (target := self.target(self.task.look)):
            canvas.frame("ui/highlight", target.box.inset(-5))

    def _announce(self, verdict: Verdict) -> None:
        if not self._announced:
            self._announced = True
            self.app.audio.play("bell" if verdict.right else "hint")
            self.position_changed()

    def _help(self) -> None:
        """The arrow stays until the task is done."""
        self._helping = True
        self._find_the_way()
        if self._shown_way is None:
            self.app.say(tr("It can’t be done from there, so let’s go back."))
            self._put_back()
        self._focus_on_hint()

    def _find_the_way(self) -> None:
        wanted = self._helping and self.person is not None
        self._shown_way = next_right_action(self.task, self.outcome) if wanted else None

    def _put_back(self) -> None:
        record = self.match.record()
        self._set(Match(replace(record, actions=record.actions[: self._start])))

    def _set(self, match: Match) -> None:
        self._start, self._verdict, self._announced = len(match.steps), None, False
        self.sit_at(match)
        self._find_the_way()
        self.position_changed()

    def _give_task(self, number: int) -> None:
        self._task_number, self._helping = number, False
        self._set(Match(self.task.position) if self.task.position else self.match)

    def _next_task(self) -> None:
        seen = self.app.settings.notes_seen.setdefault(self.lesson.game, [])
        seen += [note for note in self.task.teaches if note not in seen]
        if self._task_number + 1 < len(self.lesson.chapters[self.chapter].tasks):
            self._give_task(self._task_number + 1)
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
        self._give_task(0)
        title = banner(self.lesson.chapters[chapter].title(), self.area.centre)
        if self.app.voice.on:
            self.narrator.begin(self.lesson.chapters[chapter].title())
        self.timeline.add(iter([Beat(TITLE_SECONDS, title, "page")]))

    def _graduate(self) -> None:
        """For one who skips the last task, the coach plays it."""
        self._resume_at(0)
        if not (self._verdict and self._verdict.right):
            self._put_back()
            won = next(ending for ending, verdict in endings(self.task, self.outcome) if verdict.right)
            for step in won.steps:
                self.match.play(step.action)
        play = partial(start_first_game, self.app, self.lesson.game, self.match.seats[LEARNER].character)
        tip = tr("A short, gentle game against the computer.")
        first_game = WayOn("first game", tr("Play your first game"), "play", play, tip)
        self.app.replace(ScoringScene(self.app, self.match, [first_game]))

    def _resume_at(self, chapter: int) -> None:
        self.app.settings.tutorial_chapters[self.lesson.game] = self.lesson.chapters[chapter].id
        self.app.settings_changed()
