"""The ways in which a game can be made shorter or kinder, and the words for them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from game.bots.survey import Survey
from game.language import tr
from game.match.seats import Seat
from game.rules.interface import Setup

GUESSED_TURNS = 10

Options: TypeAlias = Mapping[str, int | bool]
"""By the name of a field of the set-up."""


class Choice(NamedTuple):
    """A field of the set-up that the players choose."""

    values: Sequence[int | bool]
    usual: int | bool
    in_first_game: int | bool


class FamilyOptions:
    """This one suits a game that has none."""

    choices: ClassVar[Mapping[str, Choice]] = {}
    survey: Survey | None = None
    """What was measured: how long a game is, what a head start is worth, and which deals are fair."""
    money: str | None = None
    """The picture of what a head start is paid in. Without one, none is offered."""

    def words(self, option: str, value: int) -> str:
        """A choice's value, on its button."""
        return str(value)

    def turns_each(self, options: Options, players: int) -> float:
        if self.survey is None:
            return GUESSED_TURNS
        return self.survey.expected_turns(players, options[self.survey.length_option]) / players

    def head_start(self, levels: int, options: Options) -> int:
        """How much money makes up for a rival who is this many levels better."""
        if self.survey is None:
            return 0
        return max(levels, self.survey.head_start_for(levels, options[self.survey.length_option]))

    def amount_words(self, amount: int) -> str:
        return str(amount)

    def unfairness(self, characters: Sequence[str]) -> float:
        """0 for any table that is fair enough to deal."""
        if self.survey is None or self.survey.is_fair(characters):
            return 0
        return max(abs(won - 0.5) for pair, won in self.survey.duels.items() if set(pair) == set(characters))

    def in_play(self, setup: Setup, seats: Sequence[Seat]) -> list[str]:
        """A line for each option that is on."""
        chosen = setup.family_options()
        return [self.words(option, chosen[option]) for option in self.choices if option in chosen] + [
            tr("{name} has a head start of {amount}", name=seat.name, amount=self.amount_words(amount))
            for seat, amount in zip(seats, setup.head_start, strict=False)
            if amount
        ]
