"""The shelf of packs: choosing, finding, starting and exporting one."""

import math
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path

from game.assets.pack import Pack
from game.assets.pack_details import details_of
from game.errors import BadInputError
from game.language import Message, tr
from game.scenes.studio.browser import Browser
from game.scenes.studio.choosing import adopt_pack, choose_pack
from game.scenes.studio.desktop import show_on_desktop
from game.scenes.studio.details import DetailsDialog
from game.scenes.studio.extras import all_extras, mascot
from game.scenes.studio.page import Page
from game.studio.job import Job
from game.studio.pack_export import export_pack
from game.studio.workshop import example_packs, export_path, start_pack, users_packs
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, HEADING, NAME, SMALL
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Role, Target, Widget

COLUMNS, ROW = 3, 250


@dataclass(eq=False)
class PackCover(Target):
    _: KW_ONLY
    pack: Pack
    kind: str
    role: Role | None = Role.CARD
    sound: str | None = "click"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.frame("ui/panel_active" if self.on else "ui/panel", self.box)
        caption, view = self.box.inset(10).cut_bottom(58, 2)
        name, kind = caption.moved(0, -3).cut_top(32)
        canvas.stamp(canvas.composed(self.pack, (view.w, view.h), self._draw_view, corner=10), view.centre)
        canvas.text(self.name, name, NAME.sized(20), align=CENTRE)
        canvas.text(tr("In use") if self.on else self.kind, kind, SMALL.sized(15), align=CENTRE)
        if self.on:
            badge = Box(view.right - 42, view.y + 6, 36, 36)
            canvas.picture("ui/disc", badge)
            canvas.picture("ui/icons/check", badge.inset(7))
        super().draw(canvas, focused)

    def _draw_view(self, canvas: Canvas) -> None:
        area = canvas.area
        for extras in all_extras().values():
            if ground := extras.cover_ground:
                canvas.picture(self.pack.picture(ground) or ground, area, fit="cover")
            for name, across, down, height in extras.cover:
                spot = Box.standing_on(area.at(across, down), area.h * height * 1.2, area.h * height)
                canvas.picture(self.pack.picture(name) or name, spot, anchor=(CENTRE, BOTTOM))


class PacksPage(Page):
    id, title, icon = "packs", Message("Packs"), "folder"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroller, self._credits = Scroller(), Scroller()
        self._export: tuple[Job[str], Path] | None = None
        self._covers: dict[Path | None, Pack] = {}

    def assets_changed(self) -> None:
        self._covers.clear()

    def widgets(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        side, shelf = box.cut_right(330, 14)
        heading, shelf = shelf.cut_top(50, 4)
        buttons, heading = heading.cut_right(500, 8)
        browse, new = buttons.inset(5, 0).columns(2, 8)
        kinds: dict[Path | None, str] = {None: tr("Built in")}
        for kind, paths in ((tr("An example"), example_packs()), (tr("Yours"), users_packs())):
            kinds.update((path, kind) for path in paths)
        kinds.setdefault(self.app.chosen_pack.source, tr("Yours"))
        yield Label(heading.inset(6, 0), tr("Choose a pack"), HEADING)
        yield Button("browse", browse, self._browse, tr("Find a pack…"), icon="magnifier")
        yield Button("new pack", new, self._start, tr("Start a new pack"), icon="plus", primary=True)
        yield from self._scroller.view(
            shelf, math.ceil(len(kinds) / COLUMNS) * ROW, partial(self._shelf, kinds)
        )
        yield from self._side(canvas, side)

    def _shelf(self, kinds: dict[Path | None, str], box: Box) -> Iterator[Widget]:
        chosen = self.app.chosen_pack
        for (path, kind), cell in zip(kinds.items(), box.grid(COLUMNS, round(box.h / ROW)), strict=False):
            if path not in self._covers:
                self._covers[path] = Pack(path if path and path.is_dir() else None)
            pack = chosen if path == chosen.source else self._covers[path]
            details = details_of(pack)
            yield PackCover(
                ("pack", path),
                cell.inset(5),
                partial(choose_pack, self.app, path),
                pack=pack,
                name=path.name if path and pack.own is None else details.title,
                kind=details.byline or kind,
                on=path == chosen.source,
                tip=str(path or ""),
            )

    def _side(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        """All about the pack that is in use."""
        source, details = self.app.chosen_pack.source, details_of(self.app.chosen_pack)
        yield Panel(box, "ui/inset")
        buttons, text = box.inset(16).cut_bottom(164 if source else 0, 10)
        if problems := self.app.problems:
            yield Paragraph(text, "\n\n".join(problems[:3]), SMALL.sized(15), colour="bad")
        elif details.byline or details.credits:
            title, text = text.cut_top(70, 2)
            byline, text = text.cut_top(canvas.paragraph_height(details.byline, text.w, NAME.sized(16)), 10)
            height = canvas.paragraph_height(details.credits, text.w - BAR_WIDTH)
            yield Paragraph(title, details.title, HEADING, CENTRE, valign=CENTRE)
            yield Paragraph(byline, details.byline, NAME.sized(16), CENTRE, "soft_ink")
            yield from self._credits.view(
                text, height, lambda box: [Paragraph(box, details.credits, BODY, CENTRE)]
            )
        else:
            picture, text = text.cut_top(text.h * 0.52, 8)
            advice = tr(
                "Drop a pack’s folder or zip on the window at any time. What you save in it shows at once."
            )
            yield Image(picture, mascot(4))
            yield Paragraph(text, advice, BODY, CENTRE, valign=CENTRE)
        if source:
            edit, show, export = buttons.rows(3, 6)
            describe = partial(self.app.push, DetailsDialog(self.app))
            yield Button("details", edit, describe, tr("Title and credits…"), icon="book")
            yield Button(
                "open folder", show, self._show_folder, tr("Open its folder"), icon="folder", tip=str(source)
            )
            busy = tr("The zip is being written.") if self._export else None
            yield Button(
                "export", export, self._begin_export, tr("Export as a zip"), icon="save", refusal=busy
            )

    def _begin_export(self) -> None:
        pack, details = self.app.chosen_pack, details_of(self.app.chosen_pack)
        target = export_path(details.title, details.version)
        self._export = Job(lambda job: export_pack(pack, target)), target

    def update(self) -> None:
        if self._export and self._export[0].outcome.done():
            (job, target), self._export = self._export, None
            self.app.refresh()
            try:
                self.app.say(job.outcome.result())
            except BadInputError as error:
                self.app.refuse(str(error))
            else:
                show_on_desktop(self.app, target.parent)

    def _start(self) -> None:
        try:
            pack = start_pack()
        except BadInputError as error:
            self.app.refuse(str(error))
            return
        self.app.say(tr("Started a pack in {path}. Its README.txt says what to try first.", path=pack.source))
        adopt_pack(self.app, pack)
        self._show_folder()

    def _show_folder(self) -> None:
        if source := self.app.chosen_pack.source:
            show_on_desktop(self.app, source if source.is_dir() else source.parent)

    def _browse(self) -> None:
        choose = partial(choose_pack, self.app)
        self.app.push(
            Browser(
                self.app, tr("Find a pack’s folder or zip"), Path.home(), [".zip"], choose, takes_folder=True
            )
        )
