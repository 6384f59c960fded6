"""Trimming and placing a picture, beside the table that it is for."""

import math
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.assets.fit import LEAST_SCALE, MAX_FRAMES, MOST_SCALE, NO_FIT, Fit, read_fit, write_fit
from game.assets.mipmap import FULL_HD, Mipmap
from game.assets.pack import Pack
from game.assets.picture_worker import PictureWorker
from game.errors import BadInputError
from game.language import tr, tr_as, tr_count
from game.scenes.studio.easel import Draft, Handle
from game.scenes.studio.extras import all_extras
from game.scenes.studio.table_preview import TablePreview
from game.studio.auto_fit import as_face, place_of, sample, sensible_fit
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.intents import Aim, Command, Drag, Intent, Pan, Scroll, Zoom
from game.ui.scene import Scene
from game.ui.spinner import draw_spinner
from game.ui.text import LABEL, SMALL
from game.ui.value_widgets import Slider, chooser
from game.ui.widgets import Button, Drawing, Label, Panel, Role, Widget

PANEL_WIDTH, ROW, GAP = 500, 44, 5
SETTLE_SECONDS = 0.3
"""What is painted into the table, such as the ground, follows once the fit has been left alone this long."""
LEAST_TRIM = 0.02
SIZE_PER_LINE, PAN_PER_SHARE = 1.05, 3000
CORNERS = (0, 1), (2, 1), (0, 3), (2, 3)
"""Which of a trim's edges each one moves."""


class FittingScene(Scene):
    def __init__(self, app: App, name: str, file: Path) -> None:
        """`file` stands for the picture of this name in art/. Its fit is saved beside it."""
        super().__init__(app)
        self.title = tr("Fitting your picture")
        self._files = app.pack.run_with(file)
        self._worker, self._thread = PictureWorker(), ThreadPoolExecutor(1, "fitting")
        self._place = place_of(app.pack, name, self._worker)
        self._preview = TablePreview(app, name, self._files[0])
        self._card = _whole_card(app.pack, name) if self._place.may_be_face else None
        self._draft: Draft | None = None
        self._coming: Future[tuple[Fit | None, Draft]] | None = None
        self._trimming = False
        self._picked_up: Hashable = None
        self._aimed_at: Handle | None = None
        self._dragged = False
        self._picture = self._table = Box(0, 0, 1, 1)
        self._unsettled: float | None = None
        try:
            stored = read_fit(self._files[0])
        except BadInputError as error:
            app.say(app.pack.shortened(str(error)))
            stored = NO_FIT
        self.fit = self._plain if stored == NO_FIT else stored
        self._prepare(self.fit)

    @property
    def hurried(self) -> bool:
        return self._unsettled is not None

    @property
    def _plain(self) -> Fit:
        return Fit(canvas=self._place.canvas)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._coming and (self._coming.done() or self.app.blocking):
            coming, self._coming = self._coming, None
            try:
                fit, self._draft = coming.result()
            except BadInputError as error:
                self.app.pop()
                self.app.refuse(self.app.pack.shortened(str(error)))
                return
            self._preview.sprites.show_draft(self._draft)
            self._preview.refresh()
            self._show(fit or self.fit)
        if self._unsettled is not None and not self._dragged:
            self._unsettled += seconds
            if self._unsettled > SETTLE_SECONDS:
                self._unsettled = None
                if not self._preview.is_live(self.app.canvas()):
                    self._preview.refresh()

    def handle(self, intent: Intent) -> None:
        match intent:
            case Aim(point):
                under = (each for each in self.targets if isinstance(each, Handle) and each.hit(point))
                self._picked_up, self._aimed_at = None, next(under, None)
                super().handle(intent)
            case Drag(start, _, (right, down), done) if self._aimed_at or self._table.contains(start):
                over = self._picture if self._aimed_at else self._preview.spot
                (self._aimed_at.on_move if self._aimed_at else self._move)((right / over.w, down / over.h))
                self._dragged = not done
            case Scroll(lines):
                self._resize(self.fit.scale * SIZE_PER_LINE**-lines)
            case Zoom(factor):
                self._resize(self.fit.scale * factor**0.3)
            case Pan((right, down)):
                self._move((right / PAN_PER_SHARE, down / PAN_PER_SHARE))
            case Command.BACK | Command.NEXT | Command.PREVIOUS if self._picked_up:
                self._pick_up(None)
            case _:
                super().handle(intent)

    def close(self) -> None:
        self._worker.close()
        self._thread.shutdown(cancel_futures=True)
        self._preview.close()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        panel, self._table = canvas.area.inset(12).cut_left(PANEL_WIDTH, 12)
        yield Drawing(lambda canvas: canvas.wash(canvas.area, "sand"))
        yield Panel(self._table, "ui/tray")
        yield Panel(panel)
        if self._draft:
            yield Drawing(partial(self._preview.draw, box=self._table.inset(12)), live=True)
        tabs, rest = panel.inset(20, 16).cut_top(ROW, GAP)
        ends, rest = rest.cut_bottom(ROW + 6, 2 * GAP)
        switches = list(self._switches())
        lines = 2 + (len(switches) + 1) // 2
        controls, easel = rest.cut_bottom(lines * (ROW + GAP) - GAP, GAP)
        for trimming, label, icon, tab in zip(
            (False, True), (tr("Move"), tr("Trim")), ("fit", "scissors"), tabs.columns(2, GAP), strict=True
        ):
            choose = partial(setattr, self, "_trimming", trimming)
            yield Button(
                ("trim", trimming),
                tab,
                choose,
                label,
                icon=icon,
                role=Role.TAB,
                on=trimming == self._trimming,
            )
        yield from self._easel(easel)
        size, turn, *rows = controls.rows(lines, GAP)
        steps = MOST_SCALE / LEAST_SCALE
        yield from _slider(
            "size",
            size,
            tr("Size"),
            f"{self.fit.scale:.0%}",
            math.log(self.fit.scale / LEAST_SCALE, steps),
            lambda value: self._resize(LEAST_SCALE * steps**value),
        )
        yield from _slider(
            "turn",
            turn,
            tr_as("rotate", "Turn"),
            f"{self.fit.turn:g}°",
            1 if self.fit.turn == 180 else (self.fit.turn / 360 + 0.5) % 1,
            lambda value: self._change(turn=round(value * 360 - 180)),
        )
        cells = (cell for row in rows for cell in row.columns(2, GAP))
        yield from (switch(next(cells)) for switch in switches)
        auto, reset, cancel, done = ends.columns(4, GAP)
        yield Button("auto", auto, partial(self._prepare, None), tr("Auto"), tip=tr("Let the game fit it."))
        yield Button("reset", reset, partial(self._use, self._plain), tr("Reset"), tip=tr("As the file is."))
        yield Button("cancel", cancel, self.back, tr("Cancel"))
        yield Button("done", done, self._save, tr("Done"), primary=True)
        if self._coming:
            yield Drawing(lambda canvas: draw_spinner(canvas, self.clock), live=True)

    def _easel(self, box: Box) -> Iterator[Widget]:
        yield Panel(box, "ui/inset")
        hint, room = box.inset(22, 6).cut_bottom(24, 8)
        advice = (
            tr("Steer it, and press again to let go.")
            if self._picked_up
            else tr("Drag the corners.")
            if self._trimming
            else tr("Drag it, and roll the wheel to resize it.")
        )
        yield Label(hint, advice, SMALL, CENTRE, "soft_ink")
        if not (draft := self._draft):
            return
        w, h = draft.cell if self._trimming else draft.natural_size
        factor = min(room.w / w, (room.h - 12) / h)
        self._picture = picture = room.centred(w * factor, h * factor).moved(0, 6)
        yield Drawing(partial(self._draw_picture, draft), live=True)
        if not self._trimming:
            yield self._handle("picture", picture, tr("The picture"), self._move)
            return
        for number, edges in enumerate(CORNERS, 1):
            spot = Box.around(picture.at(*(self.fit.trim[edge] for edge in edges)), 44)
            name = tr("Corner {number}", number=number)
            yield self._handle(edges, spot, name, partial(self._trim, edges), knob=True)

    def _draw_picture(self, draft: Draft, canvas: Canvas) -> None:
        box = self._picture
        if self._card and self.fit.face and not self._trimming:
            self._preview.draw_alike(canvas, box, self._card)
            return
        canvas.wash(box, "grass", 0.55)
        draft.draw_in(canvas, box, whole=self._trimming)
        if self._trimming:
            left, top, right, bottom = self.fit.trim
            cut_off = (0, 0, 1, top), (0, bottom, 1, 1), (0, top, left, bottom), (right, top, 1, bottom)
            for x, y, far_x, far_y in cut_off:
                with canvas.clipped(Box(*box.at(x, y), box.w * (far_x - x), box.h * (far_y - y))):
                    canvas.wash(box, opacity=0.55)

    def _handle(
        self, id: Hashable, box: Box, name: str, move: Callable[[Point], None], knob: bool = False
    ) -> Handle:
        held = self._picked_up == id
        press = partial(self._pick_up, None if held else id)
        return Handle(id, box, press, name=name, held=held, on_move=move, knob=knob)

    def _switches(self) -> Iterator[Callable[[Box], Widget]]:
        """Only those that can do something for this picture."""
        fit, draft = self.fit, self._draft

        def switch(
            field: str, label: str, action: Callable[[], None] | None = None
        ) -> Callable[[Box], Widget]:
            on = getattr(fit, field)
            action = action or partial(self._change, **{field: not on})
            return lambda box: Button(
                field, box, action, label, icon="check" if on else None, on=on, style=LABEL.sized(17)
            )

        def choice(field: str, name: str, labels: dict[int, str]) -> Callable[[Box], Widget]:
            return lambda box: chooser(
                field,
                box,
                labels,
                getattr(fit, field),
                lambda value: self._change(**{field: value}),
                name=name,
            )

        yield switch("mirror", tr("Mirror"))
        yield switch("pixels", tr("Crisp pixels"))
        lifts = tr("Keep the paper"), tr("Lift it gently"), tr("Lift it off paper"), tr("Lift it firmly")
        yield choice("lift", tr("Paper"), dict(enumerate(lifts)))
        if draft and (fit.strip > 1 or (draft.frame_count == 1 and draft.cell[0] > 1.2 * draft.cell[1])):
            counts = range(1, MAX_FRAMES + 1)
            yield choice(
                "strip",
                tr("Frames"),
                {count: tr_count("{count} frame", "{count} frames", count) for count in counts},
            )
        if draft and self._place.may_be_face:
            yield switch(
                "face",
                tr("Whole card"),
                lambda: self._use(as_face(fit, draft.cell, self._place, not fit.face)),
            )
        if fit.face:
            yield switch("frame", tr("Our frame"))
            yield switch("lettering", tr("Our lettering"))

    def _pick_up(self, id: Hashable) -> None:
        self._picked_up = id
        self.refresh()

    def _move(self, by: Point) -> None:
        self._change(
            move=tuple(max(-1, min(now + step, 1)) for now, step in zip(self.fit.move, by, strict=True))
        )

    def _resize(self, scale: float) -> None:
        self._change(scale=max(LEAST_SCALE, min(scale, MOST_SCALE)))

    def _trim(self, edges: tuple[int, int], by: Point) -> None:
        trim = list(self.fit.trim)
        for edge, step in zip(edges, by, strict=True):
            least, most = (0, trim[edge + 2] - LEAST_TRIM) if edge < 2 else (trim[edge - 2] + LEAST_TRIM, 1)
            trim[edge] = max(0, min(max(least, min(trim[edge] + step, most)), 1))
        self._change(trim=tuple(trim))

    def _change(self, **changes: Any) -> None:
        self._use(replace(self.fit, **changes))

    def _use(self, fit: Fit) -> None:
        if _unplaced(fit) != _unplaced(self.fit):
            self._prepare(fit)
        self._show(fit)

    def _show(self, fit: Fit) -> None:
        if (fit.face, fit.frame, fit.lettering) != (self.fit.face, self.fit.frame, self.fit.lettering):
            self._preview.refresh()
        self.fit, self._unsettled = fit, 0
        if self._draft:
            self._draft.change(fit)
        self.refresh()

    def _prepare(self, fit: Fit | None) -> None:
        """Have the frames cut and lifted for this fit, or for the one that suits the picture."""

        def prepared() -> tuple[Fit | None, Draft]:
            found = None if fit else sensible_fit(self._files, self._place, self._worker)
            source = Mipmap(self._files[0], self._files, _unplaced(fit or found or NO_FIT))
            return found, Draft(source, sample(source, 480 if source.loops else FULL_HD, self._worker))

        if self._coming:
            self._coming.cancel()
        self._coming = self._thread.submit(prepared)

    def _save(self) -> None:
        app = self.app
        try:
            write_fit(self._files[0], NO_FIT if self.fit == self._plain else self.fit)
        except BadInputError as error:
            app.refuse(str(error))
            return
        app.pop()
        app.pack.rescan()
        app.use_pack(app.pack)


def _whole_card(pack: Pack, name: str) -> Callable[[Canvas, Box], None] | None:
    for extras in all_extras().values():
        with suppress(BadInputError):  # The gallery names the mistake.
            if draw := extras.in_use(pack).get(f"art/{name}"):
                return draw
    return None


def _unplaced(fit: Fit) -> Fit:
    return Fit(strip=fit.strip, lift=fit.lift, pixels=fit.pixels)


def _slider(
    id: str, box: Box, name: str, figure: str, value: float, change: Callable[[float], object]
) -> Iterator[Widget]:
    label, track = box.cut_left(100)
    reading, track = track.cut_right(56)
    yield Label(label, name, LABEL)
    yield Label(reading, figure, LABEL, CENTRE)
    yield Slider(id, track, name=name, value=value, on_change=change, steps=120)
