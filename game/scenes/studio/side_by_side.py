"""A picture's candidates, each on the real table."""

import math
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from pathlib import Path

from msgspec import structs

from game.assets.pack import Pack
from game.language import tr
from game.scenes.overlays.speech import key_for
from game.scenes.studio.editing import edit_pack, pick
from game.scenes.studio.flipper import draw_candidate
from game.scenes.studio.table_preview import TablePreview
from game.studio.candidates import Candidate, Candidates, fit_text
from game.studio.catalogue import Asset
from game.studio.origins import Origin, read_origins, write_origin
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.intents import Command
from game.ui.scroller import Scroller
from game.ui.text import BODY, LABEL, NAME
from game.ui.widgets import Button, Drawing, Image, Label, Panel, Paragraph, Role, Target, Widget

MOST_IN_ONE_ROW = 4


class SideBySide(Dialog):
    def __init__(self, app: App, asset: Asset, browse: Callable[[], object]) -> None:
        super().__init__(app, tr("Candidates for {name}", name=asset.name.removeprefix("art/")))
        self.asset = asset
        self._browse = browse
        self._scroller = Scroller()
        self._previews: dict[Hashable, TablePreview] = {}
        self._candidates: list[Candidate] = []
        self.assets_changed()
        self._unrevealed = next((at for at, each in enumerate(self._candidates) if each.picked), 0)

    def assets_changed(self) -> None:
        """A preview is costly, so it lasts while its own file and fit do."""
        self._candidates = Candidates(self.app.chosen_pack, self.asset).all()
        for stale in self._previews.keys() - set(map(_state, self._candidates)):
            self._previews.pop(stale).close()

    def close(self) -> None:
        for preview in self._previews.values():
            preview.close()

    def size(self, canvas: Canvas) -> Point:
        return min(1500, canvas.area.w), 580

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        footer, box = box.cut_bottom(BUTTON_HEIGHT, 8)
        add, advice = footer.cut_right(250, 16)
        columns = max(2, len(self._candidates)) if len(self._candidates) <= MOST_IN_ONE_ROW else 3
        rows = math.ceil(len(self._candidates) / columns)
        height = box.h if rows == 1 else rows * max(240, box.h / 2)
        if row := self._unrevealed // columns:  # It opens with the one in use in view.
            self._scroller.offset, self._unrevealed = height / rows * (row + 1) - box.h, 0
        yield from self._scroller.view(box, height, partial(self._cards, columns, max(1, rows)))
        key = key_for(self.app, Command.CANDIDATES)
        text = tr(
            "Press one to use it. Drop a file here to add one. In a game, {key} flips through them.", key=key
        )
        yield Paragraph(advice, text, BODY, colour="soft_ink", valign=CENTRE)
        yield Button("add", add, self._browse, tr("Add a file…"), icon="plus", primary=True)

    def _cards(self, columns: int, rows: int, box: Box) -> Iterator[Widget]:
        origins = read_origins()
        for number, (candidate, cell) in enumerate(
            zip(self._candidates, box.grid(columns, rows, 8), strict=False)
        ):
            caption, view = cell.inset(10).cut_bottom(44, 4)
            caption = caption.moved(0, -2)
            yield Panel(cell, "ui/panel_active" if candidate.picked else "ui/inset")
            yield Drawing(partial(self._draw, _state(candidate), view), live=True)
            alone = Box(view.x + 6, view.y + 6, 80, 80)
            yield Panel(alone)
            yield Drawing(partial(draw_candidate, candidate, alone.inset(8)))
            if candidate.picked:
                badge = Box(view.right - 46, view.y + 6, 40, 40)
                yield Image(badge, "ui/disc")
                yield Image(badge.inset(8), "ui/icons/check")
            name = f"{candidate.label}, {tr('In use')}" if candidate.picked else candidate.label
            use = partial(pick, self.app, self.asset, candidate)
            yield Target(("candidate", number), view, use, name=name, role=Role.PICTURE, sound="click")
            if candidate.files and not candidate.picked:
                trash, caption = caption.cut_right(46, 4)
                discard = partial(edit_pack, self.app, partial(self._discard, number))
                yield Button(
                    ("discard", number), trash, discard, icon="trash", tip=tr("Take it out of the pack")
                )
            if candidate.files and (origin := origins.get(candidate.files[0])):
                follow, caption = caption.cut_right(min(130, caption.w / 2), 4)
                yield self._follow_button(("follow", number), follow, candidate.files[0], origin)
            yield Label(caption.inset(4, 0), candidate.label, NAME.sized(16))

    def _follow_button(self, id: tuple[str, int], box: Box, kept: Path, origin: Origin) -> Button:
        missing = not Path(origin.file).exists()
        tip = tr("Each time that you save {path}, this candidate changes too.", path=origin.file)
        toggled = structs.replace(origin, followed=not origin.followed)
        return Button(
            id,
            box,
            partial(edit_pack, self.app, lambda pack: write_origin(kept, toggled)),
            tr("Follow"),
            icon="warning" if missing else "check" if origin.followed else "eye",
            on=origin.followed,
            style=LABEL.sized(16),
            tip=tr("{path}: there is no such file", path=origin.file) if missing else tip,
        )

    def _draw(self, state: tuple[Path, float, str], box: Box, canvas: Canvas) -> None:
        if self._scroller.box.overlaps(box):
            if state not in self._previews:
                self._previews[state] = TablePreview(self.app, self.asset.name.removeprefix("art/"), state[0])
            self._previews[state].draw(canvas, box)

    def _discard(self, number: int, pack: Pack) -> str:
        """By its number, since the pack may have just been copied."""
        candidates = Candidates(pack, self.asset)
        return tr("It is kept in {folder}", folder=candidates.discard(candidates.all()[number].files))


def _state(candidate: Candidate) -> tuple[Path, float, str]:
    """The file to preview, when it was saved, and its fit. Picking changes none of them."""
    file = candidate.shown
    if len(candidate.files) == 1 and fit_text(candidate.files[0]) == fit_text(file):
        file = candidate.files[0]
    return file, file.stat().st_mtime if file.exists() else 0, fit_text(file)
