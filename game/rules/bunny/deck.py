"""The seeds that are in no hand and on no field."""

from collections.abc import Iterable

from msgspec import Struct

from game.rules.bunny.cards import COPIES_OF_A_SEED, SEEDS


class Deck(Struct):
    """Seeds in no order: each list holds a count at the seed's number, and 0 at index 0."""

    stock: list[int]
    discards: list[int]

    @staticmethod
    def full() -> "Deck":
        return Deck([0] + [COPIES_OF_A_SEED for _ in SEEDS], [0] + [0 for _ in SEEDS])

    def copy(self) -> "Deck":
        return Deck(self.stock[:], self.discards[:])

    def discard(self, seeds: Iterable[int]) -> None:
        for seed in seeds:
            self.discards[seed] += 1

    def reshuffle(self) -> None:
        """Once the stock is empty, the discards take its place."""
        self.stock, self.discards = self.discards, self.stock
