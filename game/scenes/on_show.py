"""Which game, if any, lies under a page that opens over any scene."""

from game.match.match import Match
from game.ui.app import App


def match_on_show(app: App) -> Match | None:
    """Scenes are known here only by their match, because the table itself opens pages that ask."""
    matches = (getattr(scene, "match", None) for scene in reversed(app.scenes))
    return next((match for match in matches if isinstance(match, Match)), None)
