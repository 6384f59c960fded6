"""A position of Bunny Farm, and the questions that the screen and the bots may ask of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self

from game.rules.bunny.actions import Build, Expand, Keep, Partner, Purchase, parse_action
from game.rules.bunny.cards import (
    FIELD_POINTS,
    FIELD_PRICE,
    FIELDS,
    GIANT_BUNNY,
    HIDDEN_SEED,
    STARTING_FIELDS,
    AnyCard,
)
from game.rules.bunny.deck import Deck
from game.rules.bunny.dice import ROLL_WEIGHTS
from game.rules.bunny.events import BuildingsDemolished
from game.rules.bunny.farm import Farm
from game.rules.bunny.harvest import Crop, crop_of
from game.rules.bunny.phase import Phase
from game.rules.bunny.purchase import demolition_by, shop_of
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.bunny.steps import STEPS
from game.rules.interface import CHANCE, Action, Event, State

if TYPE_CHECKING:
    from game.rules.bunny.setup import BunnySetup


class BunnyState(State):
    __slots__ = (
        "biscuit_has_taken", "cards", "deck", "dice", "dice_due", "farms", "first_purchase", "giant_bunny",
        "greenhouses", "markets", "phase", "player", "players", "refill_left", "roller", "roller_harvested",
        "room", "round", "setup", "shop", "supply", "together", "winner",
    )  # fmt: skip

    def __init__(self, setup: "BunnySetup") -> None:
        self.setup = setup
        self.players = setup.players
        self.cards = setup.all_cards()
        self.shop = shop_of(tuple(self.cards))
        self.supply = {card: numbers.copies for card, numbers in self.cards.items()}
        self.farms = [
            Farm.bare(family, setup.head_start_of(seat)) for seat, family in enumerate(setup.families)
        ]
        self.deck = Deck.full()
        self.phase = Phase.DEAL
        self.player = CHANCE
        self.winner = None
        self.round = 0
        """Counts from 1; it is 0 during set-up."""
        self.roller = 0
        """Whose turn it is. Another seat may be deciding."""

        self.room: list[list[int]] = []
        """While sowing: how many more seeds each seat's active fields take."""
        self.giant_bunny = GIANT_BUNNY
        self.together = False
        self.dice_due = 0
        self.dice: tuple[int, ...] = ()
        self.roller_harvested = False
        self.markets: tuple[tuple[int, int], ...] = ()
        """The seat and number of each harvested field that has yet to steal; the first acts now."""
        self.greenhouses: tuple[tuple[int, int], ...] = ()
        """The same for refills."""
        self.refill_left = 0
        self.biscuit_has_taken = False
        self.first_purchase: Purchase | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup = self.setup
        twin.players = self.players
        twin.cards = self.cards
        twin.shop = self.shop
        twin.supply = self.supply.copy()
        twin.farms = [farm.copy() for farm in self.farms]
        twin.deck = self.deck.copy()
        twin.phase = self.phase
        twin.player = self.player
        twin.winner = self.winner
        twin.round = self.round
        twin.roller = self.roller
        twin.room = [room[:] for room in self.room]
        twin.giant_bunny = self.giant_bunny
        twin.together = self.together
        twin.dice_due = self.dice_due
        twin.dice = self.dice
        twin.roller_harvested = self.roller_harvested
        twin.markets = self.markets
        twin.greenhouses = self.greenhouses
        twin.refill_left = self.refill_left
        twin.biscuit_has_taken = self.biscuit_has_taken
        twin.first_purchase = self.first_purchase
        return twin

    def shown_to(self, seat: int | None) -> Self:
        # Dealing afresh first keeps the deck's counts from giving the hidden seeds away.
        view = self._dealt_afresh(seat, lambda counts: counts.index(max(counts)))
        for number, farm in enumerate(view.farms):
            farm.face_down = (HIDDEN_SEED,) * len(farm.face_down)
            if number != seat:
                farm.hand = (HIDDEN_SEED,) * len(farm.hand)
        return view

    def seen_by(self, seat: int, pick: Callable[[Sequence[int]], int]) -> Self:
        return self._dealt_afresh(seat, pick)

    def _dealt_afresh(self, seat: int | None, pick: Callable[[Sequence[int]], int]) -> Self:
        view = self.copy()
        unseen = view.deck.stock
        rivals = [farm for number, farm in enumerate(view.farms) if number != seat]
        for hidden in [farm.hand for farm in rivals] + [farm.face_down for farm in view.farms]:
            for seed in hidden:
                unseen[seed] += 1

        def deal() -> int:
            seed = pick(unseen)
            unseen[seed] -= 1
            return seed

        for farm in rivals:
            farm.hand = tuple(sorted([deal() for _ in farm.hand]))
        for farm in view.farms:
            farm.face_down = tuple([deal() for _ in farm.face_down])
        return view

    def legal_actions(self) -> Sequence[Action]:
        return () if self.player is None else STEPS[self.phase].legal(self)

    def chance_weights(self) -> Sequence[int]:
        return ROLL_WEIGHTS if self.phase is Phase.ROLL else list(filter(None, self.deck.stock))

    def refusal(self, action: Action) -> BunnyRefusal | None:
        if self.player is None:
            return BunnyRefusal.GAME_OVER
        step = STEPS[self.phase]
        return step.refusal(self, action) if isinstance(action, step.answer) else step.otherwise

    def _perform(self, action: Action) -> list[Event]:
        return STEPS[self.phase].perform(self, action)

    def parse(self, text: str) -> Action:
        return parse_action(text, self.setup.new_cards)

    def scores(self) -> list[int]:
        return [farm.score for farm in self.farms]

    def score_sources(self) -> list[dict[str, int]]:
        """Each seat's points from `buildings`, `tools` and `fields`."""
        return [
            {
                "buildings": sum(self.points(buildings.cards) for buildings in farm.buildings),
                "tools": self.points(farm.tools),
                "fields": (len(farm.piles) - STARTING_FIELDS) * FIELD_POINTS,
            }
            for farm in self.farms
        ]

    def trace_details(self) -> dict[str, Any]:
        return {
            "carrots": [farm.carrots for farm in self.farms],
            "fields": [[list(seeds) for seeds in farm.piles] for farm in self.farms],
        }

    def points(self, cards: Iterable[AnyCard]) -> int:
        return sum(self.cards[card].points for card in cards)

    def hand_over(self, card: AnyCard) -> int:
        """Take a card from the supply and score it for the roller. Returns its points."""
        self.supply[card] -= 1
        self.farms[self.roller].score += self.cards[card].points
        return self.cards[card].points

    def field_refusal(self, seat: int, field: int) -> BunnyRefusal | None:
        """Why this is not an active field, if it is not."""
        if not 0 <= seat < self.players:
            return BunnyRefusal.NO_SUCH_SEAT
        if 0 <= field < len(self.farms[seat].piles):
            return None
        return BunnyRefusal.FIELD_NOT_ACTIVE if 0 <= field < FIELDS else BunnyRefusal.NO_SUCH_FIELD

    def room_left(self, seat: int, field: int) -> int:
        """How many more seeds the roller may sow on this field now."""
        if self.phase is not Phase.SOW or self.field_refusal(seat, field):
            return 0
        return self.room[seat][field]

    def crop(self, total: int, partner: int | None = None) -> Crop:
        """What this total would harvest for everyone."""
        return crop_of(self, total, partner)

    def crop_after(self, choice: Keep | Partner) -> Crop:
        """What this choice of dice would harvest for everyone."""
        if isinstance(choice, Keep):
            return self.crop(choice.total)
        return self.crop(self.dice[self.roller] + self.dice[choice.seat], choice.seat)

    def loot(self, victim: int) -> int:
        """What the Market that acts now would steal from this seat."""
        owner, field = self.markets[0]
        return min(self.farms[owner].theft(field), self.farms[victim].carrots)

    def price(self, card: AnyCard) -> int:
        """What a card costs now: a turn's second building costs double."""
        price = self.cards[card].price
        return 2 * price if isinstance(self.first_purchase, Build) and card in self.shop.builds else price

    def field_price(self) -> int:
        """What a field costs now: a turn's second one costs double."""
        return 2 * FIELD_PRICE if isinstance(self.first_purchase, Expand) else FIELD_PRICE

    def demolition(self, card: AnyCard, field: int) -> BuildingsDemolished | None:
        """What the roller would lose by building this card on an active field."""
        return demolition_by(self, card, field)
