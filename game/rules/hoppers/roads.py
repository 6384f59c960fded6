"""The ways between a town's spaces. Towns of one shape share them, whatever stands on the spaces."""

from functools import lru_cache
from typing import TypeAlias

from game.rules.hexes import Hex, neighbors
from game.rules.hoppers.actions import Coast, Rush
from game.rules.interface import Action

Path: TypeAlias = tuple[Hex, ...]


class Roads:
    def __init__(self, places: tuple[Hex, ...]) -> None:
        self.bits = {place: 1 << index for index, place in enumerate(places)}
        self.adjacent = {
            place: tuple(each for each in neighbors(place) if each in self.bits) for place in places
        }
        self.around = {place: sum(self.bits[each] for each in self.adjacent[place]) for place in places}
        self._paths: dict[tuple[Hex, int], dict[Hex, Path]] = {}
        self._rush_paths: dict[tuple[Hex, int], dict[Hex, Path]] = {}
        self._moves: dict[tuple[Hex, int], list[Action]] = {}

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
            for end in self.adjacent[start]:
                if path := self._way_round(start, end, reach):
                    found[end] = path
            self._rush_paths[start, reach] = found
        return found

    def moves(self, start: Hex, reach: int) -> list[Action]:
        """Every Coast and Rush from a space. The list is shared: do not change it."""
        found = self._moves.get((start, reach))
        if found is None:
            found = [*map(Coast, self.adjacent[start]), *map(Rush, self.rush_paths(start, reach))]
            self._moves[start, reach] = found
        return found

    def _way_round(self, start: Hex, end: Hex, reach: int) -> Path | None:
        """A shortest path between adjacent spaces that does not go straight there."""
        firsts = [first for first in self.adjacent[start] if first != end]
        for first in firsts:
            if end in self.adjacent[first]:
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
                for place in self.adjacent[path[-1]]:
                    if place not in found and place not in opening:
                        found[place] = longer = (*path, place)
                        reached.append(longer)
            frontier = reached
        return found


@lru_cache(maxsize=8)
def roads_of(places: tuple[Hex, ...]) -> Roads:
    return Roads(places)
