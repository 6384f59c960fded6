"""A listener's place in the list of moves."""

from collections.abc import Hashable, Sequence

from game.language import tr
from game.scenes.table.commentary import Group, grouped
from game.ui.widgets import Button, Target


class MoveList:
    """Each entry is a target's id or a group of them. The table's other buttons come last, as a group."""

    def __init__(self, moves: Sequence[Hashable | Group] = (), targets: Sequence[Target] = ()) -> None:
        usable = {target.id for target in targets if target.on_press and not target.refusal}
        self._top = [move for move in moves if isinstance(move, Group) or move in usable]
        others = [
            each.id for each in targets if isinstance(each, Button) and each.ready and each.id not in moves
        ]
        if self._top:
            self._top += grouped(tr("Other buttons"), others)
        self.opened: Group | None = None
        self.index = 0
        self._left = False
        """The focus has gone its own way, and the next step brings it back."""

    @property
    def entries(self) -> Sequence[Hashable | Group]:
        return self.opened.ids if self.opened else self._top

    @property
    def entry(self) -> Hashable | Group:
        return self.entries[self.index] if self.entries else None

    @property
    def target(self) -> Hashable:
        """Where the screen shows the focus: for a group, on its first."""
        return self.entry.ids[0] if isinstance(self.entry, Group) else self.entry

    def is_on(self, id: Hashable) -> bool:
        return not self._left and bool(self.entries) and id == self.target

    def on_group(self, id: Hashable) -> bool:
        return self.is_on(id) and isinstance(self.entry, Group)

    def step(self, by: int) -> None:
        self.index, self._left = (self.index + (0 if self._left else by)) % len(self.entries), False

    def leave(self) -> None:
        self._left = True

    def open(self) -> None:
        assert isinstance(self.entry, Group)
        self.opened, self.index = self.entry, 0

    def close(self) -> None:
        self.opened, self.index, self._left = None, self._top.index(self.opened), False

    def find(self, id: Hashable) -> None:
        """Go to this target, inside its group if it has one. If it is no move, go to the top."""
        self.opened, self.index, self._left = None, 0, False
        for index, entry in enumerate(self._top):
            if entry == id:
                self.index = index
            elif isinstance(entry, Group) and id in entry.ids:
                self.opened, self.index = entry, entry.ids.index(id)
