"""What a game brings to the screen once it is chosen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.assets.pack import Pack
from game.match.record import Record
from game.rules.interface import Setup
from game.scenes.rule_book.page import Topic, unwritten
from game.scenes.scoring.keepsake import Keepsake
from game.scenes.setup.lineup import Seating
from game.scenes.setup.preview import Preview
from game.scenes.table.host import Host
from game.scenes.table.strip import RuleNote
from game.scenes.table.view import TableView


@dataclass(frozen=True, kw_only=True)
class Screens:
    table: Callable[[Host], TableView]
    seating: Seating = field(default_factory=Seating)
    preview: type[Preview] = Preview
    rule_book: Callable[[Pack, Setup | None], Sequence[Topic]] = unwritten
    """With the numbers of the set-up that is in play, if there is one, and otherwise the pack's."""
    notes: Callable[[Any], Iterable[RuleNote]] = lambda state: ()
    """The rules that matter to whoever chooses in this position, the most pressing first."""
    keepsake: type[Keepsake] = Keepsake
    waiting_pose: str = "portrait"
    """Of the characters on the podium, until they have something to cheer."""
    icon: str = "ui/icons/book"
    """On its tab of the rule book."""
    check_files: Callable[[Pack, Record], None] | None = None
    """Raises `BadInputError` for a broken file, where the table would quietly do without it."""
