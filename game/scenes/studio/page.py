"""What the Studio asks of each of its pages."""

from collections.abc import Iterable

from game.language import Message
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.widgets import Widget


class Page:
    id: str
    title: Message
    icon: str

    def __init__(self, app: App) -> None:
        self.app = app

    def widgets(self, canvas: Canvas, box: Box) -> Iterable[Widget]:
        raise NotImplementedError

    def update(self) -> None:
        """Called on every frame, also while another page is open."""

    def assets_changed(self) -> None:
        """The pack was saved to, or another is on show."""

    def close(self) -> None:
        """The Studio is closing."""
