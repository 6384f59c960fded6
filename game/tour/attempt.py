"""One try at a challenge: a match that starts part-way and may stop early."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.errors import BadInputError
from game.language import either, tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import Record
from game.match.seats import clean_name
from game.match.step import Step
from game.rules.interface import CHANCE, Action, State

MOST_STARS = 3


class Terms(Struct, frozen=True, kw_only=True):
    """All that judging needs. A saved attempt keeps its own, so its stars outlast any edit to the pack."""

    start: Annotated[int, Meta(ge=0)]
    """How many of the record's actions are played before the challenge begins."""
    turns: Annotated[int, Meta(ge=1)] | None = None
    """How many the player gets. None plays to the end of the game."""
    measure: str
    stars: tuple[int, int, int]
    """The marks for one, two and three."""

    def stars_for(self, value: int) -> int:
        return sum(value >= mark for mark in self.stars)


class Attempt(Match):
    def __init__(self, record: Record, terms: Terms) -> None:
        """Raises `BadInputError` if the terms do not fit the record."""
        self.terms = terms
        self.goals = GAMES[record.game].goals
        _check_terms(record, terms)
        self.measure = self.goals.measures[terms.measure]
        super().__init__(record)
        people = [number for number, seat in enumerate(record.seats) if seat.bot is None]
        if [self.state_at(terms.start).player] != people:
            raise BadInputError(
                tr(
                    "A challenge is for one person, who must be the one to choose after {count} actions.",
                    count=terms.start,
                )
            )
        [self.seat] = people

    @property
    def own_steps(self) -> list[Step]:
        """Those since the challenge began."""
        return self.steps[self.terms.start :]

    @property
    def turns_left(self) -> int | None:
        return self.turns_left_after(self.state, self.own_steps)

    @property
    def finished(self) -> bool:
        return self.is_over(self.state, self.own_steps)

    @property
    def value(self) -> int:
        return self.measure.value(self.state, self.own_steps, self.seat)

    @property
    def stars(self) -> int:
        return self.terms.stars_for(self.value) if self.finished else 0

    def turns_left_after(self, state: State, steps: Sequence[Step]) -> int | None:
        if self.terms.turns is None:
            return None
        taken = sum(step.player == self.seat and self.goals.ends_turn(step, state) for step in steps)
        return max(0, self.terms.turns - taken)

    def is_over(self, state: State, steps: Sequence[Step]) -> bool:
        if state.player is None:
            return True
        return self.turns_left_after(state, steps) == 0 and not self.goals.turn_awaits_chance(state)

    def undo_point(self) -> int | None:
        point = super().undo_point()
        return None if point is None or point < self.terms.start or self.finished else point

    def others_action(self) -> Action | None:
        """What chance or a rival plays now, or None if the player is to choose."""
        player = self.state.player
        if player is None or player == self.seat:
            return None
        level = self.seats[player].bot if player != CHANCE else None
        return GAMES[self.game].choose(self.state, level, self.bot_seed()) if level else self.chance_action()


def _check_terms(record: Record, terms: Terms) -> None:
    game = GAMES[record.game]
    if terms.measure not in game.goals.measures:
        raise BadInputError(
            tr(
                "{game} cannot count “{measure}”. The measure must be {known}.",
                game=game.title(),
                measure=clean_name(terms.measure, 40),
                known=either(game.goals.measures),
            )
        )
    if not terms.stars[0] < terms.stars[1] < terms.stars[2]:
        raise BadInputError(tr("Each mark in “stars” must be higher than the one before."))
    if terms.start > len(record.actions):
        raise BadInputError(
            tr(
                "“start” is {start}, but the record has only {count} actions.",
                start=terms.start,
                count=len(record.actions),
            )
        )
