"""The scenes that the menu and the window's own keys lead to.

Each is imported when it is first opened, since together they would double the time to the menu. Scenes
further in import each other as usual.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.record import Record
from game.ui.app import App
from game.ui.intents import Dropped

if TYPE_CHECKING:
    from game.scenes.tutorial.lesson import Lesson


def set_up(app: App, game: str) -> None:
    from game.scenes.setup.scene import SetupScene

    app.push(SetupScene(app, game))


def play(app: App, game: Record | Path) -> None:
    """A new game, or the one in a file."""
    from game.scenes.play import continue_game, start_game

    if isinstance(game, Path):
        continue_game(app, game)
    else:
        start_game(app, game)


def tutorial(app: App, lesson: "Callable[[], Lesson]") -> None:
    from game.scenes.tutorial.scene import open_tutorial

    open_tutorial(app, lesson())


def about(app: App) -> None:
    from game.scenes.about import About

    app.push(About(app))


def rules(app: App) -> None:
    from game.scenes.rule_book.dialog import RuleBook

    app.push(RuleBook(app))


def settings(app: App) -> None:
    from game.scenes.overlays.settings import SettingsDialog

    app.push(SettingsDialog(app))


def controls(app: App) -> None:
    from game.scenes.overlays.controls import ControlsDialog

    app.push(ControlsDialog(app))


def tour(app: App) -> None:
    from game.scenes.tour.road import RoadScene

    app.push(RoadScene(app))


def album(app: App) -> None:
    from game.scenes.album.scene import AlbumScene

    app.push(AlbumScene(app))


def saved_games(app: App) -> None:
    from game.scenes.saved_games import SavesDialog

    app.push(SavesDialog(app))


def dropped_save(app: App, path: Path) -> None:
    from game.scenes.saved_games import open_dropped

    open_dropped(app, path)


def studio(app: App) -> None:
    from game.scenes.studio.scene import StudioScene

    app.push(StudioScene(app))


def dropped_asset(app: App, dropped: Dropped) -> None:
    from game.scenes.studio.scene import drop_asset

    drop_asset(app, dropped)


def dropped_notes(app: App, path: Path) -> bool:
    """Whether it held a tester's notes."""
    from game.studio.notes import holds_notes

    if found := holds_notes(path):
        from game.scenes.studio.scene import open_notes

        open_notes(app, path)
    return found


def candidates(app: App) -> None:
    from game.scenes.studio.flipper import flip

    flip(app)


def note(app: App) -> None:
    from game.scenes.studio.note import take_note

    take_note(app)
