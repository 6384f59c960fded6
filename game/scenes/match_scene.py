"""Finding the match that lies under a page which opens over any scene."""

from game.match.match import Match
from game.ui.app import App
from game.ui.scene import Scene


class MatchScene(Scene):
    """A scene that shows a match."""

    match: Match


def current_match(app: App) -> Match | None:
    return next((scene.match for scene in reversed(app.scenes) if isinstance(scene, MatchScene)), None)
