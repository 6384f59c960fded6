"""The town's geography. It never changes, so all copies of a position share it."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from game.rules.hexes import Hex
from game.rules.hoppers.actions import Rest
from game.rules.hoppers.roads import roads_of
from game.rules.hoppers.setup import Kind, Space

RUSH_REACH = 3

Places: TypeAlias = int
"""A set of spaces, one bit each, so that a position is cheap to copy and to count."""


class Site(Struct, frozen=True):
    """A space, with what the rules keep asking about it."""

    hex: Hex
    kind: Kind
    neighborhood: int
    stars: int
    is_farm: bool
    bit: Places
    same_kind: Places
    same_neighborhood: Places
    adjacent: tuple[Hex, ...]
    around: Places


class Town:
    def __init__(self, spaces: tuple[Space, ...]) -> None:
        self.spaces = spaces
        roads = roads_of(tuple([space.hex for space in spaces]))
        self.paths, self.rush_paths, self.moves = roads.paths, roads.rush_paths, roads.moves
        bits = roads.bits
        self.kinds: dict[Kind, Places] = dict.fromkeys(Kind, 0)
        self.neighborhoods: list[Places] = [0] * (max(space.neighborhood for space in spaces) + 1)
        for space in spaces:
            self.kinds[space.kind] |= bits[space.hex]
            self.neighborhoods[space.neighborhood] |= bits[space.hex]
        self.sites = {
            space.hex: Site(
                space.hex,
                space.kind,
                space.neighborhood,
                space.kind.stars,
                space.kind is Kind.FARM,
                bits[space.hex],
                self.kinds[space.kind],
                self.neighborhoods[space.neighborhood],
                roads.adjacent[space.hex],
                roads.around[space.hex],
            )
            for space in spaces
        }
        self.farms = tuple(site.hex for site in self.sites.values() if site.is_farm)
        self.rests = tuple(Rest(farm) for farm in self.farms)

    def __reduce__(self) -> tuple[Callable[..., "Town"], tuple[tuple[Space, ...]]]:
        """A position sent to another process finds the town that is already worked out there."""
        return town_of, (self.spaces,)


@lru_cache(maxsize=512)  # Six boards make 360 towns of four, and a long simulation meets them all.
def town_of(spaces: tuple[Space, ...]) -> Town:
    return Town(spaces)
