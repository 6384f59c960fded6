"""One seat's pieces."""

from msgspec import Struct

from game.rules.hexes import Hex
from game.rules.hoppers.abilities.hooks import Ability
from game.rules.hoppers.events import CoinsEarned
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.town import Places


class Courier(Struct):
    """Every field is immutable, so a shallow copy is independent."""

    seat: int
    ability: Ability
    place: Hex | None = None
    """None before the start, and after the last day's rest."""
    basket: int = FULL_BASKET
    """A flipped vegetable counts too."""
    flipped: bool = False
    resting: bool = False
    reputation: int = 0
    coins: int = 0
    """The head start, tips and ability coins."""
    ability_coins: int = 0
    compost: int = 0
    delivered: Places = 0
    doubled: Places = 0
    """Where a second vegetable lies."""
    delivered_today: Places = 0
    lost_today: int = 0
    uses_today: int = 0
    """How often the ability has acted."""
    used_power: bool = False
    """This turn."""
    wind: int = 0
    """The face that a Tailwind rolled this turn."""
    leftovers: int = 0
    """What was in the basket at the last rest."""

    @property
    def at(self) -> Hex:
        """The place of a courier who is known to be in town."""
        assert self.place is not None
        return self.place

    def deliveries(self, places: Places) -> int:
        """How many of this courier's vegetables lie on these places."""
        return (self.delivered & places).bit_count() + (self.doubled & places).bit_count()

    def earn(self, coins: int) -> CoinsEarned:
        self.coins += coins
        self.ability_coins += coins
        return CoinsEarned(self.seat, coins)

    def take_vegetable(self) -> None:
        """The flipped one goes first."""
        self.basket -= 1
        self.flipped = False
