"""Playing a match: whose turn it is, bots and dice, undo and hints."""

from collections.abc import Hashable, Iterator
from concurrent.futures import Future

from game.bots.interface import Hint
from game.match.games import GAMES
from game.match.match import Match
from game.match.thinker import Thinker
from game.rules.interface import CHANCE, Action
from game.scenes.table.scene import TableScene
from game.scenes.table.view import Heading, Places
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Question
from game.ui.intents import Command
from game.ui.widgets import Button, Widget
from game.words import system
from game.words import table as words


class BoardScene(TableScene):
    interactive = True

    def __init__(self, app: App, match: Match) -> None:
        self._thinker = Thinker(inline=app.blocking)
        self._thought: Future[Action] | None = None
        self._advice: Future[Hint] | None = None
        self._hint: Hint | None = None
        self._last_decider: int | None = None
        super().__init__(app, match)

    @property
    def person(self) -> int | None:
        """The seat that is to decide, if a person sits there."""
        player = self.match.state.player
        return (
            player if player is not None and player != CHANCE and not self.match.seats[player].bot else None
        )

    @property
    def deciding(self) -> bool:
        waits = not self.timeline.busy and not self.view.holding
        return waits and self.person is not None and self._unasked_action() is None

    @property
    def hint(self) -> Hint | None:
        return self._hint

    def play_for_me(self, kind: type[Action]) -> None:
        person = self.person
        while person is not None and self.person == person:
            action = GAMES[self.match.game].choose(self.match.state, "normal", self.match.bot_seed())
            if not isinstance(action, kind):
                break
            self.play(action)

    def objection(self, action: Action) -> str | None:
        player = self.match.state.player
        if player is not None and player != CHANCE and self.person is None:
            return words.wait_for(self.match.seats[player].name)
        if player == CHANCE:
            return words.END_TURN_FIRST if self.view.holding else words.WAIT_FOR_CHANCE
        refusal = self.match.state.refusal(action)
        return GAMES[self.match.game].refusal_sentence(refusal) if refusal else None

    def attempt(self, action: Action) -> None:
        if objection := self.objection(action):
            self.app.refuse(objection)
        else:
            self.play(action)

    def play(self, action: Action) -> None:
        self.match.play(action)
        self.position_changed()
        self.act_out(len(self.match.steps))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._advice and self._advice.done():
            self._hint, self._advice = self._advice.result(), None
            self.app.audio.play("hint")
            self.refresh()
        self.move_on()

    def move_on(self) -> None:
        """Let whoever is next play: chance, a bot, or a person who has no choice."""
        if (
            self.seen.seat is not None
            and self.person not in (None, self.seen.seat)
            and not self.timeline.busy
        ):
            self.watch(None)
        if self.view.holding:
            return
        if self.match.state.player == CHANCE:
            self._let_chance_play()
        elif self.match.finished:
            if not self.timeline.busy:
                self.finish()
        elif self.person is None:
            self._let_bot_play()
        elif not self.timeline.busy:
            self._await_person()

    def finish(self) -> None:
        """The last step has been shown."""

    def close(self) -> None:
        self._thinker.close()

    def heading(self) -> Heading:
        heading = super().heading()
        return heading._replace(detail=self.view.hint_sentence(self._hint)) if self._hint else heading

    def pointed_at(self) -> Hashable:
        return self.view.next_target(self._hint.action) if self._hint else None

    def tools(self, canvas: Canvas, places: Places) -> Iterator[Widget]:
        undo, rest = places.tools.cut_left((places.tools.w - 54) / 2, 4)
        redo, hint = rest.cut_left(46, 4)
        no_undo = words.NOTHING_TO_UNDO if self.match.undo_point() is None else None
        no_redo = None if self.match.can_redo else words.NOTHING_TO_REDO
        no_hint = None if self.person is not None else words.NO_HINT_NOW
        yield Button(
            "undo",
            undo,
            self._ask_to_undo,
            words.UNDO,
            icon="undo",
            refusal=no_undo,
            shortcut=Command.UNDO,
            tip=words.UNDO_TIP,
        )
        yield Button(
            "redo", redo, self._redo, icon="redo", refusal=no_redo, shortcut=Command.REDO, tip=words.REDO
        )
        yield Button(
            "hint",
            hint,
            self._ask_for_hint,
            words.HINT,
            icon="hint",
            refusal=no_hint,
            shortcut=Command.HINT,
            on=self._advice is not None,
            tip=words.HINT_TIP,
        )

    def position_changed(self) -> None:
        """A step was played or taken back, or a seat changed hands."""
        self._thought = self._advice = self._hint = None
        if self.app.pointer is None and self.focus not in ("undo", "redo"):
            self.focus = None
        self.refresh()

    def _let_chance_play(self) -> None:
        """A run of draws or dice goes onto the timeline together, so that one press skips it all."""
        if not self.timeline.busy:
            while self.match.state.player == CHANCE and not self.view.holding:
                self.match.play(self.match.chance_action())
            self.position_changed()
            self.act_out(len(self.match.steps))

    def _let_bot_play(self) -> None:
        """A bot thinks while the step before is still being shown."""
        state = self.match.state
        if self._thought is None:
            assert state.player is not None
            level = self.match.seats[state.player].bot
            assert level is not None
            self._thought = self._thinker.choose(GAMES[self.match.game], state, level, self.match.bot_seed())
        if self._thought.done() and not self.timeline.busy:
            self._last_decider = state.player
            self.play(self._thought.result())

    def _await_person(self) -> None:
        if action := self._unasked_action():
            self.play(action)
        elif self.person != self._last_decider:
            self._last_decider = self.person
            self.app.audio.play("turn")

    def _unasked_action(self) -> Action | None:
        legal = self.match.state.legal_actions()
        return legal[0] if len(legal) == 1 and self.view.plays_itself(legal[0]) else None

    def _ask_for_hint(self) -> None:
        if self._hint is None and self._advice is None:
            self._advice = self._thinker.advise(
                GAMES[self.match.game], self.match.state, self.match.bot_seed()
            )

    def _ask_to_undo(self) -> None:
        point = self.match.undo_point()
        assert point is not None
        mover = self.match.steps[point].player
        if self.person in (None, mover):
            self._undo()
            return
        answers = Answer(system.CANCEL), Answer(words.UNDO, self._undo, primary=True)
        question = words.undo_question(self.match.seats[mover].name)
        self.app.push(Question(self.app, words.UNDO_TITLE, question, answers))

    def _undo(self) -> None:
        self.match.undo()
        self.app.audio.play("undo")
        self.position_changed()
        self.jump_to(len(self.match.steps))

    def _redo(self) -> None:
        self.match.redo()
        self.position_changed()
        self.act_out(len(self.match.steps))
