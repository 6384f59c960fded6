"""What can happen, with enough to keep a picture of the table in step without the state.

The table starts with 80 seeds in the deck, 2 carrots a seat and every copy of every card in the supply.
A pile of `seeds` is listed bottom first.
"""

from typing import Self

from game.rules.bunny.cards import HIDDEN_SEED, AnyCard, Card
from game.rules.interface import Event


class FieldDealt(Event, frozen=True):
    """At set-up a seed goes from the deck to a field. A face-down one is None."""

    seat: int
    field: int
    seed: int | None


class BuildingPlaced(Event, frozen=True):
    """A family's free building comes from the supply."""

    seat: int
    card: AnyCard
    field: int
    points: int


class SeedDrawn(Event, frozen=True):
    """From the deck to a hand. Only `seat` may be shown the seed."""

    seat: int
    seed: int

    def shown_to(self, seat: int | None) -> Self:
        return self if seat == self.seat else type(self)(self.seat, HIDDEN_SEED)


class TurnStarted(Event, frozen=True):
    """The dice are cleared, and the Giant Bunny is back on its usual number."""

    seat: int
    round: int


class SeedSown(Event, frozen=True):
    """From `seat`'s hand to the top of `owner`'s field."""

    seat: int
    seed: int
    owner: int
    field: int


class LeftoversDiscarded(Event, frozen=True):
    """No field has room, so the rest of the hand goes to the discards."""

    seat: int
    seeds: tuple[int, ...]


class BunnyMoved(Event, frozen=True):
    seat: int
    number: int


class HarvestChosen(Event, frozen=True):
    seat: int
    together: bool
    dice: int


class DieRolled(Event, frozen=True):
    """`die` counts this turn's dice from 0; `seat` is whose die it is."""

    seat: int
    die: int
    face: int


class TotalSettled(Event, frozen=True):
    """The two dice that count are known: `dice` are their places among this turn's dice."""

    seat: int
    total: int
    dice: tuple[int, int]
    partner: int | None
    giant_bunny: bool


class FieldHarvested(Event, frozen=True):
    """The seeds go to the discards, and the owner gets a carrot for each."""

    seat: int
    field: int
    seeds: tuple[int, ...]


class BonusPaid(Event, frozen=True):
    """More carrots from the bank for a harvested field. `card` is the Farmhouse or the Fertilizer."""

    seat: int
    field: int
    card: AnyCard
    carrots: int


class HarvestShared(Event, frozen=True):
    """Carrots go from the roller to the partner."""

    seat: int
    partner: int
    carrots: int


class FieldEaten(Event, frozen=True):
    """The Giant Bunny sends the seeds to the discards, unpaid."""

    seat: int
    field: int
    seeds: tuple[int, ...]


class FieldSaved(Event, frozen=True):
    """A Church keeps the Giant Bunny off. The seeds stay."""

    seat: int
    field: int
    card: AnyCard = Card.CHURCH


class CarrotsStolen(Event, frozen=True):
    """The Markets on `seat`'s field take carrots from the victim."""

    seat: int
    field: int
    victim: int
    carrots: int
    card: AnyCard = Card.MARKET


class SeedsTaken(Event, frozen=True):
    """Biscuit moves the top seeds of the victim's field to its own."""

    seat: int
    field: int
    victim: int
    victim_field: int
    seeds: tuple[int, ...]


class FieldRefilled(Event, frozen=True):
    """A Greenhouse brings a seed from the deck."""

    seat: int
    field: int
    seed: int
    card: AnyCard = Card.GREENHOUSE


class ReliefPaid(Event, frozen=True):
    seat: int
    carrots: int


class BuildingsDemolished(Event, frozen=True):
    """A rebuild sends cards back to the supply, and their points are lost."""

    seat: int
    field: int
    cards: tuple[AnyCard, ...]
    points: int


class CarrotTaken(Event, frozen=True):
    """One carrot goes from the victim to Chocolate, who then pays a Market's whole price."""

    seat: int
    victim: int


class BuildingBought(Event, frozen=True):
    seat: int
    card: AnyCard
    field: int
    price: int
    points: int


class ToolBought(Event, frozen=True):
    seat: int
    card: AnyCard
    price: int
    points: int


class ScarecrowPaid(Event, frozen=True):
    seat: int
    carrots: int
    card: AnyCard = Card.SCARECROW


class FieldBought(Event, frozen=True):
    """The field's face-down seed turns up."""

    seat: int
    field: int
    seed: int
    price: int
    points: int


class TurnEnded(Event, frozen=True):
    """The purchase is over, and the seat is about to draw `hand_size` seeds."""

    seat: int
    hand_size: int


class SeedShortage(Event, frozen=True):
    """The deck and the discards are both empty. `FieldCleared` and `DeckReshuffled` follow."""


class FieldCleared(Event, frozen=True):
    """In a shortage a seat's tallest field goes to the discards, unpaid."""

    seat: int
    field: int
    seeds: tuple[int, ...]


class DeckReshuffled(Event, frozen=True):
    """All the discards become the deck."""

    size: int


class GameWon(Event, frozen=True):
    seat: int
    score: int
