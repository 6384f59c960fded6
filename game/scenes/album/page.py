"""What every page of the album is built from."""

from collections.abc import Callable
from typing import NamedTuple

from game.album.album import Album
from game.album.people import People, Profile
from game.scenes.menu_card import menu_card
from game.tour.results import load_results
from game.ui.app import App
from game.ui.scroller import Scroller


class Page(NamedTuple):
    app: App
    album: Album
    people: People
    game: str
    scroller: Scroller
    show: Callable[[Profile], None]
    """Turns to a person's pages."""

    @property
    def scale(self) -> float:
        return self.app.text_scale

    @property
    def mascot(self) -> str:
        return menu_card(self.game).mascot

    def stars(self, profile: Profile) -> int:
        """The best of each challenge, under any of their names."""
        best: dict[str, int] = {}
        for result in load_results()[0]:
            if result.game == self.game and self.people.owner(result.name, result.saved) == profile:
                best[result.challenge] = max(result.stars, best.get(result.challenge, 0))
        return sum(best.values())
