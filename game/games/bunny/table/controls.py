"""A person's choices: what has been picked up, and what the next press means."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.games.bunny.words import screen as words
from game.rules.bunny.actions import Build, Buy, Done, Expand, Place, Sow, Take
from game.rules.bunny.cards import TOOLS, Card
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action
from game.scenes.table.view import Host
from game.ui.dialog import Answer, Question
from game.words import system

PUT_BACK = "put back"


class Controls:
    """Made afresh for each position. A button's id is its action; other ids name a thing on the table."""

    def __init__(self, host: Host, state: BunnyState) -> None:
        self.host = host
        self.state = state
        self.hand = state.farms[state.roller].hand
        self.held: int | None = 0 if state.phase is Phase.SOW and len(set(self.hand)) == 1 else None
        """The place in the hand of the seed that is picked up."""
        self.card: Card | None = None
        self.field: tuple[int, int] | None = None
        """A field that was pressed and leaves a question: who pays, or how many seeds."""

    def offers(self) -> Iterator[Action]:
        if self.host.deciding:
            yield from (action for action in self.state.legal_actions() if not self.host.objection(action))

    def asks(self, phase: Phase) -> bool:
        return self.state.phase is phase and self.host.deciding

    @property
    def aiming(self) -> bool:
        """Whether a press on a field would play something there."""
        building = self.card is not None and self.card not in TOOLS
        return building or self.asks(Phase.PLACE) or self.asks(Phase.TAKE) or self._sowing

    @property
    def _sowing(self) -> bool:
        return self.held is not None and self.asks(Phase.SOW)

    def next_target(self, action: Action) -> Hashable:
        match action:
            case Place(field):
                return "field", self.state.roller, field
            case Sow(seed, seat, field):
                in_hand = self.held is not None and self.hand[self.held] == seed
                return ("field", seat, field) if in_hand else ("hand", self.hand.index(seed))
            case Take(_, seat, field) if self.field != (seat, field):
                return "field", seat, field
            case Buy(card) | Build(card) if self.card is not card:
                return "shop", card
            case Build(_, field) if self.field != (self.state.roller, field):
                return "field", self.state.roller, field
            case Done() | Expand() if self.card:
                return PUT_BACK
        return action

    def first_target(self) -> Hashable:
        offers = [action for action in self.offers() if self.follows_pick(action)]
        # The nearest thing to hand comes first: a seat's own fields, and the shop before End turn.
        offers.sort(
            key=lambda each: (
                isinstance(each, Done) or (isinstance(each, Sow) and each.seat != self.state.roller)
            )
        )
        return self.next_target(offers[0]) if offers else None

    def follows_pick(self, action: Action) -> bool:
        """Whether the action agrees with all that has been picked so far."""
        if self.field:
            return action in self.actions_at(*self.field)
        if self.card:
            return isinstance(action, Build | Buy) and action.card is self.card
        return self.held is None or (isinstance(action, Sow) and action.seed == self.hand[self.held])

    def actions_at(self, seat: int, field: int) -> list[Action]:
        """What a press on this field may ask for, legal or not. The plainest comes first."""
        state = self.state
        if not self.host.deciding:
            return []
        if state.phase is Phase.SOW and self.held is not None:
            return [Sow(self.hand[self.held], seat, field)]
        if state.phase is Phase.TAKE:
            return [Take(count, seat, field) for count in (1, 2)]
        if seat != state.roller:
            return []
        if state.phase is Phase.PLACE:
            return [Place(field)]
        if self.card and self.card not in TOOLS:
            return [Build(self.card, field, payer) for payer in (None, *range(state.players))]
        return [Expand()] if state.phase is Phase.PURCHASE and field == len(state.farms[seat].piles) else []

    def offers_at(self, seat: int, field: int) -> list[Action]:
        return [action for action in self.actions_at(seat, field) if not self.host.objection(action)]

    def purchase_of(self, card: Card) -> Action:
        """The plainest way to get a card, for asking why it cannot be had."""
        return Buy(card) if card in TOOLS else Build(card, 0)

    def pick_seed(self, index: int) -> None:
        self.held = index
        self._refocus()

    def pick_card(self, card: Card) -> None:
        self.card, self.field = None if self.card is card else card, None
        self._refocus()

    def put_back(self) -> bool:
        """Undo the last pick, if there is one."""
        if self.field:
            self.field = None
        elif self.card:
            self.card = None
        elif self.held is not None and len(set(self.hand)) > 1:
            self.held = None
        else:
            return False
        self._refocus()
        return True

    def press_field(self, seat: int, field: int) -> None:
        offers = self.offers_at(seat, field)
        # A rival is never made to pay without being named.
        if len(offers) > 1 or any(isinstance(each, Build) and each.payer is not None for each in offers):
            self.field = seat, field
            self._refocus()
        elif actions := offers or self.actions_at(seat, field):
            self.play(actions[0])
        elif self.asks(Phase.SOW):
            self.host.app.refuse(words.PICK_A_SEED)
        else:
            self.host.app.refuse(words.OWN_FIELDS_ONLY if self.aiming else words.NEXT_FIELD_FIRST)

    def play(self, action: Action) -> None:
        if self.host.objection(action):
            self.host.attempt(action)
        elif isinstance(action, Expand):
            self._confirm(
                action, words.EXPAND_TITLE, words.expand_question(self.state.field_price()), words.EXPAND
            )
        elif isinstance(action, Build) and (loss := self.state.demolition(action.card, action.field)):
            question = words.rebuild_question(action.card, loss.cards, loss.points)
            self._confirm(action, words.REBUILD_TITLE, question, words.REBUILD)
        else:
            self.host.attempt(action)

    def _confirm(self, action: Action, title: str, question: str, yes: str) -> None:
        answers = Answer(system.CANCEL), Answer(yes, partial(self.host.attempt, action), primary=True)
        self.host.app.push(Question(self.host.app, title, question, answers))

    def _refocus(self) -> None:
        if self.host.app.pointer is None:
            self.host.focus = None
