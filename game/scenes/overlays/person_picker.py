"""Choosing one of the people in the album."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.album.people import Profile
from game.scenes.people import draw_face
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.scroller import Scroller
from game.ui.text import NAME, Style
from game.ui.widgets import Button, Widget

COLUMNS, ROW_HEIGHT = 3, 72


@dataclass(eq=False)
class PersonButton(Button):
    _: KW_ONLY
    profile: Profile
    style: Style = NAME

    @property
    def spoken_name(self) -> str:
        return self.name or self.profile.name

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.frame(self._face(focused), self.box)
        inside = self.box.inset(8, 6).moved(0, -2)
        face, name = inside.cut_left(inside.h, 6)
        draw_face(canvas, face, self.profile)
        canvas.text(self.profile.name, name, self.style)
        if focused:
            canvas.frame("ui/focus", self.box.inset(-3))


class PersonPicker(Dialog):
    def __init__(
        self, app: App, title: str, people: Sequence[Profile], choose: Callable[[Profile], object]
    ) -> None:
        super().__init__(app, title)
        self._people, self._choose = people, choose
        self._lines = -(-len(people) // COLUMNS)
        self._scroller = Scroller()

    def size(self, canvas: Canvas) -> Point:
        return 760 * (1 + canvas.text_scale) / 2, self._lines * ROW_HEIGHT

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        return self._scroller.view(box, self._lines * ROW_HEIGHT, self._buttons)

    def _buttons(self, box: Box) -> Iterator[Widget]:
        for profile, cell in zip(self._people, box.grid(COLUMNS, self._lines), strict=False):
            yield PersonButton(
                ("person", profile.id), cell.inset(4), partial(self._pick, profile), profile=profile
            )

    def _pick(self, profile: Profile) -> None:
        self.app.pop()
        self._choose(profile)
