"""Setting out neighborhood boards around the pond."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from game.rules.hexes import Hex, neighbors, turned
from game.rules.hoppers.setup import Kind, Space

Board: TypeAlias = Mapping[Hex, Kind]
Shape: TypeAlias = tuple[Hex, ...]
"""The hexes of board 0, in the order in which a town lists them."""

CENTRE: Hex = (1, 0)
INNER: tuple[Hex, ...] = ((2, 0), (1, 1), (2, 1))
RIM: tuple[Hex, ...] = ((3, 0), (1, 2), (3, 1), (2, 2))
WEDGE: tuple[Hex, ...] = (CENTRE, *INNER, *RIM)
"""The usual shape: the Three-Star Restaurant, three shops, and the rim."""

RING = 6
_BOARDS_BY_PLAYERS = {2: 3, 3: 4, 4: 4, 5: 5, 6: 6}


def boards_for(players: int) -> int:
    return _BOARDS_BY_PLAYERS[players]


def lay_out(boards: Sequence[Board]) -> tuple[Space, ...]:
    """The town in which board `n` is turned `n` times."""
    return tuple(space for number, board in enumerate(boards) for space in laid(board, number))


def laid(board: Board, number: int) -> list[Space]:
    """A board's spaces when it is neighborhood `number`."""
    return [Space(turned(place, number), Kind(board[place]), number) for place in shape_of(board)]


def shape_of(board: Collection[Hex]) -> Shape:
    return WEDGE if set(board) == set(WEDGE) else tuple(sorted(board))


def obeys_farm_rule(town: Sequence[Space]) -> bool:
    """No Farm may touch two establishments of one kind."""
    kinds = {space.hex: space.kind for space in town}
    for space in town:
        if space.kind is Kind.FARM:
            around = [kinds.get(place, Kind.FARM) for place in neighbors(space.hex)]
            establishments = [kind for kind in around if kind is not Kind.FARM]
            if len(set(establishments)) < len(establishments):
                return False
    return True
