"""What scenes are built from. Widgets are made afresh whenever what they show has changed."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from game.language import tr
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, LEFT, TOP, Canvas
from game.ui.intents import Command
from game.ui.text import BODY, LABEL, Style

if TYPE_CHECKING:
    from game.ui.scroller import Scroller

P = ParamSpec("P")


class Role(Enum):
    """What kind of thing a target is, for a player who cannot see it."""

    BUTTON = auto()
    CHOOSER = auto()
    SLIDER = auto()
    TAB = auto()
    TEXT = auto()
    PICTURE = auto()
    CARD = auto()
    PLACE = auto()
    PLAYER = auto()


@dataclass(eq=False)
class Widget:
    _: KW_ONLY
    live: bool = False
    """Drawn anew on every frame, because it moves by itself."""
    scroller: "Scroller | None" = None
    spoken: str | None = None
    """What the voice reads in place of the text that it draws. For a target, in place of its tip."""

    @property
    def shows_only_focus(self) -> bool:
        """True of a bare target, which lies over what other widgets draw."""
        return type(self) is Target

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """Must change nothing but the canvas."""


@dataclass(eq=False)
class Drawing(Widget):
    paint: Callable[[Canvas], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self.paint(canvas)


class Still(Widget):
    """A costly drawing, which a rebuilt scene does not draw again while the things it shows are equal.

    So `paint` must read nothing else, and what will change later must be handed over as a copy.
    """

    def __init__(
        self, paint: Callable[Concatenate[Canvas, P], None], /, *things: P.args, **named: P.kwargs
    ) -> None:
        super().__init__()
        self.paint: Callable[..., None] = paint
        self.shows = things, named

    def draw(self, canvas: Canvas, focused: bool) -> None:
        things, named = self.shows
        self.paint(canvas, *things, **named)


@dataclass(eq=False)
class Backdrop(Widget):
    picture: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.backdrop(self.picture)


@dataclass(eq=False)
class Panel(Widget):
    box: Box
    picture: str = "ui/panel"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.frame(self.picture, self.box)


@dataclass(eq=False)
class Image(Widget):
    box: Box
    picture: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.picture(self.picture, self.box)


@dataclass(eq=False)
class Label(Widget):
    box: Box
    text: str
    style: Style = BODY
    align: float = LEFT
    colour: str = "ink"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.text(self.text, self.box, self.style, align=self.align, colour=self.colour)


@dataclass(eq=False)
class Paragraph(Label):
    valign: float = TOP

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.paragraph(
            self.text, self.box, self.style, align=self.align, valign=self.valign, colour=self.colour
        )


@dataclass(eq=False)
class Announcement(Widget):
    """Words for the voice alone, such as an instruction. They are said when they appear or change."""

    text: str


@dataclass(eq=False)
class Target(Widget):
    """Something that the pointer, the keys and the gamepad can all reach."""

    id: Hashable
    """Stays the same when the scene is rebuilt, so that focus stays too."""
    box: Box
    on_press: Callable[[], object] | None = None
    _: KW_ONLY
    name: str = ""
    """What a voice would call it. A button's label, or else the title of the tip, serves if it has none."""
    role: Role | None = None
    """Without one, it is a button if it can be pressed, and otherwise a text."""
    tip: str | Callable[[], str] = ""
    """A first line of its own is the title. Pressing a target that does nothing shows its tip."""
    refusal: str | None = None
    """Said in place of acting."""
    shortcut: Command | None = None
    on_inspect: Callable[[], object] | None = None
    repeats: bool = False
    """Pressing it again and again is its purpose, as with undo. Any other takes a double click as one."""
    anytime: bool = False
    """It works during an animation, which a press anywhere else only skips."""
    on: bool = False
    """It is the chosen one."""
    tab_stop: bool = True
    sound: str | None = None

    @property
    def ready(self) -> bool:
        return self.tab_stop and self.on_press is not None and self.refusal is None

    @property
    def spoken_name(self) -> str:
        return self.name or self.tip_text().partition("\n")[0]

    @property
    def spoken_role(self) -> Role:
        return self.role or (Role.BUTTON if self.on_press else Role.TEXT)

    @property
    def spoken_state(self) -> str:
        """Its value, or that it is the chosen one."""
        return tr("selected") if self.on else ""

    @property
    def meaning(self) -> Hashable:
        """When this changes, the player needs a moment to see it before a press can be meant for it."""
        return self.id, self.name, self.on_press is None, self.refusal is None

    def tip_text(self) -> str:
        return self.tip if isinstance(self.tip, str) else self.tip()

    def hit(self, point: Point) -> bool:
        return self.box.contains(point)

    def press(self, point: Point | None) -> None:
        """`point` is None when a key or a button was pressed."""
        if self.on_press:
            self.on_press()

    def drag(self, point: Point) -> bool:
        """Follow a drag that began here, and say whether it did."""
        return False

    def steer(self, command: Command) -> bool:
        """Use a direction, in place of moving the focus."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.frame("ui/focus", self.box.inset(-3))


@dataclass(eq=False)
class Button(Target):
    label: str = ""
    _: KW_ONLY
    icon: str | None = None
    """A name in ui/icons, or a whole picture name."""
    primary: bool = False
    style: Style = LABEL
    sound: str | None = "click"

    @property
    def spoken_name(self) -> str:
        return self.name or self.label or super().spoken_name

    @property
    def meaning(self) -> Hashable:
        return super().meaning, self.label, self.icon

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.frame(self._face(focused), self.box)
        inside = Box(self.box.x + 8, self.box.y + 1, self.box.w - 16, self.box.h - 7)
        size = min(inside.h - 8, 34)
        if self.icon and (not self.label or canvas.fits(self.label, inside.w - size - 6, self.style)):
            spot = self.box.centred(size)._replace(y=inside.centre[1] - size / 2)
            if self.label:
                width = min(inside.w, size + 6 + canvas.text_width(self.label, self.style))
                strip, inside = inside.centred(width, inside.h).cut_left(size, 6)
                spot = strip.centred(size)
            picture = self.icon if "/" in self.icon else f"ui/icons/{self.icon}"
            canvas.picture(picture, spot, opacity=0.4 if self.refusal else 1)
        canvas.text(
            self.label, inside, self.style, align=CENTRE, colour="soft_ink" if self.refusal else "ink"
        )
        super().draw(canvas, focused)

    def _face(self, focused: bool) -> str:
        if self.refusal:
            return "ui/button_disabled"
        if self.on:
            return "ui/button_on"
        return ("ui/button_primary" if self.primary else "ui/button") + ("_hover" if focused else "")
