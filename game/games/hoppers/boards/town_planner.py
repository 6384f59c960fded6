"""Choosing neighborhoods, of one shape and in an order that obeys the Farm rule, from a pack of any size."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import cycle, islice, permutations
from random import Random

from game.errors import BadInputError
from game.language import tr
from game.rules.hoppers.layout import RING, WEDGE, Board, Shape, laid, lay_out, obeys_farm_rule, shape_of


def other_shape(board: str, other: str) -> str:
    return tr(
        "{board} and {other} have different shapes, so they cannot share a town.", board=board, other=other
    )


class TownPlanner:
    """Searches depth first: thirty boards have 427 million orders, too many to list."""

    def __init__(self, boards: Mapping[str, Board]) -> None:
        self._boards = boards
        self._shapes = {id: shape_of(board) for id, board in boards.items()}
        self.by_shape: dict[Shape, list[str]] = {}
        for id, shape in sorted(self._shapes.items()):
            self.by_shape.setdefault(shape, []).append(id)
        self._seams: dict[tuple[str, str], bool] = {}

    def order(self, count: int, required: Sequence[str], random: Random) -> list[str]:
        """The ids of `count` boards, the required ones among them. Other shapes come before wedges."""
        required = list(dict.fromkeys(required))
        self._check(count, required)
        if required:
            return self.order_of_shape(self._shapes[required[0]], count, required, random)
        own = [shape for shape, ids in self.by_shape.items() if shape != WEDGE and len(ids) >= count]
        random.shuffle(own)
        for shape in own:
            with suppress(BadInputError):
                return self.order_of_shape(shape, count, [], random)
        return self.order_of_shape(WEDGE, count, [], random)

    def order_of_shape(self, shape: Shape, count: int, required: Sequence[str], random: Random) -> list[str]:
        """Boards that were asked for are repeated if need be, so that the first of a shape can be tried."""
        alike = self.by_shape.get(shape, [])
        if len(alike) < count and not required:
            raise BadInputError(
                tr(
                    "This town needs {count} boards of one shape, and the pack has {found}.",
                    count=count,
                    found=len(alike),
                )
            )
        spare = [board for board in alike if board not in required]
        spare += islice(cycle(alike), max(0, count - len(alike)))
        random.shuffle(spare)
        placings = list(permutations(range(count), len(required)))
        random.shuffle(placings)
        for positions in placings:
            placed = dict(zip(positions, required, strict=True))
            fits = all(self._fitting([board], position, placed) for position, board in placed.items())
            if fits and (town := self._completed(placed, spare, count)):
                return town
        if required:
            raise BadInputError(
                tr(
                    "No town of {count} neighborhoods can hold {boards}: in every order, a Farm touches two "
                    "establishments of one kind. Move a Farm or the shops beside it, or choose other maps.",
                    count=count,
                    boards=", ".join(required),
                )
            )
        raise BadInputError(
            tr(
                "No {count} of these neighborhoods fit together: in every order, a Farm touches two "
                "establishments of one kind. Move a Farm or the shops beside it, or add another map.",
                count=count,
            )
        )

    def _check(self, count: int, required: Sequence[str]) -> None:
        for board in required:
            if board not in self._boards:
                raise BadInputError(tr("There is no neighborhood map called “{board}”.", board=board))
            if self._shapes[board] != self._shapes[required[0]]:
                raise BadInputError(other_shape(board, required[0]))
        if len(required) > count:
            raise BadInputError(
                tr(
                    "This town has room for {count} neighborhoods, not {chosen}.",
                    count=count,
                    chosen=len(required),
                )
            )

    def _completed(self, placed: dict[int, str], spare: list[str], count: int) -> list[str] | None:
        if not self._obeys_farm_rule(placed):
            return None
        candidates = {
            position: self._fitting(spare, position, placed)
            for position in range(count)
            if position not in placed
        }
        if not candidates:
            return [placed[position] for position in range(count)]
        # The tightest gap first, so that a hopeless start fails at once.
        position = min(candidates, key=lambda position: len(candidates[position]))
        for board in candidates[position]:
            others = spare.copy()
            others.remove(board)
            if town := self._completed({**placed, position: board}, others, count):
                return town
        return None

    def _obeys_farm_rule(self, placed: dict[int, str]) -> bool:
        """Sound seams are enough for wedges. In another shape, a Farm may touch two other boards."""
        if len(placed) < 3 or self._shapes[next(iter(placed.values()))] == WEDGE:
            return True
        return obeys_farm_rule([each for at, id in placed.items() for each in laid(self._boards[id], at)])

    def _fitting(self, boards: list[str], position: int, placed: dict[int, str]) -> list[str]:
        # In a fan, the positions beyond either end are simply never filled.
        if (before := placed.get((position - 1) % RING)) is not None:
            boards = [board for board in boards if self._joins(before, board)]
        if (after := placed.get((position + 1) % RING)) is not None:
            boards = [board for board in boards if self._joins(board, after)]
        return boards

    def _joins(self, left: str, right: str) -> bool:
        if (left, right) not in self._seams:
            self._seams[left, right] = obeys_farm_rule(lay_out([self._boards[left], self._boards[right]]))
        return self._seams[left, right]
