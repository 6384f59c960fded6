"""A person's choices: what has been picked up, and what the next press means."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.games.bunny.words.names import card_name
from game.language import listed, tr, tr_count
from game.rules.bunny.actions import Build, Buy, Done, Expand, Partner, Place, Sow, Steal, Take
from game.rules.bunny.cards import AnyCard
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action
from game.scenes.table.host import Host
from game.ui.dialog import Answer, Question

PUT_BACK, STALL, LEAVE_SHOP = "put back", "stall", "leave shop"


class Controls:
    """Made afresh for each position. A button's id is its action; other ids name a thing on the table."""

    def __init__(self, host: Host, state: BunnyState, *, browsing: bool = False) -> None:
        self.host = host
        self.state = state
        self.hand = state.farms[state.roller].hand
        self.held: int | None = 0 if state.phase is Phase.SOW and self.one_kind_of_seed else None
        """The place in the hand of the seed that is picked up."""
        self.card: AnyCard | None = None
        self.field: tuple[int, int] | None = None
        """A field that was pressed and leaves a question: who pays, or how many seeds."""
        self.browsing = browsing
        """The shop was opened by a press."""
        self._left_shop = False

    @property
    def hands_are_secret(self) -> bool:
        """Whether several people share the screen, and must not learn each other's seeds."""
        people = sum(not seat.bot for seat in self.host.seen.seats)
        return people > 1 and self.host.interactive and not self.state.setup.open_hands

    @property
    def one_kind_of_seed(self) -> bool:
        """Then it is picked up unasked, unless the voice would let the others hear that."""
        overheard = self.host.app.voice.on and self.hands_are_secret
        return len(self.hand if overheard else set(self.hand)) == 1

    def offers(self) -> Iterator[Action]:
        if self.host.deciding:
            yield from (action for action in self.state.legal_actions() if not self.host.objection(action))

    def allows(self, action: Action) -> bool:
        return self.host.deciding and not self.host.objection(action)

    def choice_of(self, rival: int) -> Action | None:
        """What a press on this rival's name would play."""
        return next(filter(self.allows, (Partner(rival), Steal(rival))), None)

    def asks(self, phase: Phase) -> bool:
        return self.state.phase is phase and self.host.deciding

    @property
    def can_buy(self) -> bool:
        return self.asks(Phase.PURCHASE) and any(action != Done() for action in self.offers())

    @property
    def shop_open(self) -> bool:
        """It opens by itself when there is something to buy."""
        return not self.field and (self.browsing or (not self._left_shop and self.can_buy))

    def toggle_shop(self) -> None:
        self._left_shop = self.shop_open
        self.browsing = not self._left_shop
        self._refocus()

    @property
    def aiming(self) -> bool:
        """Whether a press on a field would play something there."""
        building = self.card is not None and not self.card.is_tool
        sowing = self.held is not None and self.asks(Phase.SOW)
        return building or sowing or self.asks(Phase.PLACE) or self.asks(Phase.TAKE)

    def next_target(self, action: Action) -> Hashable:
        if self.field:
            return action if action in self.actions_at(*self.field) else PUT_BACK
        if self.browsing and self.state.phase is not Phase.PURCHASE:
            return LEAVE_SHOP
        match action:
            case Place(field):
                return "field", self.state.roller, field
            case Sow(seed, seat, field):
                in_hand = self.held is not None and self.hand[self.held] == seed
                return ("field", seat, field) if in_hand else ("hand", self.hand.index(seed))
            case Take(_, seat, field):
                return "field", seat, field
            case Buy(card) | Build(card) if self.card != card:
                return ("shop", card) if self.shop_open else STALL
            case Build(_, field):
                return "field", self.state.roller, field
            case Expand() if not self.shop_open:
                return STALL
        return action

    def first_target(self) -> Hashable:
        offers = [action for action in self.offers() if self.follows_pick(action)]
        # The nearest thing to hand comes first: a seat's own fields, and the shop's cards before End turn.
        offers.sort(
            key=lambda each: (
                isinstance(each, Done),
                isinstance(each, Expand) or (isinstance(each, Sow) and each.seat != self.state.roller),
            )
        )
        return self.next_target(offers[0]) if offers else None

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
        if self.card and not self.card.is_tool:
            return [Build(self.card, field, payer) for payer in (None, *range(state.players))]
        return [Expand()] if state.phase is Phase.PURCHASE and field == len(state.farms[seat].piles) else []

    def offers_at(self, seat: int, field: int) -> list[Action]:
        return [action for action in self.actions_at(seat, field) if not self.host.objection(action)]

    def purchases_of(self, card: AnyCard) -> list[Action]:
        return [each for each in self.offers() if isinstance(each, Build | Buy) and each.card == card]

    def why_not(self, card: AnyCard | None) -> str | None:
        """Why a shopper cannot have this card, or a new field, if there is a reason."""
        if not self.asks(Phase.PURCHASE) or (card and self.purchases_of(card)):
            return None
        return self.host.objection(
            Expand() if card is None else Buy(card) if card.is_tool else Build(card, 0)
        )

    def pick_seed(self, index: int) -> None:
        self.held = index
        self._refocus()

    def pick_card(self, card: AnyCard) -> None:
        self.card, self.field = None if self.card == card else card, None
        self._refocus()

    def put_back(self) -> bool:
        """Undo the last pick, if there is one."""
        if self.field:
            self.field = None
        elif self.card:
            self.card = None
        elif self.browsing:
            self.toggle_shop()
        elif self.held is not None and not self.one_kind_of_seed:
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
            self.host.app.refuse(tr("Pick a seed from your hand first."))
        elif self.aiming:
            self.host.app.refuse(tr("Buildings go on your own farm."))
        else:
            self.host.app.refuse(tr("Fields open from left to right."))

    def play(self, action: Action) -> None:
        """What loses something, or cannot be undone, asks first."""
        if self.host.objection(action):
            self.host.attempt(action)
        elif isinstance(action, Expand):
            question = tr(
                "It costs {price} carrots and scores 1 point. "
                "You will see its hidden seed, so you can’t take this back.",
                price=self.state.field_price(),
            )
            self._confirm(action, tr("Open a new field?"), question, tr("Open it"))
        elif isinstance(action, Build) and (loss := self.state.demolition(action.card, action.field)):
            question = tr_count(
                "A {card} here sends these back to the shop: {gone}.\n"
                "You lose {count} point, and get no carrots back.",
                "A {card} here sends these back to the shop: {gone}.\n"
                "You lose {count} points, and get no carrots back.",
                loss.points,
                card=card_name(action.card),
                gone=listed(card_name(card) for card in loss.cards),
            )
            self._confirm(action, tr("Rebuild this field?"), question, tr("Rebuild"))
        elif isinstance(action, Done) and self.state.first_purchase is None and self.can_buy:
            question = tr("You have enough carrots to buy something. If you don’t, you keep them for later.")
            self._confirm(action, tr("Buy nothing this turn?"), question, tr("End turn"), tr("Keep shopping"))
        else:
            self._attempt(action)

    def follows_pick(self, action: Action) -> bool:
        """Whether the action agrees with all that has been picked so far."""
        if self.field:
            return action in self.actions_at(*self.field)
        if self.card:
            return isinstance(action, Build | Buy) and action.card == self.card
        return self.held is None or (isinstance(action, Sow) and action.seed == self.hand[self.held])

    def _attempt(self, action: Action) -> None:
        self.browsing, self.card, self.field = False, None, None
        self.host.attempt(action)

    def _confirm(self, action: Action, title: str, question: str, yes: str, no: str = "") -> None:
        answers = Answer(no or tr("Cancel")), Answer(yes, partial(self._attempt, action), primary=True)
        self.host.app.push(Question(self.host.app, title, question, answers))

    def _refocus(self) -> None:
        if self.host.app.pointer is None:
            self.host.focus = None
