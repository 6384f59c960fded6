"""A real table, seen around one picture, for which any file may stand in."""

import copy
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from game.assets.pack import Pack, stand_ins
from game.assets.sprites import Picture, Sprites
from game.errors import BadInputError
from game.language import tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import Record
from game.rules.interface import CHANCE
from game.scenes.table.board import BoardScene
from game.studio.catalogue import drawn_size, play_size
from game.studio.late_game import late_game
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.compositor import Stamp
from game.ui.drawing_cache import DrawingCache
from game.ui.materials import Materials
from game.ui.scene import Scene
from game.ui.text import LABEL

SEED = 1
TABLES_SEARCHED = 3
SEARCH_SCALE = 0.2
OPENING_FRAMES = 10
"""Setting a table holds the window up, so the screen that asks for one is shown first."""
CLOSEST = 2
"""The table is enlarged up to this many times, until the picture takes a third of the view."""


class TablePreview:
    def __init__(self, app: App, name: str, file: Path | None = None) -> None:
        """`name` is as in art/. A picture that no table shows at rest is put in the middle of one."""
        self._app, self._name = app, name
        self.sprites = Sprites(app.pack, blocking=app.blocking)
        self.sprites.instead = {name: file} if file else {}
        self._materials = _with_own_cache(app.materials, self.sprites)
        self._stamps: list[Stamp] = []
        self._drawn_for: Hashable = None
        self._frames_to_wait = 0 if app.blocking else OPENING_FRAMES
        self.spot = Box(0, 0, 1, 1)
        """Where the picture was last drawn."""

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Call it in every frame."""
        if self._frames_to_wait:
            self._frames_to_wait -= not self._app.hidden
            canvas.frame("ui/panel", box.centred(200, 64))
            canvas.text(tr("Working…"), box.centred(170, 48), LABEL, align=CENTRE)
            return
        self._materials.text_scale = canvas.text_scale
        if self.sprites.collect() or self._drawn_for != (box, canvas.scale):
            self._drawn_for = box, canvas.scale
            self._materials.cache.clear()
            stamps = self._table(canvas, box)
            self._stamps = stamps if self.sprites.complete or not self._stamps else self._stamps
        self.draw_alike(canvas, box, lambda own, _: own.stamps.extend(self._stamps))

    def draw_alike(self, canvas: Canvas, box: Box, draw: Callable[[Canvas, Box], None]) -> None:
        """Draw something else with the file standing in."""
        draw(own := Canvas(self._materials, canvas.scale, canvas.area), box)
        self.sprites.clock = canvas.sprites.clock
        own.play_loops()
        canvas.stamps += own.stamps

    def is_live(self, canvas: Canvas) -> bool:
        """Whether the picture loops at its spot, and is not painted into something else."""
        middle = [length * canvas.scale for length in self.spot.centre]
        loops = self._materials.cache.loops
        return any(
            pygame.Rect(each.rect).collidepoint(middle) for each in self._stamps if each.surface in loops
        )

    def refresh(self) -> None:
        self._drawn_for = None

    def close(self) -> None:
        self.sprites.close()

    def _table(self, canvas: Canvas, box: Box) -> list[Stamp]:
        app, area = self._app, self._app.window.area
        scene, spot, is_there = _setting(app, self._name, area, canvas.text_scale, app.pack, app.pack.scans)
        zoom = max(box.w / area.w, box.h / area.h, min(CLOSEST, box.w / spot.w / 3, box.h / spot.h / 3))
        table = Canvas(self._materials, canvas.scale * zoom, area)
        view = Box.around(spot.centre, box.w / zoom, box.h / zoom).kept_inside(area)
        with table.clipped(view):
            scene.draw(table)
            if not is_there:
                table.picture(self._name if self.sprites.exists(self._name) else _a_frame(self._name), spot)
        self.spot = Box(*(length * zoom for length in spot.moved(-view.x, -view.y))).moved(box.x, box.y)
        right, down = (round(box[axis] * canvas.scale) - round(view[axis] * table.scale) for axis in range(2))
        return [
            stamp._replace(rect=(stamp.rect[0] + right, stamp.rect[1] + down, *stamp.rect[2:]))
            for stamp in table.stamps
        ]


class _Spotter(Canvas):
    """Notes where each picture goes. One that is worked into something else has no place."""

    def __init__(self, materials: Materials, scale: float, area: Box) -> None:
        super().__init__(materials, scale, area)
        self.seen: list[tuple[Picture, Box | None]] = []
        self._parts: dict[pygame.Surface, list[tuple[Picture, Box]]] = {}

    def picture(self, picture: Picture, box: Box, **how: Any) -> None:
        if how.get("opacity", 1):
            # A tinted one, such as a shut shop, counts as smaller than the rest.
            self.seen.append((picture, box.inset(box.w / 8, box.h / 8) if how.get("tint") else box))
        super().picture(picture, box, **how)

    def frame(self, picture: Picture, box: Box, **how: Any) -> None:
        self.seen.append((picture, box))

    def composed(
        self, key: Hashable, size: Point, draw: Callable[[Canvas], None], **how: Any
    ) -> pygame.Surface:
        draw(inner := _Spotter(self.materials, self.scale, Box(0, 0, *size)))
        surface = inner.flattened()
        self._parts[surface] = [
            (each, box.moved(-size[0] / 2, -size[1] / 2)) for each, box in inner.seen if box
        ]
        self.seen += [(picture, None) for picture, _ in inner.seen]
        return surface

    def stamp(self, surface: pygame.Surface, centre: Point, **how: Any) -> None:
        self.seen += [(picture, box.moved(*centre)) for picture, box in self._parts.get(surface, ())]
        super().stamp(surface, centre, **how)


@lru_cache(1)
def _setting(app: App, name: str, area: Box, *_changes: Hashable) -> tuple[Scene, Box, bool]:
    """The first scene that shows the picture, its largest place there, and whether any scene does show it."""
    for scene in app.scenes[:1] if name.startswith("title/") else _tables(app, name.partition("/")[0]):
        spotter = _Spotter(_with_own_cache(app.materials, app.materials.sprites), SEARCH_SCALE, area)
        scene.draw(spotter)
        if places := [
            box or area.centred(1)
            for picture, box in spotter.seen
            if isinstance(picture, str) and name in (picture, *stand_ins(picture))
        ]:
            return scene, max(places, key=area.shared_area), True
    frame = _a_frame(name)
    return scene, area.centred(*play_size(frame, drawn_size(frame, app.pack) or (256, 256))), False


def _tables(app: App, game: str) -> Iterator[Scene]:
    """Late in a game, one for each of the commonest kinds of decision."""
    record = _late_record(app.pack, game if game in GAMES else next(iter(GAMES)), app.pack.scans)
    steps = enumerate(Match(record).steps)
    kinds = {count: type(step.action) for count, step in steps if step.player != CHANCE and not step.forced}
    latest = {kind: count for count, kind in kinds.items()}
    for count in (latest[kind] for kind, _ in Counter(kinds.values()).most_common(TABLES_SEARCHED)):
        match = Match(replace(record, actions=record.actions[:count]))
        for seat in range(len(match.seats)):
            match.set_bot(seat, None if seat == match.state.player else "easy")
        board = BoardScene(app, match)
        board.close()  # Nobody will think at it.
        board.view.update(math.inf)  # Whatever slides in has arrived.
        yield board


@lru_cache(2)
def _late_record(pack: Pack, game: str, _scans: int) -> Record:
    try:
        return late_game(pack, game, SEED)
    except BadInputError:
        return late_game(Pack(), game, SEED)


def _a_frame(name: str) -> str:
    """The name itself, unless it only stands in for frames."""
    frames = (each.removeprefix("art/") for each in Pack().default.files)
    return next((frame for frame in sorted(frames) if name in stand_ins(frame)), name)


def _with_own_cache(materials: Materials, sprites: Sprites) -> Materials:
    own = copy.copy(materials)
    own.sprites, own.cache, own.cut_short = sprites, DrawingCache(), set()
    return own
