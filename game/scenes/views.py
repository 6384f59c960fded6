"""Each game's view of the table."""

from collections.abc import Callable

from game.games.bunny.table.view import BunnyView
from game.games.hoppers.table.view import HoppersView
from game.scenes.table.view import Host, TableView

VIEWS: dict[str, Callable[[Host], TableView]] = {"hoppers": HoppersView, "bunny": BunnyView}
