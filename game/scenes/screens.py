"""What a game brings to the screen."""

from collections.abc import Callable
from dataclasses import dataclass

from game.scenes.table.view import Host, TableView


@dataclass(frozen=True, kw_only=True)
class Screens:
    table: Callable[[Host], TableView]
