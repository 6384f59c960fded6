"""What every page of the album is built from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.album.album import Album
from game.album.people import People, Profile
from game.scenes.menu_card import menu_card
from game.tour.results import load_results
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE
from game.ui.scroller import Scroller
from game.ui.text import BODY, HEADING
from game.ui.widgets import Image, Label, Paragraph, Widget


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

    def blank(self, box: Box, title: str, text: str) -> Iterator[Widget]:
        above, rest = box.centred(min(box.w, 700), min(box.h, 380)).cut_top(min(box.h, 380) * 0.52, 10)
        heading, words = rest.cut_top(48, 4)
        yield Image(above, menu_card(self.game).mascot)
        yield Label(heading, title, HEADING, CENTRE)
        yield Paragraph(words, text, BODY.sized(19), CENTRE)

    def stars(self, profile: Profile) -> int:
        """The best of each challenge, under any of their names."""
        best: dict[str, int] = {}
        for result in load_results()[0]:
            if result.game == self.game and self.people.owner(result.name, result.saved) == profile:
                best[result.challenge] = max(result.stars, best.get(result.challenge, 0))
        return sum(best.values())
