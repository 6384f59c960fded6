"""Says what happens at a table, in order, and answers the keys that ask about it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.language import tr
from game.rules.interface import CHANCE
from game.scenes.overlays.speech import key_for
from game.scenes.table.commentary import Commentary, Group, labelled
from game.scenes.table.move_list import MoveList
from game.ui.intents import HEADINGS, Command, Intent
from game.ui.speech.wording import describe, place_in, read_aloud, sentences
from game.ui.widgets import Role, Target

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene


class Narrator:
    """Made only once the voice is on. Reading aloud, it tells no events, and leaves the keys as they are."""

    def __init__(self, table: "TableScene") -> None:
        self._table, self._voice = table, table.app.voice
        self._moves = MoveList()
        self._asides: Sequence[str] = ()
        self._prompt: Hashable = None
        """Changes whenever the player is asked for something new."""
        self._explained: set[str] = set()
        self._build: object = None
        self._resting: Hashable = None
        """Where the table stood in the last frame, unless it was moving."""
        self._focus_heard: Hashable = None
        self._touched = False
        """The player did something, which may have moved the focus."""
        self._roaming = False
        """They have moved the focus since the prompt."""
        self._asked: tuple[Hashable, int] = None, 0
        self._log_place = 0, 0

    @property
    def _words(self) -> Commentary:
        return self._table.view.commentary

    @property
    def _waits_for_a_turn(self) -> bool:
        table = self._table
        return table.interactive and not table.awaits_player and not all(s.bot for s in table.seen.seats)

    def begin(self, title: str) -> None:
        """The table has been set anew, so all is said again, even if the words are the same."""
        self._voice.say(title)
        self._asides, self._prompt = (), None

    def update(self) -> None:
        table, before = self._table, self._resting
        self._resting = None if table.timeline.busy else (table.steps_shown, table.deciding)
        if self._resting and (asides := table.asides()) != self._asides:
            self._voice.say(sentences(each for each in asides if each not in self._asides))
            self._asides = asides
        # It waits a frame, in which a note on a rule may come that should be heard first.
        if (
            at_rest := self._resting is not None and self._resting == before
        ) and table.widgets is not self._build:
            self._build = table.widgets
            self._ask_for_a_move()
        if self._touched and (at_rest or not table.interactive):
            self._touched = False
            if table.awaits_player or table.focus is not None:
                self._tell_focus()

    def hint(self, reason: str) -> None:
        advised = self._table.target(self._table.pointed_at())
        self._voice.say(labelled(tr("Hint"), self._words.hint(reason)) if reason else tr("Hint"))
        if advised and self._voice.full:
            self._moves.find(advised.id)
            self._start_at(advised)

    def describe(self, target: Target) -> str:
        return self._words.describe(target) or (describe if self._voice.full else read_aloud)(target)

    def take(self, intent: Intent) -> bool:
        """In full speech, Tab goes through the list of moves and the arrows over the board."""
        table, moves = self._table, self._moves
        self._touched = True
        if not isinstance(intent, Command):
            return False
        idle = intent is Command.CONFIRM and table.focused and not table.focused.on_press
        if idle or intent in (*HEADINGS, Command.NEXT, Command.PREVIOUS, Command.INSPECT):
            self._focus_heard = None  # Silence would leave the player wondering whether the key worked.
        if (
            intent is Command.CONFIRM
            and table.interactive
            and not table.awaits_player
            and table.focus is None
        ):
            return True  # It was meant to hurry the voice.
        if intent in (Command.NEXT, Command.PREVIOUS) and self._waits_for_a_turn:
            return True  # The moves are about to come, and the buttons would be heard in their place.
        if intent in (Command.NEXT, Command.PREVIOUS) and moves.entries:
            moves.step(1 if intent is Command.NEXT else -1)
        elif intent is Command.CONFIRM and moves.on_group(table.focus):
            moves.open()
        elif intent is Command.BACK and moves.opened:
            moves.close()
        else:
            return intent in HEADINGS and self._explore(intent)
        self._roaming = True
        self._go_to(moves.target)
        return True

    def interrupted(self) -> None:
        """Another scene has come over the table, so the player will need to hear where they were."""
        self._focus_heard = None

    def questions(self) -> dict[Command, Callable[[], str]]:
        words = self._words
        answers = {
            Command.ASK_SCORES: words.scores,
            Command.ASK_MINE: words.mine,
            Command.ASK_RIVAL: words.rivals,
            Command.ASK_PLACE: words.parts,
            Command.ASK_SHOP: words.shop,
            Command.ASK_LAST_TURN: self._last_turn,
            Command.ASK_TASK: self._task,
            # What is drawn is never read out, since it may show a hand that others must not hear.
            Command.READ_SCREEN: self._whole_table,
        }
        return {command: partial(self._answer, command, each) for command, each in answers.items()} | {
            Command.PREVIOUS_LINE: partial(self._log_line, -1),
            Command.NEXT_LINE: partial(self._log_line, 1),
        }

    def _answer(self, command: Command, answers: Callable[[], list[str]]) -> str:
        question, (last, number) = (command, self._table.steps_shown), self._asked
        number = number + 1 if question == last else 0
        self._asked = question, number
        self._table.refresh()  # Asking may lift a secret, and so change the list of moves.
        if len(found := answers()) < 2:
            return found[0] if found else tr("There is nothing to tell.")
        return sentences([found[number % len(found)], place_in(number % len(found), len(found))])

    def _task(self) -> list[str]:
        focus = self._focus_words() if self._voice.full and self._table.awaits_player else ""
        return [sentences([*self._table.asides(), *self._words.instruction(), focus])]

    def _whole_table(self) -> list[str]:
        words = self._words
        return [sentences([*self._task(), *map(words.player, words.from_listener()), *words.parts()])]

    def _log_line(self, step: int) -> str:
        """A new line brings the reading back to the end."""
        log, (length, line) = self._table.log, self._log_place
        line = max(-1, min(len(log), (line if length == len(log) else len(log)) + step))
        self._log_place = len(log), line
        if line < 0:
            return tr("This is where the game begins.")
        return log[line].text if line < len(log) else tr("This is as far as the game goes.")

    def _last_turn(self) -> list[str]:
        """The log's lines from the listener's last choice but one, up to their present turn."""
        table, listener = self._table, self._words.listener
        players = [table.seen.step(index).player for index in range(table.steps_shown)]
        end = max((at for at, seat in enumerate(players) if seat not in (listener, CHANCE)), default=-1)
        start = max((at for at in range(end) if players[at] == listener), default=-1)
        end = next((at for at in range(end + 1, len(players)) if players[at] == listener), len(players))
        lines = [entry.text for entry in table.log if start < entry.step < end]
        return [*self._words.recap(), *([sentences(lines)] if lines else [])]

    def _ask_for_a_move(self) -> None:
        table, full = self._table, self._voice.full
        if not table.awaits_player:
            self._prompt = None
            self._moves = MoveList()
            return
        asking = table.deciding or table.view.holding
        request, detail = self._words.instruction() if asking else ("", "")
        moves = tuple(self._words.moves()) if full and table.deciding else ()
        prompt = (table.view, table.steps_shown, request, moves) if table.interactive else "watching"
        if prompt == self._prompt:
            return
        self._prompt, self._moves = prompt, MoveList(moves, table.targets)
        self._voice.say(sentences([request, "" if full and detail in self._explained else detail]))
        self._explained.add(detail)
        if moves and (keys := self._keys()) not in self._explained:
            self._explained.add(keys)
            self._voice.say(keys)
        if full:
            self._moves.find(table.pointed_at())
            self._start_at(table.target(self._moves.target) or table.default_focus())

    def _keys(self) -> str:
        app = self._table.app
        return tr(
            "{next} goes through the moves, and {confirm} chooses one. The arrows look around the table. "
            "{help} tells you what you can ask.",
            next=key_for(app, Command.NEXT),
            confirm=key_for(app, Command.CONFIRM),
            help=key_for(app, Command.SPEECH_HELP),
        )

    def _start_at(self, target: Target | None) -> None:
        self._roaming = False
        self._go_to(target.id if target else None)

    def _explore(self, arrow: Command) -> bool:
        table = self._table
        if table.focused and table.focused.spoken_role in (Role.SLIDER, Role.CHOOSER):
            return False
        step = self._words.explore(table.focus if self._roaming else None, arrow)
        self._roaming = True
        self._moves.leave()
        if step is None:
            return False
        if step.to == table.focus:
            self._voice.say(step.words)
            self._focus_heard = step.to, self._focus_words()
        else:
            self._go_to(step.to, step.words)
        return True

    def _go_to(self, id: Hashable, first: str = "") -> None:
        table, self._focus_heard = self._table, None
        table.move_to(table.target(id))
        self._tell_focus(first)

    def _tell_focus(self, first: str = "") -> None:
        heard = self._table.focus, self._focus_words()
        if heard != self._focus_heard:
            self._focus_heard = heard
            self._voice.say(sentences([first, heard[1]]))

    def _focus_words(self) -> str:
        target, moves = self._table.focused, self._moves
        if target is None:
            return ""
        if not moves.is_on(target.id):
            return self.describe(target)
        entry = moves.entry
        words = (
            tr("{name}, a list of {count}", name=entry.name, count=len(entry.ids))
            if isinstance(entry, Group)
            else self.describe(target)
        )
        return sentences([words, place_in(moves.index, len(moves.entries))])
