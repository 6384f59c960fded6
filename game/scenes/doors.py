"""The ways to other scenes. Each imports its scene when it is first used, so that the menu opens quickly."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.app import App

if TYPE_CHECKING:
    from game.match.match import Match


def setup(app: App, game: str) -> None:
    from game.scenes.setup.scene import SetupScene

    app.push(SetupScene(app, game))


def continue_game(app: App, path: Path) -> None:
    from game.scenes.play import continue_game

    continue_game(app, path)


def tutorial(app: App, game: str) -> None:
    from game.scenes.tutorial.scene import open_tutorial

    open_tutorial(app, game)


def saves(app: App) -> None:
    from game.scenes.overlays.saves import SavesDialog

    app.push(SavesDialog(app))


def rules(app: App) -> None:
    from game.scenes.rule_book.dialog import RuleBook

    app.push(RuleBook(app))


def rabbit_care(app: App) -> None:
    from game.games.bunny.rabbit_care import RabbitCare

    app.push(RabbitCare(app))


def studio(app: App) -> None:
    from game.scenes.studio.scene import StudioScene

    app.push(StudioScene(app))


def settings(app: App) -> None:
    from game.scenes.overlays.settings import SettingsDialog

    app.push(SettingsDialog(app))


def controls(app: App) -> None:
    from game.scenes.overlays.controls import ControlsDialog

    app.push(ControlsDialog(app))


def about(app: App) -> None:
    from game.scenes.overlays.about import About

    app.push(About(app))


def viewer(app: App, match: "Match") -> None:
    from game.scenes.table.viewer import ViewerScene

    app.push(ViewerScene(app, match))
