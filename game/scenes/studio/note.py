"""Taking a note: a comment and a spot, with the picture and the record of the moment that prompted it."""

import io
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from functools import partial

import pygame
from msgspec.structs import replace

from game import __version__
from game.assets.pack_details import details_of
from game.errors import BadInputError
from game.language import tr
from game.match.record import Record, encode_record
from game.scenes.match_scene import current_match
from game.scenes.table.scene import TableScene
from game.studio.notes import MOST_LETTERS, RECORD, SCREENSHOT, Note, write_note
from game.studio.pack_export import digest_of
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT
from game.ui.intents import HEADINGS, Command
from game.ui.paragraph_entry import ParagraphEntry
from game.ui.scene import Scene
from game.ui.widgets import Button, Drawing, Paragraph, Role, Target, Widget

SIDE = 400
STEP = 0.02


def take_note(app: App) -> None:
    if not isinstance(app.scene, NoteEntry | Pointing):
        app.push(NoteEntry(app))


class NoteEntry(ParagraphEntry):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("What did you notice?"), "", MOST_LETTERS, self._save)
        self.spot: Point | None = None
        self._screenshot, self._record = _screenshot(app), _current_record(app)

    def size(self, canvas: Canvas) -> Point:
        width, height = super().size(canvas)
        return width + SIDE + 20, height

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        side, box = box.cut_right(SIDE, 20)
        yield from super().contents(canvas, box)
        room, side = side.cut_top(self.field_height + 30, 10)
        button, hint = side.cut_top(BUTTON_HEIGHT, 14)
        picture = _fitted(self._screenshot, room)
        yield Drawing(partial(_draw_screenshot, self._screenshot, picture))
        yield Drawing(partial(draw_spot, self.spot, picture))
        yield Target("screenshot", picture, self._point, name=tr("Point at a spot"), tab_stop=False)
        if self.spot:
            clear, button = button.cut_right(BUTTON_HEIGHT + 8, 8)
            yield Button(
                "no spot", clear, partial(self._place, None), icon="trash", tip=tr("Remove the spot")
            )
        yield Button("point", button, self._point, tr("Point at a spot"), icon="ui/spot")
        text = tr(
            "The note keeps this picture and this moment. Send your notes from the Studio’s Notes page."
        )
        yield Paragraph(hint, text, align=CENTRE, colour="soft_ink")

    def _point(self) -> None:
        self.app.push(Pointing(self.app, self._screenshot, self.spot, self._place))

    def _place(self, spot: Point | None) -> None:
        self.spot, self.focus, self._on_drawn_keys = spot, "done", False

    def _save(self, comment: str) -> None:
        app, png = self.app, io.BytesIO()
        details, now = details_of(app.pack), datetime.now().replace(microsecond=0)
        note = Note(comment, now, __version__, details.title, details.version, digest_of(app.pack), self.spot)
        pygame.image.save(self._screenshot, png, "png")
        record = {RECORD: encode_record(self._record)} if self._record else {}
        try:
            folder = write_note(note, {SCREENSHOT: png.getvalue(), **record})
        except BadInputError as error:
            app.push(self)  # So that it can be saved once there is room.
            app.refuse(str(error))
        else:
            app.say(tr("Your note is saved in {folder}", folder=folder))


class Pointing(Scene):
    """The screenshot at full size, to click on or to steer over."""

    def __init__(
        self, app: App, screenshot: pygame.Surface, spot: Point | None, placed: Callable[[Point], None]
    ) -> None:
        super().__init__(app)
        self.title = tr("Point at a spot")
        self.spot = spot or (0.5, 0.5)
        self._screenshot, self._placed = screenshot, placed
        app.say(tr("Click the spot, or move the ring with the arrows."))

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        picture = _fitted(self._screenshot, canvas.area)
        yield Drawing(lambda canvas: canvas.wash(canvas.area))
        yield Drawing(partial(_draw_screenshot, self._screenshot, picture))
        yield _Ring("spot", picture, self._finish, name=tr("Point at a spot"), scene=self, live=True)

    def _finish(self) -> None:
        self.app.pop()
        self._placed(self.spot)


@dataclass(eq=False)
class _Ring(Target):
    _: KW_ONLY
    scene: Pointing
    role: Role | None = Role.PICTURE

    def press(self, point: Point | None) -> None:
        self._move_to(point)
        super().press(point)

    def steer(self, command: Command) -> bool:
        (across, down), (right, lower) = self.scene.spot, HEADINGS[command]
        self._move_to(self.box.at(across + right * STEP, down + lower * STEP))
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        pointer = self.scene.app.pointer
        draw_spot(self._share(pointer) if pointer else self.scene.spot, self.box, canvas)

    def _move_to(self, point: Point | None) -> None:
        self.scene.spot = self._share(point) if point else self.scene.spot

    def _share(self, point: Point) -> Point:
        x, y, _, _ = Box(*point, 0, 0).kept_inside(self.box)
        return round((x - self.box.x) / self.box.w, 4), round((y - self.box.y) / self.box.h, 4)


def draw_spot(spot: Point | None, picture: Box, canvas: Canvas) -> None:
    if spot:
        canvas.picture("ui/spot", Box.around(picture.at(*spot), 28 + picture.w / 28))


def _fitted(screenshot: pygame.Surface, room: Box) -> Box:
    scale = min(room.w / screenshot.width, room.h / screenshot.height)
    return room.centred(screenshot.width * scale, screenshot.height * scale)


def _draw_screenshot(screenshot: pygame.Surface, box: Box, canvas: Canvas) -> None:
    size = canvas.pixels(box.w), canvas.pixels(box.h)
    shrunk = canvas.cached((screenshot, size), lambda: pygame.transform.smoothscale(screenshot, size))
    canvas.stamp(shrunk, box.centre)


def _screenshot(app: App) -> pygame.Surface:
    """Drawn afresh, since the window may still show the pause that led here."""
    canvas = app.canvas()
    lowest = max((index for index, scene in enumerate(app.scenes) if scene.covers), default=0)
    for scene in app.scenes[lowest:]:
        scene.draw(canvas)
    canvas.stamps[:] = app.screen.vision_filter.seen(canvas.stamps)
    return canvas.flattened(opaque=True)


def _current_record(app: App) -> Record | None:
    """Up to the step that the table shows, which in a review or an animation is not the last."""
    match = current_match(app)
    if match is None:
        return None
    record = match.record()
    table = next((scene for scene in reversed(app.scenes) if scene.covers), None)
    return replace(record, actions=record.actions[: table.told]) if isinstance(table, TableScene) else record
