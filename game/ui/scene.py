"""One screen or overlay: its widgets, its focus, and what intents do to them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Protocol

from game.ui import focus
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import HEADINGS, Aim, Command, Drag, Hover, Intent, Pan, Press, Scroll
from game.ui.messages import draw_tip
from game.ui.scroller import LINE, ScrollBar, Scroller
from game.ui.speech.wording import describe, read_aloud
from game.ui.widgets import Still, Target, Widget

if TYPE_CHECKING:
    from game.ui.app import App

TIP_DELAY = 0.55


class Person(Protocol):
    """Whoever a gamepad may be tied to."""

    @property
    def name(self) -> str: ...

    @property
    def character(self) -> str: ...


class Scene:
    covers = True
    """False for an overlay, through which the scene below shows."""
    raw_keys = False
    """Whether keys arrive as `Key` and `Typed`, not as commands."""
    raw_buttons = False
    """Whether a gamepad's buttons arrive as `PadButton`, not as commands."""
    text_field: Box | None = None
    """Where a text is being typed."""
    music: str | None = None
    least_text_scale = 1.0
    """For somebody who needs larger text than the settings give. It holds for the scenes above too."""
    closed_by: Command | None = None
    """The command that opened this scene, if giving it again should close it."""
    title = ""
    """What the voice calls this scene."""
    reads_itself = True
    """Whether full speech reads its text unasked, as it appears."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: Hashable = None
        self.clock = 0.0
        """Seconds of ambient motion. It stands still when the player has asked for less."""
        self._widgets: list[Widget] | None = None
        self._targets: list[Target] = []
        self._stills: list[Still] = []
        self._held: Hashable = None
        self._focused_for = 0.0

    def build(self, canvas: Canvas) -> Iterable[Widget]:
        """The widgets from back to front. The canvas is for its `area` and for measuring text."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called for the top scene only."""
        self._focused_for += seconds
        if not self.app.settings.reduced_motion:
            self.clock += seconds

    @property
    def hurried(self) -> bool:
        """Whether something is moving that needs the full frame rate."""
        return False

    @property
    def seat_to_play(self) -> Person | None:
        """The person whose moves a press here would make."""
        return None

    @property
    def skippable(self) -> bool:
        """Whether an animation is running that a press would skip."""
        return False

    @property
    def awaits_player(self) -> bool:
        """Until it does, the voice tells of the focus only when the player moves it."""
        return not self.skippable

    def words_for(self, target: Target) -> str:
        """What the voice says of a target that has the focus."""
        return describe(target, self.targets) if self.app.voice.full else read_aloud(target)

    def questions(self) -> Mapping[Command, Callable[[], str]]:
        """The keys that ask the voice something here, and what gives each answer."""
        return {}

    def tab_order(self) -> list[Target]:
        """In full speech it includes what cannot be pressed, which others can simply see."""
        if self.app.voice.full:
            return [target for target in self.targets if not isinstance(target, ScrollBar)]
        return [target for target in self.targets if target.ready]

    def skip(self) -> None:
        """Bring that animation to its end."""

    def skipped_by(self, intent: Intent) -> bool:
        """Such an intent does nothing else."""
        if not self.skippable:
            return False
        if isinstance(intent, Press):
            return not ((target := focus.under(self.targets, intent.point)) and target.anytime)
        if not isinstance(intent, Command) or intent in (Command.BACK, Command.SHOW_ALL):
            return False
        return not any(target.anytime and target.shortcut is intent for target in self.targets)

    def back(self) -> None:
        self.app.pop()

    def assets_changed(self) -> None:
        """The pack was saved to, or another was chosen."""

    def language_changed(self) -> None:
        """Whatever holds words must make them again."""
        self._stills = []
        self.assets_changed()

    def close(self) -> None:
        """The scene has left the stack."""

    def default_focus(self) -> Target | None:
        return next((target for target in self.targets if target.ready), None)

    def refresh(self) -> None:
        """Have the widgets built again. Every press does this by itself."""
        self._widgets = None

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = [self._as_before(widget) for widget in self.build(self.app.canvas())]
            self._stills = [widget for widget in self._widgets if isinstance(widget, Still)]
            self._targets = [widget for widget in self._widgets if isinstance(widget, Target)]
        return self._widgets

    @property
    def targets(self) -> list[Target]:
        return self._targets if self.widgets else []

    def target(self, id: Hashable) -> Target | None:
        return next((target for target in self.targets if target.id == id), None)

    @property
    def focused(self) -> Target | None:
        """With no pointer in use, the focus is never nowhere."""
        target = self.target(self.focus) if self.focus is not None else None
        return target if target or self.app.pointer is not None else self.default_focus()

    def handle(self, intent: Intent) -> None:
        match intent:
            case Hover(point):
                self.focus_on(focus.under(self.targets, point))
            case Aim(point):
                self.focus_on(focus.under(self.targets, point))
                self._held = self.focus
            case Drag():
                self._drag(intent)
            case Press(point):
                self.focus_on(target := focus.under(self.targets, point))
                if target:
                    self.press(target, point)
                else:
                    self.press_nothing(point)
            case Scroll(lines):
                self._scroll(lines * LINE)
            case Pan((_, down)):
                self._scroll(down)
            case Command():
                self.command(intent)

    def command(self, command: Command) -> None:
        current = self.focused
        if target := next((target for target in self.targets if target.shortcut is command), None):
            self.press(target)
        elif command is Command.BACK:
            self.back()
        elif command is Command.CONFIRM and current:
            self.focus = current.id
            self.press(current)
        elif command is Command.INSPECT and current:
            self._inspect(current)
        elif command in (Command.NEXT, Command.PREVIOUS):
            step = 1 if command is Command.NEXT else -1
            self.move_to(focus.in_turn(self.targets, self.tab_order(), current, step))
        elif command in HEADINGS and current:
            if current.steer(command):
                self.focus = current.id
                self.refresh()
            else:
                self.move_to(focus.toward(self.targets, current, HEADINGS[command]))

    def press(self, target: Target, point: Point | None = None) -> None:
        if target.refusal:
            self.app.refuse(target.refusal)
            return
        if target.sound:
            self.app.audio.play(target.sound)
        if target.on_press is None:
            self._inspect(target)
        else:
            self._focused_for = -TIP_DELAY
        target.press(point)
        self.refresh()

    def press_nothing(self, point: Point) -> None:
        """A click that hit no target."""

    def focus_on(self, target: Target | None) -> None:
        id = target.id if target else None
        if id != self.focus:
            self.focus, self._focused_for = id, 0.0

    def draw(self, canvas: Canvas) -> None:
        focused = self.focused if self is self.app.scene else None
        for widget in self.widgets:
            if widget.live:
                _draw_widget(canvas, widget, widget is focused)
            elif widget is focused or not widget.shows_only_focus:
                canvas.memo((widget, widget is focused), _draw_widget, canvas, widget, widget is focused)
        if focused and self._focused_for >= TIP_DELAY and not self.hurried:
            canvas.memo((focused, "tip"), _draw_tip, canvas, focused)

    def _as_before(self, widget: Widget) -> Widget:
        """Stamps are remembered by widget, so the last build's still keeps the place of its equal."""
        if isinstance(widget, Still):
            for old in self._stills:
                if (
                    old.paint == widget.paint
                    and old.shows == widget.shows
                    and old.scroller is widget.scroller
                ):
                    return old
        return widget

    def _inspect(self, target: Target) -> None:
        self._focused_for = TIP_DELAY
        if target.on_inspect:
            target.on_inspect()

    def move_to(self, target: Target | None) -> None:
        if target is None:
            return
        self.focus_on(target)
        self.app.audio.play("focus")
        if target.scroller:
            target.scroller.reveal(target.box)
            self.refresh()

    def _drag(self, drag: Drag) -> None:
        """A slider follows the pointer. A list is pulled along, which is how a finger scrolls."""
        held = self.target(self._held)
        lists = [each for each in self._scrollers() if each.box.contains(drag.start)]
        if (held and held.drag(drag.point)) or (lists and lists[-1].scroll(-drag.step[1])):
            self.refresh()
        else:
            self.focus_on(focus.under(self.targets, drag.point))

    def _scrollers(self) -> list[Scroller]:
        return [target.moves for target in self.targets if isinstance(target, ScrollBar)]

    def _scroll(self, by: float) -> None:
        scrollers = self._scrollers()
        pointed = [each for each in scrollers if self.app.pointer and each.box.contains(self.app.pointer)]
        if scrollers and (pointed or scrollers)[0].scroll(by):
            self.refresh()


def _draw_widget(canvas: Canvas, widget: Widget, focused: bool) -> None:
    if widget.scroller is None:
        widget.draw(canvas, focused)
        return
    with canvas.clipped(widget.scroller.box):
        widget.draw(canvas, focused)


def _draw_tip(canvas: Canvas, target: Target) -> None:
    if text := target.tip_text():
        draw_tip(canvas, text, target.box)
