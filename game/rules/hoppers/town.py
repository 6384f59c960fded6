"""The town's geography. It never changes, so all copies of a position share it."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from game.rules.hexes import Hex, neighbors
from game.rules.hoppers.actions import Coast, Rest, Rush
from game.rules.hoppers.setup import Kind, Space
from game.rules.interface import Action

RUSH_REACH = 3

Path: TypeAlias = tuple[Hex, ...]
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
        bits = {space.hex: 1 << index for index, space in enumerate(spaces)}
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
                tuple(place for place in neighbors(space.hex) if place in bits),
                sum(bits.get(place, 0) for place in neighbors(space.hex)),
            )
            for space in spaces
        }
        self.farms = tuple(site.hex for site in self.sites.values() if site.is_farm)
        self.rests = tuple(Rest(farm) for farm in self.farms)
        self._paths: dict[tuple[Hex, int], dict[Hex, Path]] = {}
        self._rush_paths: dict[tuple[Hex, int], dict[Hex, Path]] = {}
        self._moves: dict[tuple[Hex, int], list[Action]] = {}

    def __reduce__(self) -> tuple[Callable[..., "Town"], tuple[tuple[Space, ...]]]:
        """A position sent to another process finds the town that is already worked out there."""
        return town_of, (self.spaces,)

    def paths(self, start: Hex, reach: int) -> dict[Hex, Path]:
        """A shortest path to each space within `reach` steps, `start` included."""
        if (start, reach) not in self._paths:
            self._paths[start, reach] = self._extended((start,), reach)
        return self._paths[start, reach]

    def rush_paths(self, start: Hex, reach: int) -> dict[Hex, Path]:
        """A shortest path of 2 to `reach` steps, repeating no space, to wherever one leads."""
        found = self._rush_paths.get((start, reach))
        if found is None:
            found = {end: path for end, path in self.paths(start, reach).items() if len(path) > 2}
            for end in self.sites[start].adjacent:
                if path := self._way_round(start, end, reach):
                    found[end] = path
            self._rush_paths[start, reach] = found
        return found

    def moves(self, start: Hex, reach: int) -> list[Action]:
        """Every Coast and Rush from a space. The list is shared: do not change it."""
        found = self._moves.get((start, reach))
        if found is None:
            found = [*map(Coast, self.sites[start].adjacent), *map(Rush, self.rush_paths(start, reach))]
            self._moves[start, reach] = found
        return found

    def _way_round(self, start: Hex, end: Hex, reach: int) -> Path | None:
        """A shortest path between adjacent spaces that does not go straight there."""
        firsts = [first for first in self.sites[start].adjacent if first != end]
        for first in firsts:
            if end in self.sites[first].adjacent:
                return start, first, end
        longer = (self._extended((start, first), reach - 1).get(end) for first in firsts)
        return min(filter(None, longer), key=len, default=None)

    def _extended(self, opening: Path, steps: int) -> dict[Hex, Path]:
        """The shortest ways to carry a path on for at most `steps`, never crossing it."""
        found = {opening[-1]: opening}
        frontier = [opening]
        for _ in range(steps):
            reached = []
            for path in frontier:
                for place in self.sites[path[-1]].adjacent:
                    if place not in found and place not in opening:
                        found[place] = longer = (*path, place)
                        reached.append(longer)
            frontier = reached
        return found


@lru_cache(maxsize=32)
def town_of(spaces: tuple[Space, ...]) -> Town:
    return Town(spaces)
