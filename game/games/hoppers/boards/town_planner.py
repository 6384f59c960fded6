"""Choosing neighborhoods, in an order that obeys the Farm rule, from a pack of any size."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random

from game.errors import BadInputError
from game.language import tr
from game.rules.hoppers.layout import RING, Board, lay_out, obeys_farm_rule


class TownPlanner:
    """Searches depth first: thirty boards have 427 million orders, too many to list."""

    def __init__(self, boards: Mapping[str, Board]) -> None:
        self._boards = boards
        self._seams: dict[tuple[str, str], bool] = {}

    def order(self, count: int, required: Sequence[str], random: Random) -> list[str]:
        """The ids of `count` boards, the required ones among them."""
        required = list(dict.fromkeys(required))
        self._check(count, required)
        spare = sorted(set(self._boards) - set(required))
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
        if len(required) > count:
            raise BadInputError(
                tr(
                    "This town has room for {count} neighborhoods, not {chosen}.",
                    count=count,
                    chosen=len(required),
                )
            )
        if len(self._boards) < count:
            raise BadInputError(
                tr(
                    "This town needs {count} neighborhood maps, and the pack has {found}.",
                    count=count,
                    found=len(self._boards),
                )
            )

    def _completed(self, placed: dict[int, str], spare: list[str], count: int) -> list[str] | None:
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
            others = [other for other in spare if other != board]
            if town := self._completed({**placed, position: board}, others, count):
                return town
        return None

    def _fitting(self, boards: list[str], position: int, placed: dict[int, str]) -> list[str]:
        # In a fan, the positions beyond either end are simply never filled.
        if (before := placed.get((position - 1) % RING)) is not None:
            boards = [board for board in boards if self._joins(before, board)]
        if (after := placed.get((position + 1) % RING)) is not None:
            boards = [board for board in boards if self._joins(board, after)]
        return boards

    def _joins(self, left: str, right: str) -> bool:
        """A rim hex touches at most one other board, so the Farm rule can be judged seam by seam."""
        if (left, right) not in self._seams:
            self._seams[left, right] = obeys_farm_rule(lay_out([self._boards[left], self._boards[right]]))
        return self._seams[left, right]
