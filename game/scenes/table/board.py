"""Playing a match: a person's moves, undo and hints, and the pace at which the others play."""

from collections.abc import Hashable, Iterator

from game.bots.interface import Hint
from game.language import tr
from game.match.autoplay import next_action
from game.match.games import GAMES
from game.match.match import Match
from game.match.referee import Referee
from game.match.thinker import Thinker
from game.rules.interface import CHANCE, Action
from game.scenes.table.commentary import labelled
from game.scenes.table.host import Heading
from game.scenes.table.plan import draw_plan
from game.scenes.table.scene import TableScene
from game.scenes.table.view import Advice, Places
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Question
from game.ui.intents import Command
from game.ui.speech.wording import sentences
from game.ui.widgets import Button, Drawing, Widget

REDO_WIDTH = 46


class BoardScene(TableScene):
    interactive = True

    def __init__(self, app: App, match: Match) -> None:
        self._thinker = Thinker(inline=app.blocking)
        self._hint: Hint | None = None
        self._advice = Advice("")
        self._last_decider: int | None = None
        super().__init__(app, match)

    def sit_at(self, match: Match) -> None:
        self.referee = Referee(match, self._thinker)
        super().sit_at(match)

    @property
    def person(self) -> int | None:
        return self.referee.person

    @property
    def deciding(self) -> bool:
        at_rest = not self.timeline.busy and not self.view.holding
        return at_rest and self.person is not None and self._unasked_action() is None

    @property
    def hint(self) -> Hint | None:
        return self._hint

    def objection(self, action: Action) -> str | None:
        player = self.match.state.player
        if player == CHANCE:
            return tr("That has to wait for the dice and the cards.")
        if player is not None and self.person is None:
            return tr("It is {name}’s turn.", name=self.match.seats[player].name)
        refusal = self.match.state.refusal(action)
        return GAMES[self.match.game].refusal_sentence(refusal) if refusal else None

    def attempt(self, action: Action) -> None:
        if objection := self.objection(action):
            self.app.refuse(objection)
        else:
            self.play(action)

    def play(self, action: Action, *, follows: bool = False) -> None:
        self.match.play(action, follows=follows)
        self.position_changed()
        self.act_out(len(self.match.steps))

    def play_for_me(self, kind: type[Action]) -> None:
        person, follows = self.person, False
        while person is not None and self.person == person:
            action = next_action(self.match, "normal")
            if not isinstance(action, kind):
                return
            self.play(action, follows=follows)
            follows = True

    def language_changed(self) -> None:
        super().language_changed()
        if self._hint:
            self._advice = self.view.advice(self._hint)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._hint is None and (hint := self.referee.hint):
            self._hint, self._advice = hint, self.view.advice(hint)
            self.app.audio.play("hint")
            self.refresh()
            self._focus_on_hint()
        if not self.awaits_voice or self.deciding:
            self.move_on()

    def move_on(self) -> None:
        """Let whoever is next play: chance, a bot, or a person who has no choice."""
        action = self.referee.next_action()  # A bot thinks while the step before is still being shown.
        if self.timeline.busy:
            return
        if self.person not in (None, self.seen.seat):
            self.watch(None)
        if self.view.holding:
            return
        if self.match.finished:
            self.finish()
        elif self.match.state.player == CHANCE:
            self._let_chance_play()
        elif self.person is not None:
            self._await_person()
        elif action is not None:
            self._last_decider = self.match.state.player
            self.play(action)

    def finish(self) -> None:
        """The last step has been shown."""

    def close(self) -> None:
        self._thinker.close()

    def heading(self) -> Heading:
        heading = super().heading()
        return heading._replace(detail=self._advice.reason) if self._hint else heading

    def pointed_at(self) -> Hashable:
        return self.view.next_target(self._hint.action) if self._hint else None

    def tools(self, canvas: Canvas, places: Places) -> Iterator[Widget]:
        yield Drawing(self._draw_plan, live=True)
        undo, rest = places.tools.cut_left((places.tools.w - REDO_WIDTH - 8) / 2, 4)
        redo, hint = rest.cut_left(REDO_WIDTH, 4)
        no_undo = tr("There is nothing to undo. Dice and cards that were seen stay as they fell.")
        yield Button(
            "undo",
            undo,
            self._ask_to_undo,
            tr("Undo"),
            icon="undo",
            refusal=None if self.seen.can_undo else no_undo,
            shortcut=Command.UNDO,
            repeats=True,
            tip=tr("Take back your last choice, as far as the last die or card."),
        )
        yield Button(
            "redo",
            redo,
            self._redo,
            icon="redo",
            refusal=None if self.match.can_redo else tr("There is nothing to redo."),
            shortcut=Command.REDO,
            repeats=True,
            tip=tr("Redo"),
        )
        # While the table holds, a hand may still be face down, and a hint would name its cards.
        may_ask = self.person is not None and not self.view.holding
        yield Button(
            "hint",
            hint,
            self._ask_for_hint,
            tr("Hint"),
            icon="hint",
            refusal=None if may_ask else tr("Hints are for when you have a move to choose."),
            shortcut=Command.HINT,
            on=self.referee.advising,
            tip=tr("See a good move, and why it is good."),
        )

    def position_changed(self) -> None:
        """A step was played or taken back, or a seat changed hands."""
        self.referee.position_changed()
        self._hint = None
        if self.app.pointer is None and self.focus not in ("undo", "redo"):
            self.focus = None
        self.refresh()

    def seats_changed(self) -> None:
        """Whoever gave up a seat is still at the screen, so nobody's secrets stay on show."""
        self.watch(None)
        self.position_changed()

    def _draw_plan(self, canvas: Canvas) -> None:
        if self._hint and not self.timeline.busy:
            draw_plan(canvas, [target.box for id in self._advice.plan if (target := self.target(id))])

    def _let_chance_play(self) -> None:
        """A run of draws or dice goes onto the timeline together, so that one press skips it all."""
        while self.match.state.player == CHANCE and not self.view.holding:
            self.match.play(self.match.chance_action())
        self.position_changed()
        self.act_out(len(self.match.steps))

    def _await_person(self) -> None:
        if action := self._unasked_action():
            self.play(action)
        elif self.person != self._last_decider:
            self._last_decider = self.person
            self.app.audio.play("turn")

    def _unasked_action(self) -> Action | None:
        action = self.referee.only_action
        return action if action is not None and self.view.plays_itself(action) else None

    def _ask_for_hint(self) -> None:
        self.referee.ask_for_hint()
        self._focus_on_hint()

    def _focus_on_hint(self) -> None:
        if target := self.target(self.pointed_at()):
            self.focus_on(target)
        if self.app.voice.on and self.pointed_at() is not None:
            self.narrator.hint(self._advice.reason)

    def _ask_to_undo(self) -> None:
        point = self.match.undo_point()
        assert point is not None
        mover = self.match.steps[point].player
        if self.person in (None, mover):
            self._undo()
            return
        answers = Answer(tr("Cancel")), Answer(tr("Undo"), self._undo, primary=True)
        name = self.match.seats[mover].name
        question = tr("The last move was {name}’s. Is {name} happy to take it back?", name=name)
        self.app.push(Question(self.app, tr("Take back a move?"), question, answers))

    def _undo(self) -> None:
        self.match.undo()
        self.app.audio.play("undo")
        undone = [entry.text for entry in self.log if entry.step >= len(self.match.steps)]
        if self.app.voice.full:
            self.app.voice.say(labelled(tr("Taken back"), sentences(undone)))
        self.position_changed()
        self.jump_to(len(self.match.steps))

    def _redo(self) -> None:
        self.match.redo()
        self.position_changed()
        self.act_out(len(self.match.steps))
