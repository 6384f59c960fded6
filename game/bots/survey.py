"""What games between bots have shown, for set-up to tell the players. `tools.bots.survey` measures it."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from msgspec import Struct

FAIR = 0.6
"""The most that one of two characters may win, for a deal to pair them."""


class Survey(Struct, frozen=True):
    """A `length` is a value of the family option that makes the game longer or shorter."""

    length_option: str
    turns: Mapping[int, Mapping[int, float]]
    """Everybody's turns together, by the number of players and then by length."""
    head_start_per_level: Mapping[int, float]
    """By length, the head start that makes up for one level in a game for two."""
    duels: Mapping[tuple[str, str], float] = {}
    """The share that the first character wins against the second, where characters differ in strength."""

    def expected_turns(self, players: int, length: int) -> int:
        return round(_interpolated(self.turns[players], length))

    def levels_for(self, head_start: int, length: int) -> float:
        """About how many levels this head start is worth."""
        return head_start / _interpolated(self.head_start_per_level, length)

    def head_start_for(self, levels: int, length: int) -> int:
        return round(levels * _interpolated(self.head_start_per_level, length))

    def is_fair(self, characters: Sequence[str]) -> bool:
        """Only a table of two can be unfair."""
        shares = [share for pair, share in self.duels.items() if set(pair) == set(characters)]
        return all(1 - FAIR <= share <= FAIR for share in shares)


def _interpolated(measured: Mapping[int, float], length: int) -> float:
    """On the line through the two nearest measurements."""
    lengths = sorted(measured)
    above = bisect_left(lengths, length, 1, len(lengths) - 1)
    short, long = lengths[above - 1], lengths[above]
    return measured[short] + (measured[long] - measured[short]) * (length - short) / (long - short)
